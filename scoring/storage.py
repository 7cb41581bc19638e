"""A grader version as bytes: safetensors arrays beside a small JSON header. Nothing is pickled."""

import dataclasses
import json
from typing import Any

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from scoring.errors import ModelError
from scoring.methods.baselines import Nearest, Overlap
from scoring.methods.classifier import Classifier
from scoring.methods.kernel_ridge import Kernel
from scoring.methods.learned import Learned

FORMAT = 1
KINDS = {"kernel": Kernel, "overlap": Overlap, "nearest": Nearest, "classifier": Classifier}


def kind_of(learned: Learned) -> str:
    return next(name for name, kind in KINDS.items() if isinstance(learned, kind))


def dump(learned: Learned) -> bytes:
    """A field that is a mapping is stored as `field/key`."""
    flat: dict[str, Any] = {"format": FORMAT, "kind": kind_of(learned)}
    for field in dataclasses.fields(learned):
        value = getattr(learned, field.name)
        is_mapping = isinstance(value, dict)
        flat |= (
            {f"{field.name}/{k}": v for k, v in value.items()}
            if is_mapping
            else {field.name: value}
        )
    arrays = {
        name: np.ascontiguousarray(v) for name, v in flat.items() if isinstance(v, np.ndarray)
    }
    header = json.dumps({name: value for name, value in flat.items() if name not in arrays})
    return safetensors.numpy.save(arrays | {"header": np.frombuffer(header.encode(), np.uint8)})


def load(data: bytes) -> Learned:
    try:
        arrays = safetensors.numpy.load(data)
        header = json.loads(arrays.pop("header").tobytes())
        if (found := header.pop("format")) != FORMAT:
            raise ModelError(
                f"the grader version has format {found}, and this Gradeloop reads format {FORMAT}: "
                "upgrade Gradeloop"
            )
        kind = KINDS[header.pop("kind")]
        fields: dict[str, Any] = {}
        for name, value in (header | arrays).items():
            field, _, key = name.partition("/")
            fields[field] = fields.get(field, {}) | {key: value} if key else value
        return kind(**fields)
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise ModelError(f"the grader version's file is damaged ({error})") from error

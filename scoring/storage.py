"""A grader version as bytes: safetensors arrays beside a small JSON header. Nothing is pickled."""

import dataclasses
import json
from typing import Any

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from scoring.errors import ModelError
from scoring.method_table import METHODS
from scoring.methods.corrections import ChecksAlone
from scoring.methods.learned import Learned
from scoring.methods.method import implementation_of

# It has all the fields of format 1, the marked answers' verdicts and writing, and corrections.
FORMAT = 2


def dump(learned: Learned) -> bytes:
    """A field that is a mapping is stored as `field/key`."""
    flat: dict[str, Any] = {"format": FORMAT, "kind": learned.kind}
    for field in dataclasses.fields(learned):
        name, value = _stored_name(field), getattr(learned, field.name)
        if isinstance(value, dict):
            flat |= {f"{name}/{key}": entry for key, entry in value.items()}
        else:
            flat[name] = value
    arrays = {
        name: np.ascontiguousarray(v) for name, v in flat.items() if isinstance(v, np.ndarray)
    }
    header = json.dumps({name: value for name, value in flat.items() if name not in arrays})
    return safetensors.numpy.save(arrays | {"header": np.frombuffer(header.encode(), np.uint8)})


def load(data: bytes) -> Learned:
    """Raises `ModelError` if the file is damaged, or has a later format."""
    try:
        arrays = safetensors.numpy.load(data)
        header = json.loads(arrays.pop("header").tobytes())
        if (found := header.pop("format")) not in range(1, FORMAT + 1):
            raise ModelError(
                f"the grader version has format {found}, and this Gradeloop reads formats up "
                f"to {FORMAT}: upgrade Gradeloop"
            )
        kind = _kinds()[header.pop("kind")]
        names = {_stored_name(field): field.name for field in dataclasses.fields(kind)}
        fields: dict[str, Any] = {}
        for name, value in (header | arrays).items():
            stored_name, _, key = name.partition("/")
            field = names[stored_name]
            fields[field] = fields.get(field, {}) | {key: value} if key else value
        return kind(**fields)
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise ModelError(f"the grader version's file is damaged ({error})") from error


def _kinds() -> dict[str, type[Learned]]:
    learned = (implementation_of(method).learns for method in METHODS.values())
    return {kind.kind: kind for kind in learned} | {ChecksAlone.kind: ChecksAlone}


def _stored_name(field: dataclasses.Field[Any]) -> str:
    return str(field.metadata.get("stored_as", field.name))

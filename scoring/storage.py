"""A grader version as bytes: safetensors arrays beside a small JSON header. Nothing is pickled."""

import dataclasses
import json

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from scoring.errors import ModelError
from scoring.learner import Learned

FORMAT = 1


def dump(learned: Learned) -> bytes:
    arrays = dataclasses.asdict(learned)
    header = json.dumps({"format": FORMAT, "encoder": arrays.pop("encoder")})
    arrays["header"] = np.frombuffer(header.encode(), dtype=np.uint8)
    return safetensors.numpy.save({name: np.ascontiguousarray(a) for name, a in arrays.items()})


def load(data: bytes) -> Learned:
    try:
        arrays = safetensors.numpy.load(data)
        header = json.loads(arrays.pop("header").tobytes())
        if header["format"] != FORMAT:
            raise ModelError(
                f"the grader version has format {header['format']}, and this Gradeloop reads "
                f"format {FORMAT}: upgrade Gradeloop"
            )
        return Learned(encoder=header["encoder"], **arrays)
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise ModelError(f"the grader version's file is damaged ({error})") from error

"""Array types shared by the encoder and the learner."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]


def unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)

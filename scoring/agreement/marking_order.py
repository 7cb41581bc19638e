"""The order in which marks do most for a class: typical answers, then doubtful and random ones.

`python -m benchmarks review` measures it. The numbers were chosen on ASAP-SAS's training answers.
"""

from collections.abc import Collection, Mapping
from enum import StrEnum

import numpy as np

from scoring.vectors import unit

TYPICAL_FIRST = 10  # marks, before which the grader cannot tell what is doubtful
RANDOM_EVERY = 5
MAX_COMPARED = 400  # answers; so many show what is typical of any class


class Turn(StrEnum):
    TYPICAL = "typical"
    RANDOM = "random"
    DOUBTFUL = "doubtful"


def turn_after(mark_count: int) -> Turn:
    if mark_count < TYPICAL_FIRST:
        return Turn.TYPICAL
    return Turn.RANDOM if (mark_count + 1) % RANDOM_EVERY == 0 else Turn.DOUBTFUL


def most_typical(waiting: Mapping[int, bytes], taken: Collection[bytes]) -> int | None:
    """The key of the fingerprint that stands for most of those that no taken one is like.

    This is one greedy step of facility location. It is None if there are no fingerprints.
    """
    width = max(map(len, waiting.values()), default=0)
    if not width:
        return None
    keys = [key for key, fingerprint in waiting.items() if len(fingerprint) == width]
    vectors = _vectors([waiting[key] for key in keys], width)
    covered = (vectors @ _vectors(taken, width).T).max(axis=1, initial=0)
    return keys[np.maximum(vectors @ vectors.T - covered, 0).sum(axis=1).argmax()]


def _vectors(fingerprints: Collection[bytes], width: int) -> np.ndarray:
    """Those of another width come from another encoder, and are left out."""
    joined = b"".join(fingerprint for fingerprint in fingerprints if len(fingerprint) == width)
    return unit(np.frombuffer(joined, np.int8).reshape(-1, width).astype(np.float32))

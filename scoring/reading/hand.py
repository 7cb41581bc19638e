"""What stays the same through an essay, and so belongs to its writer's hand.

A paragraph's states also show its topic and its place in the essay. Those change from one
paragraph to the next, and a writer's skill does not. So essays show, without any mark, which
directions to play down (within-class covariance normalisation).
"""

from collections.abc import Mapping, Sequence

import numpy as np
from sklearn.utils.extmath import randomized_svd

from scoring.reading.writing import Writing
from scoring.vectors import Floats

DIRECTIONS = 64
# A direction that wavers this many times as much as an average channel keeps half of its variance.
HALVED_AT = 5
MIN_PARAGRAPHS = 20  # in essays that have several

Wavering = Mapping[str, Floats]  # empty where too few paragraphs were seen


def wavering_of(essays: Sequence[Writing]) -> dict[str, Floats]:
    """How the paragraphs of one essay differ from each other."""
    parted = [essay for essay in essays if len(essay.sizes) > 1]
    if sum(len(essay.sizes) for essay in parted) < MIN_PARAGRAPHS:
        return {}
    # A short paragraph's mean is noisier, by the root of its size.
    rows = np.concatenate(
        [
            np.sqrt(essay.sizes, dtype="f4")[:, None] * (essay.states - essay.mean())
            for essay in parted
        ]
    )
    spreads = rows.std(axis=0) + 1e-3
    _, sizes, directions = randomized_svd(rows / spreads, DIRECTIONS, random_state=0)
    kept = np.sqrt(HALVED_AT / (HALVED_AT + sizes**2 / len(rows)))
    return {
        "hand_spreads": spreads / spreads.mean(),
        "hand_directions": directions,
        "hand_lost": 1 - kept,
    }


def steadied(states: Floats, wavering: Wavering) -> Floats:
    if not wavering:
        return states
    scaled, directions = states / wavering["hand_spreads"], wavering["hand_directions"]
    return scaled - (scaled @ directions.T * wavering["hand_lost"]) @ directions

"""A situation as the numbers that the DQN sees. A change here needs a new `STATE_VERSION`."""

import numpy as np

from feedback.situation import Reaction, Situation
from scoring.vectors import Floats

MOST_COUNTED = 4


def state_of(situation: Situation) -> Floats:
    """The verdicts, the misconceptions shown, the score, and how earlier hints were taken."""
    result, reactions = situation.result, [taken.reaction for taken in situation.history]
    numbers: list[float] = []
    for idea, hints in zip(result.ideas, situation.ladders, strict=False):
        next_rung = _counted(hints[0].rung) if hints else 0
        numbers += [idea.found, bool(idea.contradicted), bool(idea.named), next_rung]
    numbers += [evidence.found for evidence in result.misconceptions]
    numbers += map(_counted, situation.tries)
    for reaction in Reaction:
        numbers += [_counted(reactions.count(reaction)), reactions[-1:] == [reaction]]
    numbers += [bool(situation.faults), bool(result.stray)]
    numbers.append(4 * (result.raw_score / situation.question.max_score - 0.5))
    return np.array(numbers, dtype=np.float32)


def _counted(count: int) -> float:
    return min(count, MOST_COUNTED) / 2

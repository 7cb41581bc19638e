"""What follows when a language model and the built-in judge read an answer differently."""

import dataclasses

from scoring.grader import Evidence, Reason, Result
from scoring.reading.overruling import SAY


def compared(by_model: Result, built_in: Result) -> Result:
    """The model's result, held unless the built-in judge's verdicts lead to the same.

    So whatever an answer talks a model into, no student gets a point for it unseen by a teacher.
    """
    by_model = dataclasses.replace(
        by_model,
        ideas=tuple(map(_beside, by_model.ideas, built_in.ideas)),
        misconceptions=tuple(map(_beside, by_model.misconceptions, built_in.misconceptions)),
    )
    is_same_score = (by_model.score, by_model.traits) == (built_in.score, built_in.traits)
    if not is_same_score or (built_in.held and not by_model.held):
        return by_model.doubted(by_model.doubts, [Reason.JUDGES_DISAGREE])
    if not any(evidence.disputed for evidence in (*by_model.ideas, *by_model.misconceptions)):
        return by_model
    # The same score for other reasons is less sure, and so comes sooner in the marking queue.
    probabilities = tuple(
        tuple(SAY * chance + (1 - SAY) / len(chances) for chance in chances)
        for chances in by_model.probabilities
    )
    return dataclasses.replace(
        by_model, confidence=SAY * by_model.confidence, probabilities=probabilities
    )


def _beside(by_model: Evidence, built_in: Evidence) -> Evidence:
    return dataclasses.replace(by_model, disputed=by_model.found != built_in.found)

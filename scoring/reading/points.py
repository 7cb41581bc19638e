"""The points that a teacher's ideas earn, under their groups and the top score."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Sequence

from scoring.grader import Adjustment, Cause, Evidence
from scoring.question import Question

MAX_DOUBTFUL = 6  # ideas whose verdicts are tried both ways; the others count as sure
LEAN = 0.45  # the share of a step by which a raw score may differ from its score


def award(question: Question, shown: Sequence[bool]) -> list[float]:
    """For each of `question.ideas`. Where not all can count, the most valuable ones do."""
    ideas, points = question.ideas, [0.0] * len(question.ideas)
    if any(idea.required and not is_shown for idea, is_shown in zip(ideas, shown, strict=True)):
        return points
    room = Counter({group.name: group.count for group in question.groups})
    left = question.max_score
    for place in sorted(range(len(ideas)), key=lambda i: (not ideas[i].required, -ideas[i].points)):
        idea = ideas[place]
        if shown[place] and (not idea.group or room[idea.group] > 0):
            room[idea.group] -= 1
            points[place] = round(min(idea.points, left), 6)
            left -= points[place]
    return points


def outcomes(question: Question, chances: Sequence[float]) -> dict[float, float]:
    """The chance of each total, given each idea's chance of being shown."""
    by_doubt = sorted(range(len(chances)), key=lambda place: abs(chances[place] - 0.5))
    doubtful = [place for place in by_doubt[:MAX_DOUBTFUL] if 0 < chances[place] < 1]
    shown = [chance >= 0.5 for chance in chances]
    totals: dict[float, float] = defaultdict(float)
    for case in itertools.product((False, True), repeat=len(doubtful)):
        chance = 1.0
        for place, is_shown in zip(doubtful, case, strict=True):
            shown[place] = is_shown
            chance *= chances[place] if is_shown else 1 - chances[place]
        totals[round(sum(award(question, shown)), 6)] += chance
    return totals


def adjustments(
    question: Question, ideas: Sequence[Evidence], score: float, cause: Cause
) -> tuple[Adjustment, ...]:
    """The lines that lead from the ideas' points to the score."""
    if not question.ideas:
        return ()
    earned = sum(idea.points for idea in ideas)
    share = earned / question.max_score
    rounded = (
        score
        if cause == Cause.ROUNDING
        else sum(s.snap(share * s.max_score) for s in question.scales)
    )
    lines = {Cause.ROUNDING: round(rounded - earned, 6)}
    lines.setdefault(cause, round(score - rounded, 6))
    return tuple(Adjustment(reason, change) for reason, change in lines.items() if change)

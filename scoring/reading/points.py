"""The points that a teacher's ideas earn, under their groups, the top score and deductions."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Sequence

from scoring.grader import Adjustment, Cause, Evidence
from scoring.question import ROUNDING_SLACK, Question
from scoring.scale import total_at

MAX_DOUBTFUL = 6  # verdicts that are tried both ways; the others count as sure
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


def deduct(question: Question, earned: float, mistaken: Sequence[bool]) -> list[float]:
    """What each of `question.misconceptions` takes from the points earned, down to nothing."""
    taken = []
    for wrong, is_shown in zip(question.misconceptions, mistaken, strict=False):
        taken.append(round(min(wrong.deduction, earned), 6) if is_shown else 0.0)
        earned -= taken[-1]
    return taken


def total(question: Question, shown: Sequence[bool], mistaken: Sequence[bool] = ()) -> float:
    """What these verdicts on the ideas and the misconceptions come to, not yet on a step."""
    return _net(question, sum(award(question, shown)), mistaken)


def score_of(question: Question, shown: Sequence[bool], mistaken: Sequence[bool] = ()) -> float:
    """The total on the question's steps, which is also the mark that a marker's ticks give."""
    return question.scale.snap(total(question, shown, mistaken))


def outcomes(
    question: Question, ideas: Sequence[float], misconceptions: Sequence[float] = ()
) -> dict[float, float]:
    """The chance of each total, given each idea's and each misconception's of being shown."""
    wrongs = zip(question.misconceptions, misconceptions, strict=False)
    chances = [*ideas, *(chance if wrong.deduction else 0 for wrong, chance in wrongs)]
    by_doubt = sorted(range(len(chances)), key=lambda place: abs(chances[place] - 0.5))
    doubtful = [place for place in by_doubt[:MAX_DOUBTFUL] if 0 < chances[place] < 1]
    shown = [chance >= 0.5 for chance in chances]
    totals: dict[float, float] = defaultdict(float)
    for case in itertools.product((False, True), repeat=len(doubtful)):
        chance = 1.0
        for place, is_shown in zip(doubtful, case, strict=True):
            shown[place] = is_shown
            chance *= chances[place] if is_shown else 1 - chances[place]
        totals[total(question, shown[: len(ideas)], shown[len(ideas) :])] += chance
    return totals


def adjustments(
    question: Question,
    ideas: Sequence[Evidence],
    score: float,
    cause: Cause,
    misconceptions: Sequence[Evidence] = (),
) -> tuple[Adjustment, ...]:
    """The lines that lead from the ideas' points to the score. Each deduction has its own."""
    if not question.ideas:
        return ()
    earned, mistaken = sum(idea.points for idea in ideas), [m.found for m in misconceptions]
    taken = deduct(question, earned, mistaken)
    share = _net(question, earned, mistaken) / question.max_score
    rounded = score if cause == Cause.ROUNDING else total_at(question.scales, share)
    lines = {Cause.ROUNDING: round(rounded - earned + sum(taken), 6)}
    lines.setdefault(cause, round(score - rounded, 6))
    return (
        *(Adjustment(Cause.MISCONCEPTION, -points) for points in taken if points),
        *(Adjustment(reason, change) for reason, change in lines.items() if change),
    )


def _net(question: Question, earned: float, mistaken: Sequence[bool]) -> float:
    is_near = earned >= (1 - ROUNDING_SLACK) * question.max_score - 1e-6  # spares most the rest
    if is_near and round(earned, 6) >= question.points_for_full_marks:
        earned = question.max_score
    return round(earned - sum(deduct(question, earned, mistaken)), 6)

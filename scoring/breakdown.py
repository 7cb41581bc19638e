"""A grade line by line: each idea's verdict and points, each adjustment, and the total."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from scoring.grader import Adjustment, Cause, Evidence, Result, Verdict
from scoring.question import Idea, Question
from scoring.scale import format_score
from scoring.text import Span

Translate = Callable[[str], str]


@dataclass(frozen=True)
class Findings:
    """The part of a `Result` that explains its score, as it comes or as it was stored."""

    ideas: tuple[Evidence, ...] = ()
    misconceptions: tuple[Evidence, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    score: float | None = None  # none where the ideas' points were not recorded

    @classmethod
    def of(cls, result: Result) -> Self:
        return cls(result.ideas, result.misconceptions, result.adjustments, result.score)


@dataclass(frozen=True)
class Line:
    """For an idea or a misconception."""

    number: int  # from 1
    id: str
    text: str
    verdict: Verdict | None  # none before the answer is graded
    span: Span | None  # the words that decide the verdict
    worth: float | None = None  # of a written idea, or a misconception's deduction
    points: float | None = None  # set where the breakdown has a total
    limit: str = ""  # why an idea that is shown earns less than it is worth
    disputed: bool = False


@dataclass(frozen=True)
class AdjustmentLine:
    cause: Cause
    points: float
    signed: str  # such as `+0.5`
    explanation: str
    for_student: str
    span: Span | None = None  # the words that a deduction is for


@dataclass(frozen=True)
class Breakdown:
    ideas: tuple[Line, ...]
    misconceptions: tuple[Line, ...]
    adjustments: tuple[AdjustmentLine, ...]
    total: float | None  # none where the score is no sum, as with ideas drawn from references


def breakdown(question: Question, findings: Findings, gettext: Translate = str) -> Breakdown:
    """`question` is the one that the findings were made for. `gettext` is for what students see."""
    is_sum = _is_sum(question, findings)
    ideas = [
        Line(
            number,
            idea.id,
            idea.text,
            evidence.verdict if evidence else None,
            deciding_span(evidence) if evidence else None,
            idea.points if question.ideas else None,
            evidence.points if evidence and is_sum else None,
            _limit(question, findings.ideas, idea, evidence, gettext)
            if evidence and is_sum
            else "",
            disputed=bool(evidence and evidence.disputed),
        )
        for number, (idea, evidence) in enumerate(
            zip(question.rubric_ideas, _padded(findings.ideas), strict=False), 1
        )
    ]
    misconceptions = [
        Line(
            number,
            wrong.id,
            wrong.text,
            evidence.verdict,
            deciding_span(evidence),
            wrong.deduction,
            disputed=evidence.disputed,
        )
        for number, (wrong, evidence) in enumerate(
            zip(question.misconceptions, findings.misconceptions, strict=False), 1
        )
    ]
    costly = (line for line in misconceptions if line.verdict == Verdict.SHOWN and line.worth)
    adjustments = [
        _adjustment_line(
            line, next(costly, None) if line.cause == Cause.MISCONCEPTION else None, gettext
        )
        for line in findings.adjustments
    ]
    return Breakdown(
        tuple(ideas),
        tuple(misconceptions),
        tuple(adjustments) if is_sum else (),
        findings.score if is_sum else None,
    )


def deciding_span(evidence: Evidence) -> Span | None:
    return evidence.span or evidence.contradicted or evidence.named


def _padded(ideas: Sequence[Evidence]) -> Iterator[Evidence | None]:
    return itertools.chain(ideas, itertools.repeat(None))


def _is_sum(question: Question, findings: Findings) -> bool:
    if not question.ideas or findings.score is None:
        return False
    points = sum(idea.points for idea in findings.ideas)
    points += sum(adjustment.points for adjustment in findings.adjustments)
    return math.isclose(points, findings.score, abs_tol=0.01)


def _limit(
    question: Question,
    found: Sequence[Evidence],
    idea: Idea,
    evidence: Evidence,
    gettext: Translate,
) -> str:
    if not evidence.found or round(idea.points - evidence.points, 4) <= 0:
        return ""
    pairs = list(zip(question.ideas, found, strict=False))
    if any(other.required and not its.found for other, its in pairs):
        return gettext("A required idea is missing.")
    paid = sum(other.group == idea.group and its.points > 0 for other, its in pairs)
    for group in question.groups:
        if group.name == idea.group and paid >= group.count and not evidence.points:
            return gettext("At most %(count)s of this kind can count.") % {"count": group.count}
    if round(question.max_score - sum(its.points for its in found), 4) <= 0:
        return gettext("The top score is reached.")
    return ""


def _adjustment_line(
    adjustment: Adjustment, misconception: Line | None, gettext: Translate
) -> AdjustmentLine:
    cause, points = adjustment.cause, adjustment.points
    return AdjustmentLine(
        cause,
        points,
        f"{'−' if points < 0 else '+'}{format_score(abs(points))}",
        f"Taken off for misconception {misconception.number}"
        if misconception
        else cause.explanation,
        # A student who read the cause would hold a reference, word for word.
        gettext("Raised to full marks") if cause == Cause.REFERENCE else gettext(cause.explanation),
        misconception.span if misconception else None,
    )

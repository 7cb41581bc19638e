"""How a score adds up, in the student's own words. An idea that they lack gets no line."""

from dataclasses import dataclass

from assessment import evidence
from assessment.models import Grade
from scoring.grader import Verdict
from scoring.scale import format_score


@dataclass(frozen=True)
class ScoreLine:
    quote: str  # from the answer
    note: str
    points: str


def score_lines(text: str, grade: Grade | None) -> list[ScoreLine]:
    """There are none where the score is no sum."""
    if grade is None or (breakdown := evidence.breakdown_of(grade)).total is None:
        return []
    lines = [
        ScoreLine(line.span.of(text) if line.span else "", line.limit, format_score(line.points))
        for line in breakdown.ideas
        if line.points is not None and (line.verdict == Verdict.SHOWN or line.points)
    ]
    return lines + [ScoreLine("", line.for_student, line.signed) for line in breakdown.adjustments]

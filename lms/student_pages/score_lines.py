"""How a score adds up, in the student's own words.

Until its release, an idea that they lack gets no line. No line ever holds an idea's wording, since
classmates may still be answering, and a question is used again.
"""

from dataclasses import dataclass

from django.utils.translation import gettext

from assessment import evidence
from assessment.languages import local_score
from assessment.models import Grade
from assessment.ticks import Ticks
from feedback.prompt_parts import part_for_each_idea
from scoring.grader import Cause, Verdict
from scoring.reading.points import award, deduct


@dataclass(frozen=True)
class ScoreLine:
    points: str
    quote: str = ""  # from the answer
    note: str = ""
    is_teachers: bool = False  # the difference between a mark and its ticks
    # These are set for an idea, once the grade is released.
    number: int | None = None
    verdict: Verdict | None = None
    worth: str = ""
    part: str = ""  # of the prompt, which the idea answers


def score_lines(text: str, grade: Grade | None, *, is_released: bool) -> list[ScoreLine]:
    """There are none where the score is no sum."""
    if grade and grade.is_mark:
        return _by_ticks(grade) if is_released else []
    if grade is None or (breakdown := evidence.breakdown_of(grade)).total is None:
        return []
    parts = part_for_each_idea(grade.rubric.definition)
    lines = [
        ScoreLine(
            local_score(line.points or 0),
            quote=line.span.of(text) if line.span else "",
            note=line.limit,
            number=line.number if is_released else None,
            verdict=line.verdict if is_released else None,
            worth=local_score(line.worth or 0) if is_released else "",
            part=part if is_released else "",
        )
        for line, part in zip(breakdown.ideas, parts, strict=True)
        if is_released or line.verdict == Verdict.SHOWN or line.points
    ]
    return lines + [
        ScoreLine(
            _signed(line.points),
            quote=line.span.of(text) if line.span else "",
            note=line.for_student,
        )
        for line in breakdown.adjustments
    ]


def _by_ticks(mark: Grade) -> list[ScoreLine]:
    """A marker who gave points and ticked no idea has not said what they are for."""
    question = mark.rubric.definition
    if not (question.ideas and hasattr(mark, "rationale")) or question.traits:
        return []
    ticks = Ticks.of(mark, question)
    if mark.score and not ticks.ideas:
        return []
    earned, parts = award(question, ticks.shown(question)), part_for_each_idea(question)
    lines = [
        ScoreLine(
            local_score(earned[place]),
            number=place + 1,
            verdict=Verdict.SHOWN if place in ticks.ideas else Verdict.ABSENT,
            worth=local_score(idea.points),
            part=parts[place],
        )
        for place, idea in enumerate(question.ideas)
    ]
    taken = deduct(question, sum(earned), ticks.mistaken(question))
    deducted = gettext(Cause.MISCONCEPTION.explanation)
    lines += [ScoreLine(_signed(-points), note=deducted) for points in taken if points]
    if rest := round(mark.score - sum(earned) + sum(taken), 4):
        if mark.score == ticks.score(question):
            lines.append(ScoreLine(_signed(rest), note=gettext(Cause.ROUNDING.explanation)))
        else:
            lines.append(ScoreLine(_signed(rest), is_teachers=True))
    if mark.extra_credit:
        lines.append(ScoreLine(_signed(mark.extra_credit), note=gettext("Extra credit")))
    return lines


def _signed(points: float) -> str:
    return f"{'−' if points < 0 else '+'}{local_score(abs(points))}"

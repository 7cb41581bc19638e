"""What a class's answers show as a whole."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.db.models import F, OuterRef, Subquery

from assessment import overview
from assessment.models import Assignment, Grade, Rationale, Role, SubmissionText
from scoring.text import Span

EXAMPLES = 3


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    of: int
    examples: tuple[str, ...] = ()


def of_rubric(assignment: Assignment) -> tuple[list[Bar], list[Bar]]:
    """The missed ideas and the misconceptions, commonest first. A marker's ticks come first."""
    rubric = assignment.question.rubric
    machine = Grade.objects.filter(submission=OuterRef("pk"), is_mark=False, rubric=rubric)
    counted = assignment.submissions.filter(overview.COUNTS, member__role=Role.STUDENT)
    newest = counted.annotate(newest=Subquery(machine.values("pk")[:1])).values("newest")
    rows = list(
        Rationale.objects.filter(grade__in=newest).values_list(
            "grade__submission", "ideas", "misconceptions"
        )
    )
    shown = {
        pk: [at for at, evidence in enumerate(found) if evidence["span"]] for pk, found, _ in rows
    }
    marks = Rationale.objects.filter(grade__is_mark=True, grade__rubric=rubric).order_by("pk")
    for pk, ticked in dict(marks.values_list("grade__submission", "ticked")).items():
        if ticked and pk in shown:
            shown[pk] = ticked
    ideas = [
        Bar(idea.text, sum(at not in places for places in shown.values()), len(rows))
        for at, idea in enumerate(rubric.definition.rubric_ideas)
    ]
    held = [
        [(pk, Span(**wrong[at]["span"])) for pk, _, wrong in rows if wrong[at]["span"]]
        for at in range(len(rubric.definition.misconceptions))
    ]
    texts = SubmissionText.objects.in_bulk([pk for holders in held for pk, _ in holders[:EXAMPLES]])
    misconceptions = [
        Bar(
            wrong.text,
            len(holders),
            len(rows),
            tuple(span.of(texts[pk].text) for pk, span in holders[:EXAMPLES] if pk in texts),
        )
        for wrong, holders in zip(rubric.definition.misconceptions, held, strict=True)
    ]
    return _commonest(ideas), _commonest(misconceptions)


def first_and_last(assignment: Assignment) -> dict[str, Any]:
    """The spread of scores, in today's scale, of each student's first and last graded attempt."""
    share = Grade.objects.filter(submission=OuterRef("pk")).annotate(
        part=F("score") / F("max_score")
    )
    attempts = assignment.submissions.filter(member__role=Role.STUDENT).order_by("attempt")
    shares: dict[int, list[float]] = {}
    for member, value in attempts.values_list("member", Subquery(share.values("part")[:1])):
        if value is not None:
            shares.setdefault(member, []).append(value)
    scale = assignment.question.rubric.definition.scale

    def band(value: float) -> float:
        return max(start for start in scale.bands if start <= scale.snap(value * scale.max_score))

    ends = [Counter(values[end] for values in shares.values()) for end in (0, -1)]
    revised = [values for values in shares.values() if len(values) > 1]
    return {
        "students": len(shares),
        "revised": len(revised),
        "improved": sum(values[-1] > values[0] for values in revised),
        "bands": [
            (start, *(sum(n for value, n in end.items() if band(value) == start) for end in ends))
            for start in scale.bands
        ],
    }


def _commonest(bars: list[Bar]) -> list[Bar]:
    return sorted(bars, key=lambda bar: -bar.count)

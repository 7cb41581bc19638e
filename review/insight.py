"""What a class's answers show as a whole."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from django.db.models import F, OuterRef, QuerySet, Subquery

from assessment import overview
from assessment.models import Assignment, Grade, Member, Rationale, Role, Submission, SubmissionText
from scoring.question import Question
from scoring.text import Span

EXAMPLES = 3
_WHOSE = ("grade__submission", "grade__rubric")


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    of: int
    examples: tuple[str, ...] = ()


def of_rubric(assignment: Assignment, among: QuerySet[Member]) -> tuple[list[Bar], list[Bar]]:
    """The missed ideas and the misconceptions, commonest first.

    A marked answer is not graded again after an edit, so each grade is read by its own rubric
    version. A bar is out of the students whose version had its idea or misconception.
    """
    counted = assignment.submissions.filter(
        overview.COUNTS, member__in=among, member__role=Role.STUDENT
    )
    rubrics = {rubric.pk: rubric.definition for rubric in assignment.question.rubrics.all()}
    shown: dict[str, dict[int, bool]] = defaultdict(dict)  # by idea's id, then by submission
    held: dict[str, dict[int, Any]] = defaultdict(dict)  # spans, by misconception's text, likewise
    machine = _newest(counted, is_mark=False)
    for pk, rubric, ideas, wrongs in machine.values_list(*_WHOSE, "ideas", "misconceptions"):
        for idea, evidence in zip(rubrics[rubric].rubric_ideas, ideas, strict=False):
            shown[idea.id][pk] = bool(evidence["span"])
        for wrong, evidence in zip(rubrics[rubric].misconceptions, wrongs, strict=False):
            held[wrong.text][pk] = evidence["span"]
    for pk, rubric, ticked in _newest(counted, is_mark=True).values_list(*_WHOSE, "ticked"):
        if ticked:  # a marker's ticks outrank the grader
            for place, idea in enumerate(rubrics[rubric].ideas):
                shown[idea.id][pk] = place in ticked
    today = assignment.question.rubric.definition
    missed = [
        Bar(idea.text, list(shown[idea.id].values()).count(False), len(shown[idea.id]))
        for idea in today.rubric_ideas
    ]
    return _commonest(missed), _commonest(_misconceptions(today, held))


def _newest(submissions: QuerySet[Submission], *, is_mark: bool) -> QuerySet[Rationale]:
    grades = Grade.objects.filter(submission=OuterRef("pk"), is_mark=is_mark)
    newest = submissions.annotate(newest=Subquery(grades.values("pk")[:1])).values("newest")
    return Rationale.objects.filter(grade__in=newest)


def _misconceptions(rubric: Question, held: dict[str, dict[int, Any]]) -> list[Bar]:
    holders = {
        wrong.text: [(pk, Span(**span)) for pk, span in held[wrong.text].items() if span]
        for wrong in rubric.misconceptions
    }
    texts = SubmissionText.objects.in_bulk(
        [pk for found in holders.values() for pk, _ in found[:EXAMPLES]]
    )
    return [
        Bar(
            label,
            len(found),
            len(held[label]),
            tuple(span.of(texts[pk].text) for pk, span in found[:EXAMPLES] if pk in texts),
        )
        for label, found in holders.items()
    ]


def first_and_last(assignment: Assignment, among: QuerySet[Member]) -> dict[str, Any]:
    """The spread of scores, in today's scale, of each student's first and last graded attempt."""
    share = Grade.objects.filter(submission=OuterRef("pk")).annotate(
        part=F("score") / F("max_score")
    )
    attempts = assignment.submissions.filter(member__in=among, member__role=Role.STUDENT).order_by(
        "attempt"
    )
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

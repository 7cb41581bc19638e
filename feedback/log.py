"""What real students made of their hints."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Sum

from assessment.models import Assignment, Question, ReleasedGrade, Role
from assessment.models.people import IMPORTED
from feedback.ladder import ABOUT_AN_IDEA, Subject
from feedback.models import GivenHint
from scoring import question as scoring

MOST_GIVEN = 40


def by_hint(question: Question) -> list[dict[str, Any]]:
    """Each row says what its hint is about, in the words of the rubric that it was given under."""
    rubrics = {rubric.pk: rubric for rubric in question.rubrics.all()}

    def name(group: dict[str, Any]) -> dict[str, str]:
        about = _about(rubrics[group["rubric"]].definition, group["subject"], group["index"])
        return {"text": group["text"], "subject": group["subject"], "about": about}

    return _tally(_given(question).values("text", "subject", "index", "rubric"), name)[:MOST_GIVEN]


def by_policy(question: Question) -> list[dict[str, Any]]:
    return _tally(_given(question).values("policy"), lambda group: {"policy": group["policy"]})


def with_outcome(question: Question) -> QuerySet[GivenHint]:
    return _given(question).filter(outcome__isnull=False).select_related("outcome")


def _given(question: Question) -> QuerySet[GivenHint]:
    """A hint is chosen for every answer, but counts only where its author could read it."""
    at_once: list[Assignment] = []
    on_release: list[Assignment] = []
    for assignment in question.assignments.exclude(hints_shown=Assignment.Hints.NEVER):
        (at_once if assignment.hints_at_once else on_release).append(assignment)
    with_scores = [assignment for assignment in at_once if assignment.scores_at_once]
    released = ReleasedGrade.objects.filter(grade__submission=OuterRef("submission"))
    is_released = Exists(released.filter(grade__hint=None))
    mark_is_released = Exists(released.filter(grade=OuterRef("mark")))
    return GivenHint.objects.filter(
        Q(submission__assignment__in=with_scores)
        | Q(mark=None, submission__assignment__in=at_once)
        | Q(is_released, mark=None, submission__assignment__in=on_release)
        | Q(mark_is_released, submission__assignment__in=[*at_once, *on_release]),
        submission__member__role=Role.STUDENT,
    ).exclude(submission__member__person__platform__startswith=IMPORTED)


def _about(question: scoring.Question, subject: str, index: int | None) -> str:
    texts = []
    if subject in ABOUT_AN_IDEA:
        texts = [idea.text for idea in question.rubric_ideas]
    elif subject == Subject.MISCONCEPTION:
        texts = [wrong.text for wrong in question.misconceptions]
    elif subject == Subject.TRAIT:
        texts = [trait.name for trait in question.traits]
    return texts[index] if index is not None and index < len(texts) else ""


def _tally(groups: Any, name: Callable[[dict[str, Any]], dict[str, str]]) -> list[dict[str, Any]]:
    """Groups with the same name make one row, and the most given comes first."""
    counts = {
        "given": Count("pk"),
        "answered": Count("outcome"),
        "resolved": Count("pk", filter=Q(outcome__resolved=True)),
        "gained": Sum("outcome__gain", default=0.0),
        "complaints": Count("unhelpful"),
    }
    sums: dict[tuple[tuple[str, str], ...], Counter[str]] = defaultdict(Counter)
    for group in groups.annotate(**counts).order_by():
        sums[tuple(name(group).items())].update({key: group[key] for key in counts})
    return [
        {**dict(named), **row, "gain": row["gained"] / row["answered"] if row["answered"] else None}
        for named, row in sorted(sums.items(), key=lambda item: -item[1]["given"])
    ]

"""What a marker can take back. It is stored, so that Undo outlasts a skip, a slip and a reload."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from assessment import reach
from assessment.grade_history import UNDO_WITHIN
from assessment.models import Assignment, Grade, MarkingStep, Person, ReleasedGrade


def record(
    *, assignment: Assignment, marker: Person, page: str, marks: Collection[Grade] = ()
) -> MarkingStep:
    step = MarkingStep.objects.create(assignment=assignment, marker=marker, page=page)
    step.marks.add(*marks)
    return step


def recent(assignment: Assignment, marker: Person, page: str) -> QuerySet[MarkingStep]:
    """The newest first. Each page has its own, since a blind mark must be given again blind."""
    steps = MarkingStep.objects.filter(assignment=assignment, marker=marker, page=page)
    return steps.filter(created_at__gte=timezone.now() - UNDO_WITHIN).order_by("-pk")


def undoable_marks(marker: Person) -> QuerySet[Grade]:
    """Those to offer. `grade_history.undo_mark` decides, under its locks."""
    later = Grade.objects.filter(
        submission=OuterRef("submission"), is_mark=True, pk__gt=OuterRef("pk")
    )
    return Grade.objects.filter(
        ~Exists(later),
        ~Exists(ReleasedGrade.objects.filter(grade=OuterRef("pk"))),
        marker=marker,
        is_carried=False,
        appeal=None,
        created_at__gte=timezone.now() - UNDO_WITHIN,
        submission__member__in=reach.members(marker),
    ).order_by("pk")


def last_marks(assignment: Assignment, marker: Person, page: str) -> list[Grade]:
    """Those of the newest step that has any left to undo."""
    marks = undoable_marks(marker)
    step = recent(assignment, marker, page).filter(marks__in=marks).first()
    return list(marks.filter(pk__in=step.marks.all())) if step else []


def prune() -> None:
    MarkingStep.objects.filter(created_at__lt=timezone.now() - UNDO_WITHIN).delete()

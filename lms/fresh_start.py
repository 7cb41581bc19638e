"""An activity begins again with no attempts, in the same grade column. Its past stays on record."""

from django.db import transaction
from django.db.models import F

from assessment import assignments
from assessment.models import Assignment, Course
from lms.models import Context, Delivery, ResourceLink
from scoring.errors import InputError


@transaction.atomic
def start_afresh(*, assignment: Assignment) -> Assignment:
    """End the assignment, and return the one that its activity opens from now on.

    Raises `InputError` if it has ended already.
    """
    _lock(assignment.question.course)
    assignment = Assignment.objects.select_for_update(no_key=True).get(pk=assignment.pk)
    if assignment.ended_at:
        raise InputError("This activity has been started afresh already.")
    successor = assignments.end_and_replace(assignment=assignment)
    if old := ResourceLink.objects.filter(assignment=assignment, retired=False).first():
        link = ResourceLink.objects.create(
            assignment=successor,
            context=old.context,
            lms_id=old.lms_id,
            key=old.key,
            title=old.title,
            registration=old.registration,
            line_item_url=old.line_item_url,
            line_items_url=old.line_items_url,
            scopes=old.scopes,
        )
        take_over_column(link)
    return successor


@transaction.atomic
def set_purpose(*, assignment: Assignment, purpose: str) -> Assignment:
    """Returns the assignment with that purpose: a new one, if practice attempts would count.

    Raises `InputError` as `start_afresh` does.
    """
    if assignments.must_start_afresh(assignment=assignment, purpose=purpose):
        practice, assignment = assignment, start_afresh(assignment=assignment)
        assignment.due_at = practice.due_at  # it is the same class
        practice.extensions.update(assignment=assignment)
    assignment.purpose = purpose
    assignment.save(update_fields=["purpose", "due_at"])
    return assignment


def take_over_column(link: ResourceLink) -> None:
    """Retire the activity's earlier links. The new one learns which scores there are ours."""
    earlier = link.context.links.filter(lms_id=link.lms_id, retired=False).exclude(pk=link.pk)
    cells = Delivery.objects.filter(link__in=earlier)
    (cells.filter(accepted=None) | cells.filter(status=Delivery.Status.REMOVED)).delete()
    cells.update(link=link, grade=F("accepted"), status=Delivery.Status.KEPT, detail="")
    earlier.update(retired=True)


def _lock(course: Course) -> None:
    """As a launch does, so that none opens the activity half way through."""
    list(Context.objects.select_for_update(no_key=True).filter(course=course))

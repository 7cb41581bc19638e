"""An activity begins again with no attempts, in the same grade column. Its past stays on record."""

from django.db import transaction
from django.db.models import F

from assessment import activities
from assessment.models import Activity, Course
from lms.models import Context, Delivery, ResourceLink
from scoring.errors import InputError


@transaction.atomic
def start_afresh(*, activity: Activity) -> Activity:
    """End the activity, and return the one that its link opens from now on.

    Raises `InputError` if it has ended already.
    """
    lock_launches(activity.course)
    activity = Activity.objects.select_for_update(no_key=True).get(pk=activity.pk)
    if activity.ended_at:
        raise InputError("This activity has been started afresh already.")
    successor = activities.end_and_replace(activity=activity)
    if old := ResourceLink.objects.filter(activity=activity, retired=False).first():
        link = ResourceLink.objects.create(
            activity=successor,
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
def set_purpose(*, activity: Activity, purpose: str) -> Activity:
    """Returns the activity with that purpose: a new one, if practice attempts would count.

    Raises `InputError` as `start_afresh` does.
    """
    if activities.must_start_afresh(activity=activity, purpose=purpose):
        practice, activity = activity, start_afresh(activity=activity)
        for name in activities.DATES:  # it is the same class
            setattr(activity, name, getattr(practice, name))
        practice.extensions.update(activity=activity)
    activity.purpose = purpose
    activity.save(update_fields=["purpose", *activities.DATES])
    return activity


def take_over_column(link: ResourceLink) -> None:
    """Retire the activity's earlier links. The new one learns which scores there are ours."""
    earlier = link.context.links.filter(lms_id=link.lms_id, retired=False).exclude(pk=link.pk)
    cells = Delivery.objects.filter(link__in=earlier)
    (
        cells.filter(accepted=None, reported=False) | cells.filter(status=Delivery.Status.REMOVED)
    ).delete()
    cells.update(link=link, total=F("accepted"), status=Delivery.Status.KEPT, detail="")
    earlier.update(retired=True)


def lock_launches(course: Course) -> None:
    """As a launch does, so that none opens the activity half way through."""
    list(Context.objects.select_for_update(no_key=True).filter(course=course))

"""What the grades pages say and do about an activity's column in the LMS gradebook."""

from collections.abc import Collection
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest

from assessment.models import Activity, Member
from lms import fresh_start, grade_service, passback, reconciling
from lms.models import Delivery, ResourceLink
from scoring.errors import InputError

ACTIONS = ("start_afresh", "resend_removed")


def act(request: HttpRequest, activity: Activity, action: str) -> Activity:
    """Returns the activity whose page comes next."""
    if action == "resend_removed":
        removed = Delivery.objects.filter(link__activity=activity, status=Delivery.Status.REMOVED)
        count = passback.resend(deliveries=removed)
        messages.success(request, f"Grades queued for the LMS: {count}.")
        return activity
    try:
        activity = fresh_start.start_afresh(activity=activity)
        messages.success(request, "The activity has started afresh, with no answers or dates.")
    except InputError as error:
        messages.warning(request, str(error))
    return activity


def deliveries(activity: Activity, members: Collection[int]) -> dict[int, Delivery]:
    """By the member's id."""
    rows = Delivery.objects.filter(link__activity=activity, member__in=members)
    return {delivery.member_id: delivery for delivery in rows}


def context(activity: Activity, among: QuerySet[Member]) -> dict[str, Any]:
    link = ResourceLink.objects.filter(activity=activity).first()
    sent = Delivery.objects.filter(link__activity=activity, member__in=among, total__isnull=False)
    reconciling.ask(activity=activity)
    return {
        "activity": activity,
        "link": link,
        "to_lms": activity.is_graded and link and not link.retired,
        "no_grades": grade_service.obstacle(activity),
        "looks_reset": link and reconciling.looks_reset(link),
        "undelivered": sent.exclude(status__in=Delivery.SETTLED).count(),
    }

"""What a teacher sees in the frame, and the way from there into the admin."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from assessment import dates, overview, reach
from lms import grade_service, tokens
from lms.frames import Frame, comes_from_our_page, framed
from lms.models import Platform, Ticket
from lms.student_pages import views as student_views
from lms.tokens import Seat

TICKET_LIFETIME = timedelta(minutes=30)


def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    activity, member = seat.assignment.activity, seat.member
    assignments = activity.in_order()
    tallies = overview.tallies(assignments, reach.members(member.person))
    context = {
        "seat": seat,
        "activity": activity,
        "no_grades": grade_service.obstacle(activity),
        "rows": [(assignment, tallies.get(assignment.pk, {})) for assignment in assignments],
        "dates": dates.dates_of(activity, [member.pk])[member.pk],
        "ticket": Ticket.objects.create(member=seat.member).code,
        "token": tokens.issue(seat),
    }
    return render(request, "lms/teacher.html", context)


@require_POST
@framed
def preview(request: HttpRequest, frame: Frame) -> HttpResponse:
    seat = tokens.redeem(request.POST.get("token", ""))
    frame.platform = Platform.objects.filter(contexts__course=seat.member.course).first()
    return student_views.page(request, seat)


@require_POST
@csrf_exempt  # the frame has no CSRF cookie; the origin is checked instead
def enter(request: HttpRequest) -> HttpResponse:
    code = request.POST.get("ticket", "")
    current = Ticket.objects.filter(created_at__gt=timezone.now() - TICKET_LIFETIME)
    ticket = current.filter(code=code).first() if code.isprintable() else None
    if ticket and comes_from_our_page(request) and current.filter(code=code).delete()[0]:
        login(request, ticket.member.person, settings.ACCOUNT_BACKEND)
    elif not request.user.is_authenticated:  # a second click finds the first one's session
        message = "This button works once, and for half an hour."
        return render(request, "lms/refused.html", {"message": message}, status=403)
    for kind in ("activity", "assignment"):
        if (pk := request.POST.get(kind, "")).isdecimal():
            return redirect(f"admin:assessment_{kind}_grades", pk)
    return redirect("admin:index")


def prune() -> None:
    Ticket.objects.filter(created_at__lte=timezone.now() - TICKET_LIFETIME).delete()

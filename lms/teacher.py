"""What a teacher sees in the frame, and the way from there into the admin."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from assessment import overview, reach
from lms import tokens
from lms.frames import Frame, comes_from_our_page, framed
from lms.models import Platform, Ticket
from lms.student_pages import views as student_views
from lms.tokens import Seat

TICKET_LIFETIME = timedelta(minutes=30)


def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    assignment = seat.assignment
    from_lms = assignment.lms_due_dates.filter(member=seat.member).first()
    context = {
        "seat": seat,
        "assignment": assignment,
        "question": assignment.question.rubric.definition,
        "due_at": (from_lms or assignment).due_at,
        "tally": overview.tallies([assignment], reach.members(seat.member.person)).get(
            assignment.pk, {}
        ),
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
    code, assignment = (request.POST.get(name, "") for name in ("ticket", "assignment"))
    current = Ticket.objects.filter(created_at__gt=timezone.now() - TICKET_LIFETIME)
    ticket = current.filter(code=code).first() if code.isprintable() else None
    if ticket and comes_from_our_page(request) and current.filter(code=code).delete()[0]:
        login(request, ticket.member.person, settings.ACCOUNT_BACKEND)
    elif not request.user.is_authenticated:  # a second click finds the first one's session
        message = "This button works once, and for half an hour."
        return render(request, "lms/refused.html", {"message": message}, status=403)
    if assignment.isdecimal():
        return redirect("admin:assessment_assignment_grades", assignment)
    return redirect("admin:index")


def prune() -> None:
    Ticket.objects.filter(created_at__lte=timezone.now() - TICKET_LIFETIME).delete()

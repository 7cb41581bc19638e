"""The demo's front page and its ways in. These routes exist only under `gradeloop demo`."""

from django.conf import settings
from django.contrib.auth import login
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, re_path
from django.views.decorators.http import require_POST

from assessment.models import Assignment
from gradeloop import demo
from lms.student_pages import views as student_views
from lms.tokens import Seat


def front(request: HttpRequest) -> HttpResponse:
    return render(request, "site/demo.html", {"assignments": _assignments()})


def as_student(request: HttpRequest, assignment_id: int) -> HttpResponse:
    assignment = get_object_or_404(_assignments(), pk=assignment_id)
    member = demo.account("student").memberships.get(course=assignment.question.course)
    return student_views.page(request, Seat(member, assignment))


@require_POST
def sign_in(request: HttpRequest, subject: str) -> HttpResponse:
    login(request, demo.account(subject), settings.ACCOUNT_BACKEND)
    return redirect("admin:index")


def _assignments() -> QuerySet[Assignment]:
    return Assignment.objects.filter(
        question__course__members__person=demo.account("student"),
        question__published_at__isnull=False,
    )


urlpatterns = [
    path("", front, name="front"),
    path("demo/student/<int:assignment_id>/", as_student, name="demo_student"),
    re_path(r"^demo/(?P<subject>teacher|administrator)/$", sign_in, name="demo_sign_in"),
]

"""Lets a teacher meet an assignment as a student would. Those answers teach the grader nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_GET

from assessment.admin.scope import person_of
from assessment.models import Assignment, Member, Role
from lms.student_pages import views
from lms.tokens import Seat


@require_GET
def preview(request: HttpRequest, assignment_id: int) -> HttpResponse:
    person = person_of(request)
    reachable = Assignment.objects.filter(question__course__in=person.courses())
    assignment = get_object_or_404(reachable, pk=assignment_id)
    # An administrator need not be a member yet.
    member, _ = Member.objects.get_or_create(
        course=assignment.question.course, person=person, defaults={"role": Role.TEST_STUDENT}
    )
    return views.page(request, Seat(member, assignment))

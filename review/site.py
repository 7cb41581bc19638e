"""The admin site: who may enter, and what they see first."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver

from assessment import jobs, overview
from assessment.models import Assignment, Person
from assessment.models.people import AUTHORING
from lms.models import CopyRequest, Delivery, Platform
from robustness import audits, schedule


class Site(admin.AdminSite):
    site_header = site_title = "Gradeloop"
    index_title = "Your courses"
    site_url = None
    login_form = AuthenticationForm  # the admin's own asks for `is_staff`; here roles decide
    login_template = "review/login.html"
    index_template = "review/home.html"
    enable_nav_sidebar = False

    def has_permission(self, request: HttpRequest) -> bool:
        person = request.user
        if not (isinstance(person, Person) and person.is_active):
            return False
        return person.is_superuser or person.courses().exists()

    def get_urls(self) -> list[URLPattern | URLResolver]:
        # These pages import `assessment.admin`, which needs this site to exist already.
        from review.exchange import urls as exchange

        guarded = [
            URLPattern(url.pattern, self.admin_view(url.callback), name=url.name)
            for url in exchange.urlpatterns
        ]
        return [*guarded, *super().get_urls()]

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        person = Person.objects.get(pk=request.user.pk or 0)
        courses = person.courses().prefetch_related("questions__assignments")
        tallies = overview.tallies(Assignment.objects.filter(question__course__in=courses))
        authored = set(person.courses(AUTHORING))
        boards = [
            {
                "course": course,
                "may_author": course in authored,
                "rows": [
                    (assignment, tallies.get(assignment.pk, {}))
                    for question in course.questions.all()
                    for assignment in question.assignments.all()
                ],
            }
            for course in courses
        ]
        away = [queue for queue, alive in jobs.workers_alive().items() if not alive]
        stuck = Delivery.objects.filter(member__course__in=courses).exclude(detail="")
        context = {
            "boards": boards,
            "workers_away": away,
            "failed_audits": audits.failed_in(courses),
            "audits_overdue": person.is_superuser and schedule.is_overdue(),
            "stuck": stuck.count(),
            "copy_requests": CopyRequest.objects.filter(source__in=authored, allowed=False).count(),
            "needs_platform": person.is_superuser and not Platform.objects.exists(),
        }
        return super().index(request, context)

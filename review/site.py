"""The admin site: who may enter, and what they see first."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.views.decorators.http import require_POST

from assessment import heartbeats, reach
from assessment.models import Person, ReleaseSwitch
from assessment.models.people import AUTHORING, TEACHING
from lms.models import CopyRequest, Platform
from review import boards
from robustness import schedule

COURSES_PER_PAGE = 15
ACTIVITIES_AT_HOME = 15  # of each course; its own page has them all
IMPORTS_PER_PAGE = 10
# The headings of the administration page, by app.
SECTIONS = {
    "assessment": "Courses, people and their work",
    "lms": "The LMS",
    "robustness": "Audits",
    "feedback": "Hints",
    "api": "Programs",
    "privacy": "Personal data",
}


class Site(admin.AdminSite):
    site_header = site_title = "Gradeloop"
    index_title = "Your courses"
    site_url = None
    login_form = AuthenticationForm  # the admin's own asks for `is_staff`; here roles decide
    login_template = "review/login.html"
    index_template = "review/home.html"
    enable_nav_sidebar = False

    def has_permission(self, request: HttpRequest) -> bool:
        return reach.holds_anywhere(request, TEACHING)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        # These pages import `assessment.admin`, which needs this site to exist already.
        from review.exchange import urls as exchange

        own = [
            path("courses/<int:pk>/", self.course, name="course"),
            path("administration/", self.administration, name="administration"),
            path("release-switch/", require_POST(_release_switch), name="release_switch"),
        ]
        guarded = [
            URLPattern(url.pattern, self.admin_view(url.callback), name=url.name)
            for url in [*own, *exchange.urlpatterns]
        ]
        return [*guarded, *super().get_urls()]

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        person = Person.objects.get(pk=request.user.pk or 0)
        courses = person.courses().order_by("-pk")
        has_many = courses.count() > COURSES_PER_PAGE
        wanted = request.GET.get("q", "").replace("\x00", "").strip()[:200] if has_many else ""
        found = Paginator(courses.filter(title__icontains=wanted), COURSES_PER_PAGE)
        page = found.get_page(request.GET.get("page"))
        asking = CopyRequest.objects.filter(source__in=person.courses(AUTHORING), allowed=False)
        context = {
            "boards": boards.of_courses(person, list(page), most=ACTIVITIES_AT_HOME),
            "page": page,
            "has_many": has_many,
            "wanted": wanted,
            "workers_away": [
                queue for queue, alive in heartbeats.workers_alive().items() if not alive
            ],
            "audits_overdue": person.is_superuser and schedule.is_overdue(),
            "release_stopped": ReleaseSwitch.objects.exists(),
            "copy_requests": asking.count(),
            "needs_platform": person.is_superuser and not Platform.objects.exists(),
        }
        return super().index(request, context)

    def course(self, request: HttpRequest, pk: int) -> TemplateResponse:
        person = Person.objects.get(pk=request.user.pk or 0)
        course = get_object_or_404(person.courses(), pk=pk)
        imports = Paginator(
            course.imports.select_related("assignment", "imported_by"), IMPORTS_PER_PAGE
        )
        return self._page(
            request,
            "review/course.html",
            title=course.title,
            board=boards.of_courses(person, [course])[0],
            page=imports.get_page(request.GET.get("page")),
        )

    def administration(self, request: HttpRequest) -> TemplateResponse:
        """The plain lists of records that the person may open."""
        apps = {app["app_label"]: app for app in self.get_app_list(request)}
        sections = [
            (SECTIONS.get(label, apps[label]["name"]), apps[label]["models"])
            for label in dict.fromkeys([*SECTIONS, *apps])
            if label in apps
        ]
        return self._page(
            request,
            "review/administration.html",
            title="Administration",
            sections=sections,
            release_stopped=ReleaseSwitch.objects.exists(),
        )

    def _page(self, request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
        request.current_app = self.name
        return TemplateResponse(request, template, self.each_context(request) | context)


def _release_switch(request: HttpRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise PermissionDenied
    if "stop" in request.POST:
        ReleaseSwitch.objects.create(stopped_by_id=request.user.pk)
    else:
        ReleaseSwitch.objects.all().delete()
    return redirect("admin:administration")

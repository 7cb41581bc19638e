"""The admin site: who may enter, and what they see first."""

from collections import Counter
from typing import Any

from django.contrib import admin
from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import PermissionDenied
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.views.decorators.http import require_POST

from assessment import heartbeats, overview, reach, trust_gate
from assessment.models import Assignment, Person, Question, ReleaseSwitch
from assessment.models.people import AUTHORING, TEACHING
from lms import reconciling
from lms.models import CopyRequest, Delivery, Platform, ResourceLink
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
        return reach.holds_anywhere(request, TEACHING)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        # These pages import `assessment.admin`, which needs this site to exist already.
        from review.exchange import urls as exchange

        switch = path("release-switch/", require_POST(_release_switch), name="release_switch")
        guarded = [
            URLPattern(url.pattern, self.admin_view(url.callback), name=url.name)
            for url in [switch, *exchange.urlpatterns]
        ]
        return [*guarded, *super().get_urls()]

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        person = Person.objects.get(pk=request.user.pk or 0)
        courses = person.courses()
        among = reach.members(person)
        assignments = Assignment.objects.filter(question__course__in=courses)
        tallies = overview.tallies(assignments, among)
        in_order = assignments.select_related("activity", "question").order_by(
            "activity", "position", "pk"
        )
        sizes = Counter(assignment.activity_id for assignment in in_order)
        authored = set(person.courses(AUTHORING))
        stuck = Delivery.objects.filter(member__in=among, total__isnull=False).exclude(detail="")
        undelivered = dict(stuck.values_list("member__course").annotate(Count("pk")))
        emptied = ResourceLink.objects.filter(
            pk__in=Delivery.objects.filter(status=Delivery.Status.REMOVED).values("link"),
            context__course__in=courses,
        )
        reset = [link for link in emptied if reconciling.looks_reset(link)]
        failed = list(audits.failed_in(courses))
        untrusted = trust_gate.ended_by_upgrade(Question.objects.filter(course__in=courses))
        waiting = Assignment.objects.filter(auto_release=True, question__in=untrusted)
        boards = [
            {
                "course": course,
                "may_author": course in authored,
                "rows": [
                    (assignment, tallies.get(assignment.pk, {}))
                    for assignment in in_order
                    if assignment.question.course_id == course.pk
                ],
                "stuck": undelivered.get(course.pk),
                "reset": [link for link in reset if link.context.course_id == course.pk],
                "failed_audits": [
                    failure for failure in failed if failure.question.course_id == course.pk
                ],
            }
            for course in courses
        ]
        context = {
            "boards": boards,
            "of_several": {activity for activity, size in sizes.items() if size > 1},
            "release_waits": set(waiting.values_list("pk", flat=True)),
            "workers_away": [
                queue for queue, alive in heartbeats.workers_alive().items() if not alive
            ],
            "audits_overdue": person.is_superuser and schedule.is_overdue(),
            "release_stopped": ReleaseSwitch.objects.exists(),
            "copy_requests": CopyRequest.objects.filter(source__in=authored, allowed=False).count(),
            "needs_platform": person.is_superuser and not Platform.objects.exists(),
        }
        return super().index(request, context)


def _release_switch(request: HttpRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise PermissionDenied
    if "stop" in request.POST:
        ReleaseSwitch.objects.create(stopped_by_id=request.user.pk)
    else:
        ReleaseSwitch.objects.all().delete()
    return redirect("admin:index")

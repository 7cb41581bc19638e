from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from assessment import jobs
from assessment.admin.scope import CourseAdmin
from assessment.models import Job
from assessment.models.people import TEACHING


@admin.register(Job)
class JobAdmin(CourseAdmin[Job]):
    course_path = "question__course"
    member_path = "submission__member"
    changed_by = ()
    acted_on_by = TEACHING
    list_display = ["kind", "question", "queue", "status", "attempts", "created_at", "error"]
    list_filter = ["status", "kind"]
    list_select_related = ["question"]
    exclude = ["claim", "state"]
    actions = ["retry"]

    @admin.action(description="Try the failed ones again", permissions=["act"])
    def retry(self, request: HttpRequest, queryset: QuerySet[Job]) -> None:
        self.message_user(request, f"Queued again: {jobs.retry(jobs=queryset)}.")

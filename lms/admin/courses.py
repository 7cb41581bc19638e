"""The teachers' pages on what passes between their courses and the LMS."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.safestring import SafeString

from assessment.admin.scope import CourseAdmin, OwnFilter, person_of
from assessment.models.people import AUTHORING
from lms import links, passback
from lms.models import CopyRequest, Delivery


@admin.register(Delivery)
class DeliveryAdmin(CourseAdmin[Delivery]):
    course_path = "member__course"
    member_path = "member"
    changed_by = ()
    fields = ["member", "link", "total", "status", "detail"]
    list_display = ["member", "link", "total", "status", "detail"]
    list_display_links = None
    list_filter = ["status", ("link__activity", OwnFilter)]
    list_select_related = ["member__person", "link__activity", "total"]
    actions = ["resend", "leave"]

    def get_empty_value_display(self) -> SafeString:
        return SafeString("None yet: only the submission is reported")

    @admin.action(description="Resend, replacing edits made in the LMS", permissions=["act"])
    def resend(self, request: HttpRequest, queryset: QuerySet[Delivery]) -> None:
        count = passback.resend(deliveries=self.reach(request, queryset, AUTHORING))
        self.message_user(request, f"Grades queued for the LMS: {count}.")

    @admin.action(description="Leave as the LMS has it", permissions=["act"])
    def leave(self, request: HttpRequest, queryset: QuerySet[Delivery]) -> None:
        count = passback.leave(deliveries=self.reach(request, queryset, AUTHORING))
        self.message_user(request, f"Grades left as the LMS has them: {count}.")


@admin.register(CopyRequest)
class CopyRequestAdmin(CourseAdmin[CopyRequest]):
    course_path = "source"
    changed_by = ()
    list_display = ["source", "target", "instructors_there", "allowed"]
    list_display_links = None
    actions = ["allow"]
    change_list_template = "lms/copy_requests.html"

    def instructors_there(self, request: CopyRequest) -> str:
        return ", ".join(map(str, request.target.members.filter(role__in=AUTHORING, active=True)))

    @admin.action(description="Let them copy questions, with references", permissions=["act"])
    def allow(self, request: HttpRequest, queryset: QuerySet[CopyRequest]) -> None:
        reachable = self.reach(request, queryset, AUTHORING)
        self.message_user(
            request, f"Allowed: {links.allow_copies(requests=reachable, by=person_of(request))}."
        )

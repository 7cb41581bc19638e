from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from assessment import reach
from assessment.admin.scope import CourseAdmin, OwnFilter, person_of
from assessment.models import CourseGroup
from assessment.models.people import AUTHORING


@admin.register(CourseGroup)
class CourseGroupAdmin(CourseAdmin[CourseGroup]):
    course_path = "course"
    fields = ["course", "name"]
    list_display = ["name", "course"]
    list_filter = [("course", OwnFilter)]
    list_select_related = ["course"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[CourseGroup]:
        return reach.groups(person_of(request))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.holds(request, AUTHORING)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["course"] if obj else []

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        return db_field.formfield(queryset=person_of(request).courses(AUTHORING))

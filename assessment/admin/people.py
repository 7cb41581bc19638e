from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group
from django.http import HttpRequest

from assessment.admin.scope import CourseAdmin, OwnFilter, person_of
from assessment.models import Course, Member, Person, Role

admin.site.unregister(Group)  # rights come from roles in courses


@admin.register(Person)
class PersonAdmin(UserAdmin[Person]):
    list_display = ["__str__", "platform", "is_superuser", "is_active"]
    list_filter = ["is_superuser", "is_active"]
    search_fields = ["name", "username", "subject"]
    ordering = ["name", "username"]
    filter_horizontal = []
    readonly_fields = ["platform", "subject", "last_login"]
    fieldsets = [
        (None, {"fields": ["username", "password", "name", "email"]}),
        ("Rights", {"fields": ["is_active", "is_superuser"]}),
        ("Origin", {"fields": [*readonly_fields]}),
    ]
    add_fieldsets = [(None, {"fields": ["username", "name", "password1", "password2"]})]


@admin.register(Course)
class CoursesAdmin(CourseAdmin[Course]):
    course_path = "pk"
    list_display = ["title", "created_at"]
    search_fields = ["title"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser


@admin.register(Member)
class MemberAdmin(CourseAdmin[Member]):
    course_path = "course"
    list_display = ["person", "course", "role", "active"]
    list_filter = [("course", OwnFilter), "role", "active"]
    list_select_related = ["person", "course"]
    search_fields = ["person__name"]
    raw_id_fields = ["person"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_change_permission(self, request: HttpRequest, obj: Member | None = None) -> bool:
        """An instructor may limit only those who came later, so nobody deposes the first."""
        if obj is None or request.user.is_superuser:
            return super().has_change_permission(request, obj)
        earlier = obj.course.members.filter(person=person_of(request), pk__lt=obj.pk)
        return earlier.exists() and super().has_change_permission(request, obj)

    def get_readonly_fields(self, request: HttpRequest, obj: Member | None = None) -> list[str]:
        if obj is None:
            return []
        return ["course", "person", *([] if request.user.is_superuser else ["role", "active"])]

    def save_model(self, request: HttpRequest, obj: Member, form: Any, change: bool) -> None:
        obj.set_role(Role(obj.role))
        obj.save()

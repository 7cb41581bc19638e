"""Who may see and change a row follows from their role in the row's course."""

from collections.abc import Collection
from typing import Any, TypeVar, cast

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Model, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.text import capfirst

from assessment import reach
from assessment.admin.merging import MergingAdmin
from assessment.models import Person, Role
from assessment.models.people import AUTHORING, TEACHING

M = TypeVar("M", bound=Model)


def person_of(request: HttpRequest) -> Person:
    return cast(Person, request.user)


class OwnFilter(admin.RelatedOnlyFieldListFilter):
    """Offers only what the teacher's own rows point to."""

    def has_output(self) -> bool:
        return True  # the admin ignores a filter with one choice, even when a link sets it


class GroupFilter(admin.RelatedFieldListFilter):
    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> list[Any]:
        return list(reach.groups(person_of(request)).values_list("pk", "name"))


class TitledAdmin(MergingAdmin, admin.ModelAdmin[M]):
    """A list is headed by its name, not by “Select … to change”."""

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        title = capfirst(self.opts.verbose_name_plural)
        return super().changelist_view(request, {"title": title})


class ReadOnlyAdmin(TitledAdmin[M]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False


class CourseAdmin(ReadOnlyAdmin[M]):
    """Teachers see the rows of their own courses. Nothing is added or deleted by default."""

    course_path: str  # the lookup from the model to its course
    member_path = ""  # and to its member, if a row can be about one
    changed_by: Collection[Role] = AUTHORING  # with no role, not even an administrator may
    acted_on_by: Collection[Role] = AUTHORING  # for an action with `permissions=["act"]`

    def get_queryset(self, request: HttpRequest) -> QuerySet[M]:
        return self.reach(request, super().get_queryset(request), TEACHING)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.holds(request, TEACHING)

    def has_view_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return self.holds(request, TEACHING, obj)

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return self.holds(request, self.changed_by, obj)

    def has_act_permission(self, request: HttpRequest) -> bool:
        return self.holds(request, self.acted_on_by)

    def holds(self, request: HttpRequest, roles: Collection[Role], obj: M | None = None) -> bool:
        if not (roles and request.user.is_authenticated):
            return False
        if obj is None:
            return reach.holds_anywhere(request, roles)
        return self.reach(request, self.model._default_manager.filter(pk=obj.pk), roles).exists()

    def find(self, request: HttpRequest, object_id: str, *, to_change: bool = False) -> M:
        found = self.get_object(request, object_id)
        if found is None:
            raise Http404
        if to_change and not self.has_change_permission(request, found):
            raise PermissionDenied
        return found

    def page(self, request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
        request.current_app = self.admin_site.name
        shared = self.admin_site.each_context(request) | {"opts": self.opts}
        return TemplateResponse(request, template, shared | context)

    def reach(
        self, request: HttpRequest, rows: QuerySet[M], roles: Collection[Role]
    ) -> QuerySet[M]:
        person = person_of(request)
        if self.member_path:
            about_nobody = Q(**{f"{self.member_path}__isnull": True})
            rows = rows.filter(
                about_nobody | Q(**{f"{self.member_path}__in": reach.members(person)})
            )
        return rows.filter(**{f"{self.course_path}__in": person.courses(roles)})

from typing import Any, cast

from django import forms
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, AdminUserCreationForm, UserChangeForm
from django.contrib.auth.models import Group
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.http import HttpRequest

from assessment import administrators
from assessment.admin.merging import MergingAdmin
from assessment.admin.scope import CourseAdmin, GroupFilter, OwnFilter, person_of
from assessment.models import Course, CourseGroup, Member, Person, Role
from assessment.models.people import ERASED, TEACHING

admin.site.unregister(Group)  # rights come from roles in courses

LAST_ADMINISTRATOR = "This is the last administrator. Make somebody else an administrator first."


class PersonForm(UserChangeForm[Person]):
    def clean(self) -> dict[str, Any]:
        """The admin validates and saves in one transaction, so the lock lasts until the save."""
        super().clean()
        if administrators.lock(also=self.instance).platform == ERASED:
            raise ValidationError("This person has been erased.")
        stays = self.cleaned_data.get("is_active") and self.cleaned_data.get("is_superuser")
        if not stays and administrators.is_last(self.instance):
            raise ValidationError(LAST_ADMINISTRATOR)
        return self.cleaned_data


class NewPersonForm(AdminUserCreationForm[Person]):
    course = forms.ModelChoiceField(
        Course.objects.all(),
        required=False,
        help_text="A teacher needs a course to sign in. Add further courses under Members.",
    )
    role = forms.ChoiceField(
        choices=[(role.value, role.label) for role in (*TEACHING, Role.STUDENT)],
        initial=Role.INSTRUCTOR,
        required=False,
    )


class PersonChoice(forms.ModelChoiceField[Person]):
    def label_from_instance(self, obj: Person) -> str:
        """Enough to tell namesakes apart. Only a local account's username means anything."""
        detail = obj.email if obj.platform else obj.username
        return f"{obj} ({detail})" if detail and detail != str(obj) else str(obj)


class PasswordForm(AdminPasswordChangeForm):
    def clean(self) -> dict[str, Any]:
        super().clean()
        person = cast(Person, self.user)
        if not self.cleaned_data["set_usable_password"] and administrators.is_last(person):
            self.add_error("usable_password", LAST_ADMINISTRATOR)
        return self.cleaned_data


@admin.register(Person)
class PersonAdmin(MergingAdmin, UserAdmin[Person]):
    form = PersonForm
    add_form = NewPersonForm
    change_password_form = PasswordForm
    list_display = ["__str__", "platform", "is_superuser", "is_active"]
    list_filter = ["is_superuser", "is_active"]
    search_fields = ["name", "username", "email", "subject", "student_id"]
    ordering = ["name", "username"]
    filter_horizontal = []
    readonly_fields = ["platform", "subject", "last_login"]
    fieldsets = [
        (None, {"fields": ["username", "password", "name", "email"]}),
        ("Rights", {"fields": ["is_active", "is_superuser"]}),
        ("Origin", {"fields": [*readonly_fields]}),
    ]
    add_fieldsets = [
        (None, {"fields": ["username", "name", "email", "password1", "password2"]}),
        ("Course", {"fields": ["course", "role"]}),
    ]

    def save_model(self, request: HttpRequest, obj: Person, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if course := form.cleaned_data.get("course"):
            role = form.cleaned_data["role"] or Role.INSTRUCTOR
            Member.objects.create(course=course, person=obj, role=role)

    def has_change_permission(self, request: HttpRequest, obj: Person | None = None) -> bool:
        is_erased = obj is not None and obj.platform == ERASED
        return not is_erased and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Person | None = None) -> bool:
        """An administrator first gives up the right, which the last one cannot."""
        is_kept = obj is not None and (obj.is_superuser or obj.platform == ERASED)
        return not is_kept and super().has_delete_permission(request, obj)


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
    member_path = "pk"
    list_display = ["person", "course", "role", "active"]
    list_filter = [("course", OwnFilter), "role", "active", ("groups", GroupFilter)]
    list_select_related = ["person", "course"]
    search_fields = ["person__name"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_change_permission(self, request: HttpRequest, obj: Member | None = None) -> bool:
        """An instructor may limit only those who came later, so nobody deposes the first."""
        if obj is not None and obj.person.platform == ERASED:
            return False
        if obj is None or request.user.is_superuser:
            return super().has_change_permission(request, obj)
        earlier = obj.course.members.filter(person=person_of(request), pk__lt=obj.pk)
        may_change = obj.role == Role.STUDENT or earlier.exists()
        return may_change and super().has_change_permission(request, obj)

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "person":
            # A campus has too many students for a list, and they join through the LMS.
            teachers = Member.objects.filter(role__in=TEACHING).values("person")
            listed = Person.objects.filter(Q(platform="") | Q(pk__in=teachers))
            kwargs["queryset"] = listed.exclude(platform=ERASED).order_by("name", "username")
            kwargs["form_class"] = PersonChoice
            kwargs["help_text"] = "Accounts made on this site, and teachers from the LMS."
        return super().formfield_for_foreignkey(db_field, request, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: Member | None = None) -> list[str]:
        if obj is None:
            return []
        return ["course", "person", *([] if request.user.is_superuser else ["role", "active"])]

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, *args, **kwargs)
        if "groups" in form.base_fields:
            form.base_fields["groups"] = forms.ModelMultipleChoiceField(
                CourseGroup.objects.filter(course=obj.course if obj else None),
                required=False,
                widget=forms.CheckboxSelectMultiple,
                help_text="Those that come from the LMS are set again at each launch.",
            )
        return form

    def save_model(self, request: HttpRequest, obj: Member, form: Any, change: bool) -> None:
        obj.set_role(Role(obj.role))
        obj.save()

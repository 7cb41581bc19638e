"""The administrator's pages: platforms, Gradeloop's keys and failed launches."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import models
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string

from assessment.admin.scope import ReadOnlyAdmin, TitledAdmin
from lms import claims, keys, registration, tool
from lms.models import FailedLaunch, Platform, Registration, ToolKey

WIDGETS: Any = {models.TextField: {"widget": forms.Textarea({"rows": 2, "class": "vTextField"})}}


class RegistrationInline(admin.StackedInline[Registration, Platform]):
    model = Registration
    extra = 0
    formfield_overrides = WIDGETS


class PlatformForm(forms.ModelForm[Platform]):
    invite = forms.BooleanField(label="Make a new registration link", required=False)


@admin.register(Platform)
class PlatformAdmin(TitledAdmin[Platform]):
    form = PlatformForm
    formfield_overrides = WIDGETS
    list_display = ["name", "addresses", "active"]
    readonly_fields = ["for_the_lms"]
    inlines = [RegistrationInline]

    def get_fields(self, request: HttpRequest, obj: Platform | None = None) -> Any:
        asked = ["name", "addresses", "allowed_hosts"]
        return [*asked, "active", "for_the_lms", "invite"] if obj else asked

    @admin.display(description="What the LMS needs")
    def for_the_lms(self, platform: Platform) -> str:
        context = {name: tool.url(name) for name in ("login", "launch", "jwks", "canvas_json")}
        more = {"link": registration.invitation_link(platform), "custom": claims.CUSTOM_PARAMETERS}
        return render_to_string("lms/addresses.html", {**context, **more, "platform": platform})

    def save_model(self, request: HttpRequest, obj: Platform, form: Any, change: bool) -> None:
        obj.save()
        if form.cleaned_data.get("invite") or not change:
            registration.invite(platform=obj)

    def response_post_save_add(self, request: HttpRequest, obj: Platform) -> Any:
        return redirect("admin:lms_platform_change", obj.pk)

    response_post_save_change = response_post_save_add


@admin.register(ToolKey)
class ToolKeyAdmin(ReadOnlyAdmin[ToolKey]):
    list_display = ["kid", "signs_from", "published_until"]
    list_display_links = None
    exclude = ["private_pem"]
    change_list_template = "lms/keys.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[ToolKey]:
        return keys.published()

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if "rotate" in request.POST and request.user.is_superuser:
            keys.rotate(at_once=request.POST["rotate"] == "at_once")
            messages.success(request, "A new key is published.")
            return redirect(request.path)
        return super().changelist_view(request)


@admin.register(FailedLaunch)
class FailedLaunchAdmin(ReadOnlyAdmin[FailedLaunch]):
    list_display = ["cause", "platform", "created_at"]
    list_display_links = None
    list_select_related = ["registration__platform"]
    actions = ["allow_deployment"]

    @admin.display(ordering="registration__platform")
    def platform(self, launch: FailedLaunch) -> Platform | None:
        return launch.registration.platform if launch.registration else None

    @admin.action(description="Allow the deployments of these launches")
    def allow_deployment(self, request: HttpRequest, queryset: QuerySet[FailedLaunch]) -> None:
        pairs = set(queryset.exclude(deployment="").values_list("registration", "deployment"))
        for registration_id, deployment in pairs:
            found = Registration.objects.get(pk=registration_id)
            found.deployments = "\n".join(dict.fromkeys([*found.deployment_ids, deployment]))
            found.save(update_fields=["deployments"])
        self.message_user(request, f"Deployments allowed: {len(pairs)}.")

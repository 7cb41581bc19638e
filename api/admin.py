"""The page on which teachers make and revoke their tokens."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.views.decorators.debug import sensitive_variables
from django.views.decorators.http import require_POST

from api import tokens
from api.models import Token
from assessment.admin.scope import person_of
from scoring.errors import InputError

ENDED_SHOWN = 5


class TokenForm(forms.Form):
    name = forms.CharField(max_length=100, help_text="The program that will use it.")
    access = forms.ChoiceField(choices=[("read", "Read only"), ("write", "Read and write")])
    days = forms.TypedChoiceField(
        label="Expires after",
        coerce=int,
        initial=90,
        choices=[(7, "A week"), (90, "90 days"), (365, "A year")],
    )


@admin.register(Token)
class TokenAdmin(admin.ModelAdmin[Token]):
    def get_queryset(self, request: HttpRequest) -> QuerySet[Token]:
        person = person_of(request)
        return Token.objects.all() if person.is_superuser else person.api_tokens.all()

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.admin_site.has_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Token | None = None) -> bool:
        return self.admin_site.has_permission(request)

    def get_urls(self) -> list[URLPattern]:
        guard = self.admin_site.admin_view
        return [
            path("", guard(self.changelist_view), name="api_token_changelist"),
            path(
                "<int:pk>/revoke/", guard(require_POST(self.revoke_view)), name="api_token_revoke"
            ),
        ]

    @sensitive_variables()
    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """The secret is in the reply to the POST itself: a redirect would have to store it."""
        person, secret = person_of(request), ""
        form = TokenForm(request.POST if request.method == "POST" else None, label_suffix="")
        if form.is_valid():
            typed = form.cleaned_data
            try:
                secret = tokens.issue(
                    owner=person,
                    name=typed["name"],
                    days=typed["days"],
                    may_write=typed["access"] == "write",
                )
                form = TokenForm(label_suffix="")
            except InputError as error:
                form.add_error(None, str(error))
        live = (self.get_queryset(request) & tokens.live()).select_related("owner")
        context = {
            "title": "API tokens",
            "form": form,
            "secret": secret,
            "tokens": live.filter(owner=person),
            "ended": person.api_tokens.exclude(pk__in=tokens.live())[:ENDED_SHOWN],
            "others": live.exclude(owner=person).order_by("owner__name", "pk"),
        }
        return render(request, "api/tokens.html", self.admin_site.each_context(request) | context)

    def revoke_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        token = get_object_or_404(self.get_queryset(request), pk=pk)
        tokens.revoke(token=token)
        messages.success(request, f"“{token}” is revoked.")
        return redirect("admin:api_token_changelist")

"""A link, printed on the server's console, that creates the first administrator."""

from django import forms
from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.forms import BaseUserCreationForm
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from assessment import administrators
from assessment.models import Person
from operations.backup import sequences


class AdministratorForm(BaseUserCreationForm[Person]):
    email = forms.EmailField(
        label="Email address",
        help_text="Audit reports go here, such as word that a grader can be tricked.",
        widget=forms.EmailInput({"autocomplete": "email"}),
    )

    class Meta:
        model = Person
        fields = ["username", "name", "email"]


def is_needed() -> bool:
    return not administrators.active().exists()


def link() -> str:
    return settings.SITE_URL + reverse("setup", args=[_code()])


@transaction.atomic
def setup(request: HttpRequest, code: str) -> HttpResponse:
    if not (is_needed() and constant_time_compare(code, _code())):
        message = (
            "Use the link that “gradeloop serve” printed last. It works until the site has an "
            "administrator; after that, sign in."
        )
        context = {"heading": "This link does not work", "message": message}
        return render(request, "site/notice.html", context, status=404)
    form = AdministratorForm(request.POST or None, label_suffix="")
    if form.is_valid():
        form.instance.is_superuser = True
        login(request, form.save(), settings.ACCOUNT_BACKEND)
        return redirect("admin:index")
    return render(request, "site/setup.html", {"form": form})


def _code() -> str:
    """No id is given out twice, so the account that a link creates ends that link for good."""
    last_person = str(sequences.last_id(Person))
    return salted_hmac("first administrator", last_person, algorithm="sha256").hexdigest()[:32]

"""What pages call while somebody types: previews of prompts and formulas, and picture uploads.

The pages may be in a frame with no cookie, so each carries a signed pass and sends it in a header.
"""

import functools
from collections.abc import Callable
from datetime import timedelta

from django.core import signing
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from assessment import prompts
from assessment.models import Person
from assessment.models.people import AUTHORING
from scoring.errors import InputError
from scoring.formats.pictures import MAX_UPLOAD_BYTES, read_picture
from scoring.formatting import markdown
from scoring.formatting.formulas import formulas_in, with_formulas
from scoring.text import MAX_ANSWER_LENGTH

PASS_LIFETIME = timedelta(hours=12)
TOO_LONG = f"The text is over the limit of {MAX_ANSWER_LENGTH:,} characters."
_AUTHOR, _TYPIST = "assessment.previews.author", "assessment.previews.typist"

View = Callable[[HttpRequest], HttpResponse]


def author_pass(person: Person) -> str:
    return signing.dumps(person.pk, salt=_AUTHOR)


def typist_pass() -> str:
    """It names nobody, since all that it gets is the sender's own text."""
    return signing.dumps("", salt=_TYPIST)


def _call(view: View) -> View:
    """The pass is the only credential, and no browser sends it unasked: CSRF cannot apply."""

    @csrf_exempt
    @never_cache
    @require_POST
    @functools.wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        try:
            return view(request)
        except signing.BadSignature:
            return JsonResponse({"error": "This page has expired. Open it again."}, status=401)
        except InputError as error:
            return JsonResponse({"error": str(error)}, status=400)
        except RequestDataTooBig:
            return JsonResponse({"error": TOO_LONG}, status=413)

    return guarded


def _for_authors(view: View) -> View:
    @functools.wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        person = Person.objects.filter(pk=_passed(request, _AUTHOR), is_active=True).first()
        if not (person and (person.is_superuser or person.courses(AUTHORING).exists())):
            return JsonResponse({"error": "Only an instructor can write a prompt."}, status=403)
        return view(request)

    return _call(guarded)


@_call
def formulas(request: HttpRequest) -> HttpResponse:
    _passed(request, _TYPIST)
    text = _text(request)
    found = formulas_in(text)
    unreadable = not all(formula.is_readable for formula in found)
    return JsonResponse({"html": with_formulas(text) if found else "", "unreadable": unreadable})


@_for_authors
def prompt(request: HttpRequest) -> HttpResponse:
    source = _text(request).strip()
    warnings = [
        f"The formula {formula.typed[:80]} cannot be read, so it is shown as typed."
        for formula in markdown.formulas_of(source)
        if not formula.is_readable
    ]
    context = {
        "html": prompts.as_html(source),
        "warnings": [*prompts.picture_faults(source), *warnings[:5]],
    }
    return JsonResponse({"html": render_to_string("assessment/prompt_preview.html", context)})


@_for_authors
def picture(request: HttpRequest) -> HttpResponse:
    if not (file := request.FILES.get("file")):
        raise InputError("Choose a picture first.")
    try:
        read = read_picture(file.read(MAX_UPLOAD_BYTES + 1))
    except InputError as error:
        raise InputError(f"{file.name} was not added. {error}") from error
    prompts.store_pictures(uploaded=[read])
    return JsonResponse({"address": read.address})


def _passed(request: HttpRequest, salt: str) -> int | str:
    signed = request.headers.get("Authorization", "").removeprefix("Bearer ")
    return signing.loads(signed, salt=salt, max_age=PASS_LIFETIME)


def _text(request: HttpRequest) -> str:
    text = request.POST.get("text", "")
    if len(text) > MAX_ANSWER_LENGTH:
        raise InputError(TOO_LONG)
    return text


app_name = "previews"
urlpatterns = [
    path("formulas", formulas, name="formulas"),
    path("prompt", prompt, name="prompt"),
    path("picture", picture, name="picture"),
]

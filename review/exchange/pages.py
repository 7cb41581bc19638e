"""What the import and export pages share: who may open them, and how they answer."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from assessment.admin.scope import person_of
from assessment.models import Assignment, Course
from assessment.models.people import AUTHORING
from review.exchange import parcel
from scoring.errors import InputError


def own_course(request: HttpRequest, pk: int) -> Course:
    """An assistant is refused. To anybody else, the course does not exist."""
    course = get_object_or_404(person_of(request).courses(), pk=pk)
    if not person_of(request).courses(AUTHORING).filter(pk=pk).exists():
        raise PermissionDenied
    return course


def own_assignment(request: HttpRequest, pk: int) -> Assignment:
    assignment = get_object_or_404(Assignment.objects.select_related("question__course"), pk=pk)
    own_course(request, assignment.question.course_id)
    return assignment


def page(request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
    request.current_app = admin.site.name
    return TemplateResponse(request, template, admin.site.each_context(request) | context)


def import_page(
    request: HttpRequest,
    template: str,
    upload: type[forms.Form],
    *,
    on_file: Callable[..., HttpResponse],
    on_parcel: Callable[[Any], HttpResponse],
    **context: Any,
) -> HttpResponse:
    """`on_file` takes the upload's fields, and `on_parcel` what a preview sent back.

    A fault in either leads back to the upload.
    """
    form, fault = upload(), None
    try:
        if parcel.FIELD in request.POST:
            return on_parcel(parcel.unpack(request))
        if request.method == "POST" and (form := upload(request.POST, request.FILES)).is_valid():
            return on_file(**form.cleaned_data)
    except InputError as error:
        fault = str(error).rstrip(".")
    return page(request, template, form=form, fault=fault, **context)


def say_imported(request: HttpRequest, course: Course, text: str) -> None:
    """With the way back, for a teacher who sees at once that it was the wrong file."""
    newest = course.imports.filter(imported_by=person_of(request)).latest("pk")
    url = reverse("removal:import", args=[newest.pk])
    messages.success(request, format_html('{} <a href="{}">Undo this import</a>', text, url))


def download(data: bytes, content_type: str, *, title: str, kind: str) -> HttpResponse:
    name = f"{slugify(title, allow_unicode=True)}.{kind}"
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(data, content_type, headers={"Content-Disposition": disposition})

"""What the import and export pages share: who may open them, and how they answer."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from assessment.admin.scope import person_of
from assessment.models import Assignment, Course
from assessment.models.people import AUTHORING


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


def download(data: bytes, content_type: str, *, title: str, kind: str) -> HttpResponse:
    name = f"{slugify(title, allow_unicode=True)}.{kind}"
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(data, content_type, headers={"Content-Disposition": disposition})

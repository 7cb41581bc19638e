"""The two routes that describe the API. They only read, so an admin session opens them too."""

from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.utils import extend_schema
from rest_framework.authentication import SessionAuthentication
from rest_framework.request import Request
from rest_framework.response import Response

from api import access, inputs, reference, schema
from api.views import Guarded


class SchemaView(Guarded):
    authentication_classes = [access.BearerToken, SessionAuthentication]

    @extend_schema(exclude=True)
    def get(self, request: Request) -> Response:
        return Response(schema.document())


@admin.site.admin_view
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    context = {
        "title": "API reference",
        "address": settings.SITE_URL,
        "rate": settings.API_REQUESTS_PER_MINUTE,
        "max_bytes": inputs.MAX_BODY_BYTES,
        "resources": reference.operations(schema.document()),
        "records": reference.records(schema.document()),
    }
    return render(request, "api/reference.html", admin.site.each_context(request) | context)

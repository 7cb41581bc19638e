"""Narrowing a list, and cutting it into pages."""

import re
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request

from api.inputs import Id, Input

PAGE_SIZE = 50
MAX_PAGE_SIZE = 200
ID_PATTERN = "[0-9]{1,18}"


class Filters(Input):
    """A list's query string. Any further field's `source` is the lookup that it filters by."""

    cursor = serializers.CharField(
        required=False, help_text="Follow `next` or `previous`, which set this."
    )
    page_size = serializers.IntegerField(min_value=1, max_value=MAX_PAGE_SIZE, default=PAGE_SIZE)

    @classmethod
    def lookups(cls, request: Request) -> dict[str, Any]:
        sent = request.query_params
        if repeated := [name for name, values in sent.lists() if len(values) > 1]:
            raise ValidationError({repeated[0][:100]: "Give this once."})
        asked = cls.read(sent.dict())
        return {name: value for name, value in asked.items() if name not in Filters().fields}


def by_id(lookup: str) -> Id:
    return Id(source=f"{lookup}__pk", required=False)


class Pages(CursorPagination):
    """Oldest first. Unlike page numbers, a cursor skips no row when others leave the list."""

    ordering = "pk"
    page_size = PAGE_SIZE
    page_size_query_param = "page_size"
    max_page_size = MAX_PAGE_SIZE

    def decode_cursor(self, request: Request) -> Cursor | None:
        cursor = super().decode_cursor(request)
        position = cursor.position if cursor else None
        if position is not None and not re.fullmatch(ID_PATTERN, str(position)):
            raise ValidationError({"cursor": "Follow the links of a page as they are."})
        return cursor

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        """DRF's own says `nullable`, which OpenAPI 3.1 does not know."""
        link = {"type": ["string", "null"], "format": "uri"}
        properties = {"next": link, "previous": link, "results": schema}
        return {"type": "object", "required": list(properties), "properties": properties}

"""Reading what a client sends: strictly, since a mistyped name would otherwise pass unnoticed."""

import re
from collections.abc import Mapping
from typing import IO, Any, TypeVar

from django.db.models import Model, QuerySet
from rest_framework import serializers
from rest_framework.exceptions import ParseError, ValidationError
from rest_framework.parsers import JSONParser

M = TypeVar("M", bound=Model)

MAX_BODY_BYTES = 2**20  # the longest answer fits, even with every character escaped
MAX_ID = 2**63 - 1
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")  # PostgreSQL takes neither, in text or in JSON


class ObjectParser(JSONParser):
    """One JSON object, all of whose text the database can hold."""

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        try:
            parsed = super().parse(stream, media_type, parser_context)
            _check_text(parsed)
        except RecursionError:
            raise ParseError("The body is nested too deeply.") from None
        if not isinstance(parsed, dict):
            raise ParseError("The body must be a JSON object.")
        return parsed


class Id(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=1, max_value=MAX_ID, **options)


class Input(serializers.Serializer[Any]):
    @classmethod
    def read(cls, sent: Any) -> dict[str, Any]:
        serializer = cls(data=sent)
        if unknown := sorted(set(sent) - set(serializer.fields)):
            known = ", ".join(serializer.fields)
            raise ValidationError({unknown[0][:100]: f"Unknown name. These are known: {known}."})
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)


def named(rows: QuerySet[M], sent: Mapping[str, Any], field: str) -> M:
    """The row whose id a field holds. Another course's row reads exactly like a missing one.

    Raises `ValidationError` if the field names none of the rows.
    """
    if (row := rows.filter(pk=sent[field]).first()) is None:
        raise ValidationError({field: f"Your courses have no such {field}."})
    return row


def _check_text(value: object) -> None:
    if isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_text(part)
    elif isinstance(value, str) and _UNSTORABLE.search(value):
        raise ParseError("The body holds a NUL character or half of a surrogate pair.")

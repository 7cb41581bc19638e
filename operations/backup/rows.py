"""A table's rows as lines of JSON that mean the same in every database.

Django's own serializers cut times to milliseconds, take JSON's null for SQL's, and save row by row.
"""

import base64
import json
from collections.abc import Callable, Iterable, Iterator
from datetime import date, time, timedelta
from itertools import islice
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.functions import Cast
from django.utils.duration import duration_iso_string

BATCH = 500  # an answer can have 30,000 characters

# The database takes these as JSON gives them. A JSON field travels as its text.
_PLAIN = (
    *(models.IntegerField, models.FloatField, models.BooleanField),
    *(models.CharField, models.TextField, models.FileField, models.JSONField),
)


def fields_of(model: type[models.Model]) -> dict[str, models.Field[Any, Any]]:
    """By column."""
    fields = model._meta.local_concrete_fields
    return {str(field.column): field for field in fields if not field.generated}


def dump(model: type[models.Model]) -> Iterator[list[str]]:
    """Batches of lines, each a list of one row's values."""
    values = [
        Cast(field.name, models.TextField()) if isinstance(field, models.JSONField) else field.name
        for field in fields_of(model).values()
    ]
    ordered = model._base_manager.order_by(model._meta.pk.attname)
    rows = ordered.values_list(*values).iterator(BATCH)
    encode = json.JSONEncoder(default=_as_text, ensure_ascii=False, separators=(",", ":")).encode
    while batch := [f"{encode(row)}\n" for row in islice(rows, BATCH)]:
        yield batch


def load(model: type[models.Model], columns: list[str], lines: Iterable[bytes]) -> None:
    """Past the ORM, which would set `auto_now` fields afresh."""
    connection, fields = connections[DEFAULT_DB_ALIAS], fields_of(model)
    readers = {place: read for place, name in enumerate(columns) if (read := _reader(fields[name]))}

    def parse(line: bytes) -> list[Any]:
        row: list[Any] = json.loads(line)
        for place, read in readers.items():
            row[place] = read(row[place])
        return row

    quote = connection.ops.quote_name
    target = f"{quote(model._meta.db_table)} ({', '.join(map(quote, columns))})"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with connection.wrap_database_errors, cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for line in lines:
                    copy.write_row(parse(line))
        else:
            places = ", ".join(["%s"] * len(columns))
            parsed = map(parse, lines)
            while batch := list(islice(parsed, BATCH)):
                cursor.executemany(f"INSERT INTO {target} VALUES ({places})", batch)


def _as_text(value: object) -> str:
    """In the form that the field's `to_python` reads."""
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    if isinstance(value, date | time):
        return value.isoformat()
    return duration_iso_string(value) if isinstance(value, timedelta) else str(value)


def _reader(field: models.Field[Any, Any]) -> Callable[[object], object] | None:
    if isinstance(field, models.ForeignKey):
        return _reader(field.target_field)
    if isinstance(field, _PLAIN):
        return None
    connection = connections[DEFAULT_DB_ALIAS]
    return lambda value: field.get_db_prep_save(field.to_python(value), connection)

"""Deletes rows with all that depends on them. It follows the models' relations, so a new table
needs no mention here.
"""

from collections.abc import Collection
from typing import Any

from django.db import models
from django.db.models import QuerySet

from privacy import files

_DEPENDS = (models.CASCADE, models.PROTECT, models.RESTRICT)


def remove(model: type[models.Model], ids: Collection[int]) -> None:
    """Protected rows go too. So check first, under a lock, that none of them has to stay."""
    _remove(model._base_manager.filter(pk__in=ids))


def _remove(rows: QuerySet[Any]) -> None:
    if not rows.exists():
        return
    for field in rows.model._meta.get_fields(include_hidden=True):
        if isinstance(field, models.ManyToOneRel) and field.on_delete in _DEPENDS:
            dependents: Any = field.related_model
            _remove(dependents._base_manager.filter(**{f"{field.field.name}__in": rows}))
        elif isinstance(field, models.FileField):
            files.doom(filter(None, rows.values_list(field.name, flat=True)))
    rows.delete()

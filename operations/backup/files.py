"""The trained models that rows name, between Django's storage and an archive."""

import contextlib
from collections.abc import Iterator

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import models

from assessment import model_files
from operations.backup.archive import FILES, Archive
from operations.backup.schema import Models
from scoring.errors import ModelError


def pack(archive: Archive, tables: Models) -> list[str]:
    """Returns what was wrong with each file that is left out."""
    names: set[str] = set()
    for model, field in _fields(tables):
        names.update(filter(None, model._base_manager.values_list(field, flat=True).iterator()))
    faults = []
    for name in sorted(names):
        try:
            data = model_files.read(name)
        except ModelError as error:
            archive.manifest.left_out.append(name)
            faults.append(str(error))
        else:
            archive.add(FILES + name, [data])
    return faults


@contextlib.contextmanager
def unpacked(archive: Archive) -> Iterator[None]:
    """If the block fails, the files that were new to the storage go again."""
    with contextlib.ExitStack() as undo:
        for name in archive.files:
            data = archive.read(FILES + name)
            if not default_storage.exists(name):
                undo.callback(default_storage.delete, name)
            elif _stored(name) == data:  # as when a site changes its database and keeps its home
                continue
            else:
                default_storage.delete(name)
            default_storage.save(name, ContentFile(data))
        yield
        undo.pop_all()


def forget_lost(archive: Archive, tables: Models) -> list[str]:
    """A row whose file is lost becomes like one whose file was dropped. Returns the files."""
    lost = [name for name in archive.manifest.left_out if _stored(name) is None]
    for model, field in _fields(tables):
        model._base_manager.filter(**{f"{field}__in": lost}).update(**{field: ""})
    return lost


def _stored(name: str) -> bytes | None:
    try:
        return model_files.read(name)
    except ModelError:
        return None


def _fields(tables: Models) -> Iterator[tuple[type[models.Model], str]]:
    for model in tables.values():
        for field in model._meta.local_concrete_fields:
            if isinstance(field, models.FileField):
                yield model, field.name

"""Trained graders and policies in Django's storage, each under a name that holds its checksum."""

import contextlib
import hashlib
import os
import secrets
from collections.abc import Collection, Iterator
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone

from scoring.errors import ModelError

BEING_WRITTEN = timedelta(minutes=10)
# An empty folder in the storage. It tells the real one from a mount point whose disk is away.
LANDMARK = "in-use"


def save(folder: str, data: bytes) -> str:
    """The file's name, which is never used again."""
    name = f"{folder}/{secrets.token_hex(8)}{_ending(data)}"
    _set_landmark()
    return default_storage.save(name, ContentFile(data))


def make_folder() -> None:
    """For a site on one machine. There, a storage folder that is missing is no mount point."""
    if not os.path.lexists(settings.MEDIA_ROOT):
        _set_landmark()
    mark_if_mounted()


def mark_if_mounted() -> None:
    """Release 0.1 left no landmark."""
    if default_storage.exists("graders"):
        _set_landmark()


def read(name: str) -> bytes:
    """A flipped bit leaves a file that still loads, and would grade wrongly.

    Raises `ModelError` if the file cannot be read, or fails its checksum.
    """
    try:
        with default_storage.open(name) as file:
            data: bytes = file.read()
    except OSError as error:
        raise ModelError(f"{name}: the file cannot be read ({error.strerror})") from error
    if not name.endswith(_ending(data)):
        raise ModelError(f"{name}: the file is damaged")
    return data


def is_lost(name: str) -> bool:
    """Whether it is gone for good. A disk that fails, or is not mounted, may yet have it."""
    try:
        return not (name and read(name))
    except ModelError as error:
        is_gone = isinstance(error.__cause__, FileNotFoundError)
        is_mounted = any(map(default_storage.exists, [LANDMARK, name.partition("/")[0]]))
        return not error.__cause__ or (is_gone and is_mounted)


def strays(folder: str, needed: Collection[str]) -> Iterator[str]:
    """The folder's other files, except those too new for their row to have been committed."""
    for name in default_storage.listdir(folder)[1] if default_storage.exists(folder) else ():
        if (path := f"{folder}/{name}") not in needed:
            with contextlib.suppress(FileNotFoundError):
                if default_storage.get_modified_time(path) < timezone.now() - BEING_WRITTEN:
                    yield path


def _set_landmark() -> None:
    with contextlib.suppress(OSError):  # the doctor reports a storage that takes no writes
        Path(settings.MEDIA_ROOT, LANDMARK).mkdir(parents=True, exist_ok=True)


def _ending(data: bytes) -> str:
    return f"-{hashlib.sha256(data).hexdigest()[:32]}.safetensors"

"""Trained graders and policies in Django's storage, each under a name that holds its checksum."""

import contextlib
import hashlib
import secrets
from collections.abc import Collection, Iterator
from datetime import timedelta

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone

from scoring.errors import ModelError

BEING_WRITTEN = timedelta(minutes=10)


def save(folder: str, data: bytes) -> str:
    """The file's name, which is never used again."""
    name = f"{folder}/{secrets.token_hex(8)}{_ending(data)}"
    return default_storage.save(name, ContentFile(data))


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
        return not error.__cause__ or (is_gone and default_storage.exists(name.partition("/")[0]))


def strays(folder: str, needed: Collection[str]) -> Iterator[str]:
    """The folder's other files, except those too new for their row to have been committed."""
    for name in default_storage.listdir(folder)[1] if default_storage.exists(folder) else ():
        if (path := f"{folder}/{name}") not in needed:
            with contextlib.suppress(FileNotFoundError):
                if default_storage.get_modified_time(path) < timezone.now() - BEING_WRITTEN:
                    yield path


def _ending(data: bytes) -> str:
    return f"-{hashlib.sha256(data).hexdigest()[:32]}.safetensors"

"""Who has been erased, kept outside the database so that restoring a backup can erase them again.

A tombstone is an empty file. Its name recognises one row of one site, and says nothing of whose
row that was. The erased row keeps the name too, in place of its username.

`operations.backup.withdrawals` keeps its own tombstones here, whose names end with a time.
"""

import contextlib
import hashlib
import re
from collections.abc import Iterable
from datetime import UTC
from pathlib import Path

from django.conf import settings

from assessment.models import Person
from assessment.models.people import ERASED

FOLDER = "erased"
OF_ERASURE = "erased-"
_NAME = re.compile(rf"{OF_ERASURE}[0-9a-f]{{32}}|[a-z]+-[0-9a-f]{{32}}-[0-9]{{1,20}}")


def name_for(person: Person) -> str:
    """Another site has the same ids, but not with the same microsecond of creation."""
    if person.platform == ERASED:
        return person.username
    row = f"{person.pk} {person.date_joined.astimezone(UTC).isoformat()}"
    return f"{OF_ERASURE}{hashlib.sha256(row.encode()).hexdigest()[:32]}"


def folder() -> Path:
    """Among the model files, since every machine of a site shares those."""
    return Path(settings.MEDIA_ROOT, FOLDER)


def read(place: Path) -> set[str]:
    """Raises `OSError` if the folder is there and cannot be read."""
    with contextlib.suppress(FileNotFoundError, NotADirectoryError):
        return {path.name for path in place.iterdir() if _NAME.fullmatch(path.name)}
    return set()


def write(names: Iterable[str]) -> None:
    for name in filter(_NAME.fullmatch, set(names) - read(folder())):
        folder().mkdir(parents=True, exist_ok=True)
        (folder() / name).touch()


def write_missing() -> None:
    write(Person.objects.filter(platform=ERASED).values_list("username", flat=True))

"""Erases again the people whom a backup holds, and who were erased after it was made."""

import contextlib
from collections.abc import Collection, Iterable
from functools import partial
from pathlib import Path

from django.db import transaction

from assessment import administrators
from operations.backup import archive
from privacy import erasure, people, retention, tombstones
from privacy.models import Erasure
from privacy.tally import Tally
from scoring.errors import InputError


def known(backup: Path, manifest: archive.Manifest, named: Iterable[Path]) -> set[str]:
    """The tombstones of this home, the backup's own home, the backups beside it, and `named`.

    Raises `InputError` if something in `named` is neither a home nor a backup.
    """
    found = {*manifest.tombstones, *tombstones.read(tombstones.folder())}
    if manifest.tombstone_folder:
        with contextlib.suppress(OSError):
            found |= tombstones.read(Path(manifest.tombstone_folder))
    for neighbour in filter(Path.is_file, backup.parent.glob(f"*{backup.suffix}")):
        with contextlib.suppress(InputError):
            found.update(archive.manifest_of(neighbour).tombstones)
    for place in named:
        if not place.is_dir():
            found.update(archive.manifest_of(place).tombstones)
        elif (place / "models").is_dir():
            found |= tombstones.read(place / "models" / tombstones.FOLDER)
        else:
            raise InputError(f"{place}: this is not a Gradeloop home, since it has no `models`")
    return found


def repeat(names: Collection[str]) -> list[str]:
    """Returns what the operator should know."""
    transaction.on_commit(partial(tombstones.write, names), robust=True)
    returned = [
        person for person in people.known().iterator() if tombstones.name_for(person) in names
    ]
    if not returned:
        return []
    tally = Tally()
    for start in range(0, len(returned), retention.PEOPLE_AT_ONCE):
        tally.add(erasure.erase_people(returned[start : start + retention.PEOPLE_AT_ONCE]))
    tally.add_to(Erasure(cause=Erasure.Cause.REQUEST))
    notes = [f"People who were erased after the backup, and are erased again: {len(returned):,}."]
    if any(person.is_superuser for person in returned) and not administrators.active().exists():
        notes.append("No administrator is left. `gradeloop createsuperuser` makes one.")
    return notes

"""Erases again the people whom a backup holds, and who were erased after it was made."""

import contextlib
from collections.abc import Collection, Iterable
from functools import partial
from pathlib import Path

from django.db import transaction

from operations.backup import archive
from privacy import returned, tombstones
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
    if count := returned.erase_again(names):
        return [f"People who were erased after the backup, and are erased again: {count:,}."]
    return []

"""The backup file: a zip whose manifest names every member with its checksum."""

import contextlib
import hashlib
import json
import lzma
import os
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from pathlib import Path
from typing import cast

from pydantic import AwareDatetime, BaseModel

from scoring.errors import InputError

FORMAT = 1
PRODUCT = "gradeloop"
MANIFEST, SECRET_KEY, TABLES, FILES = "manifest.json", "secret_key", "tables/", "files/"

_SAFE_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*")
# `zipfile` has no one error for bad bytes. RuntimeError stands for a password.
_UNREADABLE = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError),
    *(EOFError, KeyError, OSError, RuntimeError, ValueError),
)


class Table(BaseModel):
    columns: list[str]
    rows: int
    last_id: int  # ever given out, though its row may be gone


class Manifest(BaseModel):
    product: str = PRODUCT
    format: int = FORMAT
    version: str
    created_at: AwareDatetime
    migrations: list[tuple[str, str]]
    tables: dict[str, Table] = {}  # by model, such as `assessment.grade`
    left_out: list[str] = []  # model files that rows name, but that could not be read
    tombstones: list[str] = []  # of erasures and withdrawals so far: see `privacy.tombstones`
    tombstone_folder: str = ""  # where the site goes on writing them
    checksums: dict[str, str] = {}  # SHA-256, by member


class Archive:
    def __init__(self, members: zipfile.ZipFile, manifest: Manifest) -> None:
        self._members = members
        self.manifest = manifest

    @property
    def files(self) -> list[str]:
        """Their names in Django's storage."""
        names = self.manifest.checksums
        return [name.removeprefix(FILES) for name in names if name.startswith(FILES)]

    def add(self, name: str, chunks: Iterable[bytes]) -> None:
        digest = hashlib.sha256()
        with self._members.open(name, "w", force_zip64=True) as member:
            for chunk in chunks:
                digest.update(chunk)
                member.write(chunk)
        self.manifest.checksums[name] = digest.hexdigest()

    def read(self, name: str) -> bytes:
        return self._members.read(name)

    def lines(self, name: str) -> Iterator[bytes]:
        with self._members.open(name) as member:
            yield from member


def table_member(label: str) -> str:
    return f"{TABLES}{label}.jsonl"


@contextlib.contextmanager
def writing(path: Path, manifest: Manifest) -> Iterator[Archive]:
    """Only its owner can read the file, and it gets its name once all of it is on the disk.

    Raises `InputError` if the path holds something other than a backup.
    """
    if path.exists() and not _may_replace(path):
        raise InputError(f"{path}: this is not a backup, and would be overwritten")
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as draft:
            with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as members:
                yield Archive(members, manifest)
                members.writestr(MANIFEST, manifest.model_dump_json(indent=1))
            draft.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


@contextlib.contextmanager
def reading(path: Path) -> Iterator[Archive]:
    """Every member is checked before any is handed out.

    Raises `InputError` if the file is no backup, is damaged, or is from a newer release.
    """
    with path.open("rb") as file:
        if not file.read(4).startswith(b"PK\x03\x04"):
            raise InputError(f"{path}: this is not a Gradeloop backup")
        try:
            members = zipfile.ZipFile(file)
            manifest = _manifest(path, members)
            _verify(path, members, manifest)
        except _UNREADABLE as error:
            raise InputError(f"{path}: the file is damaged or cut short") from error
        yield Archive(members, manifest)


def manifest_of(path: Path) -> Manifest:
    """No other member is read or checked. Raises `InputError` if the file is no backup."""
    try:
        with zipfile.ZipFile(path) as members:
            return _manifest(path, members)
    except _UNREADABLE as error:
        raise InputError(f"{path}: this cannot be read as a Gradeloop backup") from error


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    with contextlib.suppress(*_UNREADABLE), zipfile.ZipFile(path) as members:
        return {MANIFEST, SECRET_KEY} <= set(members.namelist())
    return path.stat().st_size == 0


def _manifest(path: Path, members: zipfile.ZipFile) -> Manifest:
    fields = json.loads(members.read(MANIFEST)) if MANIFEST in members.namelist() else None
    if not isinstance(fields, dict) or fields.get("product") != PRODUCT:
        raise InputError(f"{path}: this is not a Gradeloop backup")
    ours, theirs = version(PRODUCT), str(fields["version"])
    if fields["format"] != FORMAT or _numbers(theirs) > _numbers(ours):
        raise InputError(
            f"{path}: it is from Gradeloop {theirs}, in format {fields['format']}, and this is "
            f"{ours}, which reads format {FORMAT}. Upgrade Gradeloop"
        )
    return Manifest.model_validate(fields)


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", release)[:3]]


def _verify(path: Path, members: zipfile.ZipFile, manifest: Manifest) -> None:
    for name in (*members.namelist(), *manifest.left_out):
        if not _SAFE_NAME.fullmatch(name):
            raise InputError(f"{path}: it holds a file with the unsafe name {name!r}")
    needed = {SECRET_KEY, *map(table_member, manifest.tables), *manifest.checksums}
    if sorted(members.namelist()) != sorted({MANIFEST, *needed}):
        raise InputError(f"{path}: the file is damaged (its members are not those that it lists)")
    for name in sorted(needed):
        with members.open(name) as member:
            digest = hashlib.file_digest(cast(zipfile.ZipExtFile, member), "sha256")
        if digest.hexdigest() != manifest.checksums[name]:
            raise InputError(f"{path}: the file is damaged ({name} fails its checksum)")

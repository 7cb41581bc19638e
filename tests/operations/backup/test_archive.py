"""These tests may not touch the database, which shows that a bad file changes nothing."""

import json
import zipfile

import pytest
from django.core.management import call_command
from django.utils import timezone

from operations import home
from operations.backup import archive
from operations.backup.archive import MANIFEST, SECRET_KEY, Manifest
from scoring.errors import GradeloopError


def write(file, members=(), **fields):
    facts = {"version": "0.1.0", "created_at": timezone.now(), "migrations": []}
    with archive.writing(file, Manifest(**facts | fields)) as backup:
        for name in (SECRET_KEY, *members):
            backup.add(name, [b"content"])


def rewrite(file, changes):
    with zipfile.ZipFile(file) as old:
        members = {name: old.read(name) for name in old.namelist()} | changes
    with zipfile.ZipFile(file, "w") as new:
        for name, data in members.items():
            if data is not None:
                new.writestr(name, data)


def assert_refused(file, message):
    with pytest.raises(GradeloopError, match=message) as caught:
        call_command("restore", file)
    assert "\n" not in str(caught.value)
    assert list(home.folder().iterdir()) == []


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"format": 2}, "in format 2.* Upgrade Gradeloop"),
        ({"version": "99.0.0"}, "from Gradeloop 99.0.0.* Upgrade Gradeloop"),
        ({"migrations": [("lms", "9999_later")]}, "migration lms.9999_later. Upgrade"),
        ({"product": "other"}, "not a Gradeloop backup"),
        ({"members": ["files/../../secret_key"]}, "unsafe name"),
        ({"members": ["/files/absolute"]}, "unsafe name"),
        ({"members": ["files/..\\windows"]}, "unsafe name"),
        ({"left_out": ["../secret_key"]}, "unsafe name"),
        (
            {
                "members": ["tables/no.such.jsonl"],
                "tables": {"no.such": {"columns": [], "rows": 0, "last_id": 0}},
            },
            "no.such does not fit",
        ),
    ],
)
def test_archive_that_is_not_for_this_version_is_refused(file, fields, message):
    write(file, **fields)
    assert_refused(file, message)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({SECRET_KEY: b"edited"}, "secret_key fails its checksum"),
        ({SECRET_KEY: None}, "members are not those"),
        ({"files/unlisted": b""}, "members are not those"),
        ({MANIFEST: None}, "not a Gradeloop backup"),
        ({MANIFEST: b"[]"}, "not a Gradeloop backup"),
        ({MANIFEST: json.dumps({"product": "gradeloop", "format": 1, "version": "0"})}, "damaged"),
    ],
)
def test_edited_archive_is_refused(file, changes, message):
    write(file)
    rewrite(file, changes)
    assert_refused(file, message)


def test_missing_foreign_and_cut_files_are_refused(file):
    assert_refused(file, "No such file")
    write(file)
    whole = file.read_bytes()
    file.write_bytes(b"SQLite format 3")
    assert_refused(file, "not a Gradeloop backup")
    for length in range(4, len(whole), 37):
        file.write_bytes(whole[:length])
        assert_refused(file, "damaged or cut short")


def test_flipped_bit_is_refused_or_harmless(file):
    write(file)
    whole, read = file.read_bytes(), set()
    for place in range(len(whole)):
        file.write_bytes(whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :])
        try:
            with archive.reading(file) as backup:
                read.add((backup.read(SECRET_KEY), backup.manifest.model_dump_json()))
        except GradeloopError:
            continue
    assert len(read) == 1


def test_file_is_private_and_replaces_only_a_backup_and_only_when_whole(file):
    write(file)
    before = file.read_bytes()
    assert file.stat().st_mode & 0o777 == 0o600
    manifest = Manifest(version="0.1.0", created_at=timezone.now(), migrations=[])
    with pytest.raises(KeyboardInterrupt), archive.writing(file, manifest):
        raise KeyboardInterrupt
    assert (file.read_bytes(), list(file.parent.glob("*.part"))) == (before, [])
    write(file, ["files/newer"])
    assert file.read_bytes() != before
    file.write_text("A term's marks")
    with pytest.raises(GradeloopError, match="would be overwritten"):
        write(file)

"""Root may write anywhere, so these tests say that the folder is read-only, and watch it."""

import contextlib
import os
import sqlite3

import pytest
from django.db.utils import ConnectionHandler

from operations.backup import read_only
from scoring.errors import GradeloopError


@pytest.fixture
def site(tmp_path):
    """A running site's connection. Its row is still in the write-ahead log."""
    (tmp_path / "a%20b?").mkdir()
    with contextlib.closing(sqlite3.connect(tmp_path / "a%20b?/site.sqlite3")) as site:
        site.executescript("PRAGMA journal_mode=WAL; CREATE TABLE answers AS SELECT 'kept'")
        yield site


@pytest.fixture
def database(site, tmp_path, monkeypatch, django_db_blocker):
    embedded = {"ENGINE": "django.db.backends.sqlite3", "NAME": tmp_path / "a%20b?/site.sqlite3"}
    database = ConnectionHandler({"default": embedded})["default"]
    monkeypatch.setattr(read_only, "connection", database)
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    with django_db_blocker.unblock():
        yield database


@pytest.mark.parametrize("is_running", [False, True])
def test_every_row_is_read_and_no_file_is_made(site, database, is_running):
    file = database.settings_dict["NAME"]
    if not is_running:
        site.close()
    before = set(file.parent.iterdir())
    with read_only.if_needed() as check_unchanged:
        assert database.cursor().execute("SELECT * FROM answers").fetchall() == [("kept",)]
        assert set(file.parent.iterdir()) == before
        check_unchanged()
    assert database.settings_dict["NAME"] == file


def test_site_that_writes_meanwhile_fails_the_backup(site, database):
    file = database.settings_dict["NAME"]
    site.close()
    with read_only.if_needed() as check_unchanged:
        os.utime(file, (1, 1))
        with pytest.raises(GradeloopError, match="changed while it was read"):
            check_unchanged()

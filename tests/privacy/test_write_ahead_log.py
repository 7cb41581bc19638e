import contextlib
import sqlite3
from pathlib import Path

import pytest
from django.db import connection

from privacy import retention, write_ahead_log
from tests import factories
from tests.privacy.driving import erase

pytestmark = pytest.mark.django_db(transaction=True)
MARKER = "zqxjvkwy"


def is_on_disk():
    database = Path(connection.settings_dict["NAME"])
    return any(MARKER.encode() in Path(f"{database}{end}").read_bytes() for end in ("", "-wal"))


if connection.vendor == "sqlite":

    def test_erased_answer_is_in_none_of_the_files(assignment):
        answer = factories.submission(assignment, f"Water moves, {MARKER}.")
        assert is_on_disk()
        erase(answer)
        assert not is_on_disk()

    def test_log_that_a_reader_held_is_emptied_later(assignment, monkeypatch):
        monkeypatch.setattr(write_ahead_log, "WAIT_MILLISECONDS", 1)
        answer = factories.submission(assignment, f"Water moves, {MARKER}.")
        with contextlib.closing(sqlite3.connect(connection.settings_dict["NAME"])) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT count(*) FROM assessment_person").fetchall()
            erase(answer)
            assert is_on_disk()
        retention.run()
        assert not is_on_disk()

import json
import os
import uuid
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest

FOLDERS = sorted(Path(__file__).parent.glob("[0-9]*"))


class Release:
    def __init__(self, folder):
        self.folder, self.version = folder, tuple(map(int, folder.name.split(".")))
        self.expected, self.interface, self.rows = (
            json.loads((folder / f"{name}.json").read_text())
            for name in ("expected", "interface", "rows")
        )
        if self.version == (0, 1):  # it has one question, and no exports
            grader = {"file": self.expected["files"]["grader"], "grades": self.expected["grades"]}
            self.expected |= {"graders": {"Membranes": grader}, "exports": {}}


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def release(request):
    return Release(request.param)


@pytest.fixture
def postgres():
    """The address of a new, empty database."""
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("TEST_POSTGRES_URL is not set")
    name = f"gradeloop_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield urlsplit(server)._replace(path=f"/{name}").geturl()
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")

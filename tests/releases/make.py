"""Stores this version's sample site for later versions to open: `python -m tests.releases.make`.

Run it once, for a release. The folder of a published release is never written again.
"""

import contextlib
import json
import os
import shutil
import socket
import sqlite3
import tempfile
import tomllib
import zipfile
from importlib.metadata import version
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connection
from django.test import override_settings

from tests.releases import sites, tables

README = """\
# A site as Gradeloop {version} stored it

Every later version has to open these files: see [Compatibility](../../../docs/compatibility.md).
`python -m tests.releases.make` wrote them. Do not edit them.

The questions, answers and marks are model-written, and the people are invented. The language
model's replies came from a script. The classifier starts from `small-bert`, a tiny model with
random weights, so that its file is small.

The secret key, the LTI key pair and the API token in these files are throwaway, and public. Never
use them for a site.
"""


def main():
    written = tomllib.loads((sites.ROOT / "pyproject.toml").read_text())["project"]["version"]
    if (installed := version("gradeloop")) != written:  # the backup would name the installed one
        raise SystemExit(
            f"pyproject.toml has version {written}, and {installed} is installed. "
            "Run `pip install --editable .` first."
        )
    folder = Path(__file__).parent / ".".join(written.split(".")[:2])
    with tempfile.TemporaryDirectory() as scratch:
        home, draft = Path(scratch, "home"), Path(scratch, "release")
        environment = sites.environment(home) | {
            "GRADELOOP_SECRET_KEY": "throwaway-key-of-a-test-fixture",
            "GRADELOOP_REFIT_DELAY_SECONDS": "0",
            "GRADELOOP_AUDIT_GRADINGS": "60",
            "GRADELOOP_HINT_TRAINING_DELAY_SECONDS": "3600",
            "OPENBLAS_NUM_THREADS": "1",  # as in a worker
            "OMP_WAIT_POLICY": "PASSIVE",
        }
        os.environ.clear()
        os.environ.update(environment)
        django.setup()
        draft.mkdir()
        with contextlib.chdir(draft):  # so that the paths in its files are relative
            _store(home, draft)
        _check_for_traces(draft, [scratch, str(sites.ROOT), socket.gethostname()])
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(draft, folder)
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    print(f"Wrote {folder}: {size / 1e6:.2f} MB")


def _store(home, draft):
    from tests.releases import interface, sample_site, visit

    call_command("migrate", verbosity=0)
    expected, rows = sample_site.build(draft), visit.rows()
    if empty := tables.wrongly_empty(rows):
        raise SystemExit(f"Give these tables rows in tests/releases/sample_site.py: {empty}")
    shutil.copytree(home / "models", draft / "home" / "models")
    with override_settings(MEDIA_ROOT="home/models"):  # the manifest names this folder
        call_command("backup", draft / "backup.zip")
    (draft / "backup.zip").chmod(0o644)
    (draft / "README.md").write_text(README.format(version=version("gradeloop")))
    _write(draft / "expected.json", expected)
    _write(draft / "interface.json", interface.describe())
    _write(draft / "rows.json", rows)
    connection.close()
    with contextlib.closing(sqlite3.connect(home / "gradeloop.sqlite3")) as database:
        # Small pages, since most tables and indexes fill less than one.
        database.executescript("PRAGMA journal_mode=DELETE; PRAGMA page_size=1024; VACUUM")
    shutil.copy(home / "gradeloop.sqlite3", draft / "home")


def _write(path, sections):
    """A line for each entry of each section."""
    blocks = []
    for name, section in sections.items():
        if isinstance(section, dict):
            lines = [f"{json.dumps(key)}: {json.dumps(entry)}" for key, entry in section.items()]
        else:
            lines = map(json.dumps, section)
        opening, closing = "{}" if isinstance(section, dict) else "[]"
        body = ",".join(f"\n {line}" for line in lines)
        blocks.append(f"{json.dumps(name)}: {opening}{body}{closing}")
    path.write_text("{\n" + ",\n".join(blocks) + "\n}\n")


def _check_for_traces(folder, traces):
    contents = {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    with zipfile.ZipFile(folder / "backup.zip") as backup:
        contents |= {f"{name} in the backup": backup.read(name) for name in backup.namelist()}
    # A short host name, such as `vm`, turns up in any binary file by chance.
    for trace in filter(lambda section: len(section) > 5, [*traces, "127.0.0.1"]):
        for name, data in contents.items():
            if trace.encode() in data:
                raise SystemExit(f"{name} holds “{trace}”, which is of this machine")


if __name__ == "__main__":
    main()

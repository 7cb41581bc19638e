"""Whether the database answers, and has the tables that this version expects."""

import functools
from collections.abc import Iterator
from pathlib import Path

from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from operations.monitoring import errors
from operations.monitoring.findings import Finding, counted, fault, listed, ok

FIX = "Check that the server runs, and the host, port, user, password and name in `DATABASE_URL`."
FILE_FIX = (
    "Check that this user may write to the file and its folder. If it is damaged, restore it."
)

Key = tuple[str, str]


def reachable() -> Iterator[Finding]:
    name = connection.settings_dict["NAME"]
    embedded = connection.vendor == "sqlite"
    if embedded and not Path(name).exists():  # connecting would create it
        yield fault(
            f"There is no database at {name}.",
            "For a new site, run `gradeloop migrate`. For an old one, set `GRADELOOP_HOME` and "
            "`DATABASE_URL` as they are set for its other processes.",
        )
        return
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA schema_version" if embedded else "SHOW transaction_read_only")
            read_only = cursor.fetchone() == ("on",)
    except Error as error:
        text = f"{connection.display_name} cannot be used ({errors.cause(error)})."
        yield fault(text, FILE_FIX if embedded else FIX)
        return
    if read_only:
        yield fault("PostgreSQL is read-only.", "Point `DATABASE_URL` at the primary server.")
    else:
        yield ok(f"{connection.display_name} answers, with the database {name}.")


def migrations() -> Iterator[Finding]:
    loader = _on_disk()
    known = {*loader.disk_migrations}
    known |= {key for squashed in loader.replacements.values() for key in squashed.replaces}
    if unknown := [key for key in _applied() - known if key[0] in loader.migrated_apps]:
        yield fault(
            f"The database is newer than this code: it has {listed(map('.'.join, unknown))}.",
            "Upgrade Gradeloop on this machine, or restore the backup from before the upgrade.",
        )
    elif missing := pending():
        text = f"The database lacks {counted(len(missing), 'migration')}."
        yield fault(text, "Run `gradeloop migrate`. If the site has data, back it up first.")
    else:
        yield ok("The database matches this version.")


def pending() -> set[Key]:
    return set(_on_disk().graph.nodes) - _applied()


def _applied() -> set[Key]:
    recorder = MigrationRecorder(connection)
    return set(recorder.migration_qs.values_list("app", "name")) if recorder.has_table() else set()


@functools.cache
def _on_disk() -> MigrationLoader:
    return MigrationLoader(None)

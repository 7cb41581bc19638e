"""Loads a backup into an empty database. It is one transaction, so a failure leaves nothing."""

import os
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path

from django.apps import apps
from django.db import DataError, connection, transaction

from assessment import administrators
from assessment.models import Course, Person
from lms.models import Platform
from operations import demo_accounts, home
from operations.backup import (
    archive,
    erasures,
    files,
    resuming,
    rows,
    schema,
    sequences,
    withdrawals,
)
from operations.backup.saving import Report
from scoring.errors import InputError


def restore(
    path: Path,
    report: Report = lambda done, total: None,
    *,
    moved: bool = False,
    erasures_in: Iterable[Path] = (),
) -> list[str]:
    """Returns what the operator should know. `moved`: the old site has not run since the backup.

    `erasures_in` are further homes or backups that know what was erased or withdrawn since.
    Raises `InputError` if the backup cannot be used, or the database already holds a site.
    """
    with archive.reading(path) as backup:
        manifest = backup.manifest
        tables = schema.models_at(manifest.migrations, of=path)
        for label, table in manifest.tables.items():
            if label not in tables or set(table.columns) != set(rows.fields_of(tables[label])):
                raise InputError(f"{path}: the table {label} does not fit the backup's migrations")
        _refuse_a_site()
        tombstones = erasures.known(path, manifest, erasures_in)
        # SQLite alters tables only with its checks off, which no transaction can switch.
        with files.unpacked(backup), connection.constraint_checks_disabled(), transaction.atomic():
            _refuse_a_site(lock=True)
            schema.empty_at(manifest.migrations, tables)
            _load_tables(backup, tables, report)
            lost = files.forget_lost(backup, tables)
            _advance_ids(manifest, tables)
            schema.upgrade()
            # SQLite forgets a table's last id whenever a migration rebuilds the table.
            _advance_ids(manifest, schema.models_in(apps))
            notes = [f"The backup lacks the model file {name}." for name in lost]
            notes += resuming.resume()
            notes += _take_away_again(tombstones, since=manifest.created_at)
            if demo_accounts.switch_off():
                notes.append(
                    "The demo's accounts are switched off. "
                    "`gradeloop createsuperuser` makes an administrator."
                )
            if not moved:
                notes += resuming.repeat_nothing(since=manifest.created_at)
            notes += _adopt_key(backup.read(archive.SECRET_KEY).decode())
    made = f"{manifest.created_at:%Y-%m-%d %H:%M %Z}"
    return [*notes, f"Restored the site as it was at {made}. Start or restart Gradeloop now."]


def _take_away_again(tombstones: set[str], *, since: datetime) -> list[str]:
    had_administrator = administrators.active().exists()
    notes = [*erasures.repeat(tombstones), *withdrawals.repeat(tombstones, since=since)]
    if had_administrator and not administrators.active().exists():
        notes.append("No administrator is left. `gradeloop createsuperuser` makes one.")
    return notes


def _refuse_a_site(*, lock: bool = False) -> None:
    """All that people enter hangs on these. Whatever else is there, an idle site made by itself."""
    present = connection.introspection.table_names()
    with connection.cursor() as cursor:
        for model in (Person, Course, Platform):
            if model._meta.db_table not in present:
                continue
            table = connection.ops.quote_name(model._meta.db_table)
            if lock and connection.vendor == "postgresql":
                cursor.execute(f"LOCK TABLE {table}")
            cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
            if cursor.fetchone():
                raise InputError(
                    "the database already holds a site. Restore into an empty one: "
                    "set GRADELOOP_HOME to a new folder, or DATABASE_URL to a new database"
                )


def _load_tables(backup: archive.Archive, tables: schema.Models, report: Report) -> None:
    done, total = 0, sum(table.rows for table in backup.manifest.tables.values())

    def lines(label: str) -> Iterator[bytes]:
        nonlocal done
        for line in backup.lines(archive.table_member(label)):
            yield line
            done += 1
            if done % rows.BATCH == 0 or done == total:
                report(done, total)

    for label, table in backup.manifest.tables.items():
        try:
            rows.load(tables[label], table.columns, lines(label))
        except DataError as error:  # SQLite stores NUL and overlong text, and PostgreSQL does not
            cause = str(error).partition("\n")[0]
            raise InputError(f"this database cannot hold a row of {label} ({cause})") from error
    connection.check_constraints()


def _advance_ids(manifest: archive.Manifest, tables: schema.Models) -> None:
    for label in manifest.tables.keys() & tables.keys():
        sequences.advance(tables[label], manifest.tables[label].last_id)


def _adopt_key(key: str) -> list[str]:
    path = home.replace_secret_key(key)
    if os.environ.get("GRADELOOP_SECRET_KEY", "") in ("", key):
        return []
    return [
        "GRADELOOP_SECRET_KEY is not the backup's key, and stays in force. No stored data depends "
        "on it, but students with a page open must open the activity again, and lose unsaved text. "
        f"The backup's key is in {path}."
    ]

"""Writes a backup of one moment of a site, which may be running."""

import contextlib
from collections.abc import Callable, Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any, cast

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections, models, transaction
from django.utils import timezone
from django.utils.encoding import force_bytes

from operations.backup import archive, files, read_only, rows, schema, sequences
from privacy import tombstones
from scoring.errors import GradeloopError

Report = Callable[[int, int], None]  # is told the rows done, and their total

# Apps and models whose rows lapse within hours. A used ticket or an ended session must not revive.
TRANSIENT = {
    "axes",
    "sessions",
    "assessment.heartbeat",
    "assessment.markingclaim",
    "lms.accesstoken",
    "lms.login",
    "lms.ticket",
}


def is_transient(model: type[models.Model]) -> bool:
    return not TRANSIENT.isdisjoint({model._meta.app_label, model._meta.label_lower})


def back_up(path: Path, report: Report = lambda done, total: None) -> list[str]:
    """Returns what the operator should know.

    Raises `GradeloopError` if the database is empty, and `InputError` if it is from a newer release
    or the path holds something other than a backup.
    """
    began = timezone.now()  # whatever the snapshot lacks happened after this
    with read_only.if_needed() as check_unchanged, _snapshot():
        # The database's own state, so that a site can be backed up before it is migrated.
        if not (migrations := schema.applied()):
            raise GradeloopError("the database is empty. Check GRADELOOP_HOME and DATABASE_URL")
        tables = schema.models_at(migrations, of="the database")
        kept = {label: model for label, model in tables.items() if not is_transient(model)}
        manifest = archive.Manifest(
            version=version(archive.PRODUCT),
            created_at=began,
            migrations=migrations,
            tombstones=sorted(tombstones.read(tombstones.folder())),
            tombstone_folder=str(tombstones.folder()),
        )
        with archive.writing(path, manifest) as backup:
            faults = files.pack(backup, kept)  # first, since the snapshot does not hold them
            _pack_tables(backup, kept, report)
            backup.add(archive.SECRET_KEY, [force_bytes(settings.SECRET_KEY)])
            check_unchanged()
    count = sum(table.rows for table in manifest.tables.values())
    return [
        *(f"Left out {fault}. Everything else is in the backup." for fault in faults),
        f"Wrote {path} (rows: {count:,}, model files: {len(backup.files):,}).",
    ]


def _pack_tables(backup: archive.Archive, tables: schema.Models, report: Report) -> None:
    for label, model in tables.items():
        backup.manifest.tables[label] = archive.Table(
            columns=list(rows.fields_of(model)),
            rows=model._base_manager.count(),
            last_id=sequences.last_id(model),
        )
    done, total = 0, sum(table.rows for table in backup.manifest.tables.values())

    def chunks(model: type[models.Model]) -> Iterator[bytes]:
        nonlocal done
        for lines in rows.dump(model):
            yield "".join(lines).encode()
            done += len(lines)
            report(done, total)

    for label, model in tables.items():
        backup.add(archive.table_member(label), chunks(model))


@contextlib.contextmanager
def _snapshot() -> Iterator[None]:
    """Every read sees the same moment, and no writer waits."""
    connection = connections[DEFAULT_DB_ALIAS]
    connection.ensure_connection()
    with contextlib.ExitStack() as stack:
        if connection.vendor == "sqlite":
            # The site's transactions take the write lock as they begin.
            sqlite = cast(Any, connection)
            stack.callback(setattr, sqlite, "transaction_mode", sqlite.transaction_mode)
            sqlite.transaction_mode = "DEFERRED"
        stack.enter_context(transaction.atomic(durable=True))
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield

"""SQLite zeroes deleted rows in its main file, but their old pages stay in the `-wal` file."""

from django.db import connection, transaction

WAIT_MILLISECONDS = 2000  # writers queue behind the checkpoint while it waits for readers


def empty_after_commit() -> None:
    """A long reader, such as a backup, can prevent this. `retention.run` then tries again."""
    if connection.vendor == "sqlite":
        transaction.on_commit(_empty, robust=True)


def _empty() -> None:
    with connection.cursor() as cursor:
        (usual_wait,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout={WAIT_MILLISECONDS}")
        try:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        finally:
            cursor.execute(f"PRAGMA busy_timeout={usual_wait}")

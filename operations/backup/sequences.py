"""The last id that a table gave out. Code compares ids, so a deleted row's must not come again."""

from django.db import connection, models


def last_id(model: type[models.Model]) -> int:
    if not model._meta.auto_field:
        return 0
    table, column = model._meta.db_table, model._meta.pk.column
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
            cursor.execute(query, [connection.ops.quote_name(table), column])
        else:
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        counted = cursor.fetchone()[0]
    # PostgreSQL does not count a row that was given its id by hand.
    highest = model._base_manager.aggregate(id_=models.Max("pk"))["id_"]
    return max(counted or 0, highest or 0)


def advance(model: type[models.Model], to: int) -> None:
    """New rows get higher ids than `to`, and than any that the table has had."""
    if not (model._meta.auto_field and (to := max(to, last_id(model)))):
        return
    table, column = model._meta.db_table, model._meta.pk.column
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            query = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
            cursor.execute(query, [connection.ops.quote_name(table), column, to])
        else:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, to])

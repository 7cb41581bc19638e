"""The tables as a set of migrations leaves them, which need not be today's set."""

from collections.abc import Collection
from typing import Any

from django.apps.registry import Apps
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.core.management.color import no_style
from django.core.management.commands import migrate
from django.db import connection, models
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from scoring.errors import InputError

Migrations = Collection[tuple[str, str]]
Models = dict[str, type[models.Model]]


def applied() -> list[tuple[str, str]]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def models_in(apps: Apps) -> Models:
    """Those with a table of their own, by a label such as `assessment.grade`."""
    found = apps.get_models(include_auto_created=True)
    with_tables = [model for model in found if model._meta.managed and not model._meta.proxy]
    return {model._meta.label_lower: model for model in with_tables}


def models_at(migrations: Migrations, *, of: object) -> Models:
    """Raises `InputError` if a migration is unknown to this release."""
    loader = MigrationLoader(None)
    if unknown := sorted(set(migrations) - set(loader.graph.nodes)):
        raise InputError(
            f"{of}: it is from a newer Gradeloop, with the migration {'.'.join(unknown[0])}. "
            "Upgrade Gradeloop"
        )
    return models_in(loader.project_state(list(migrations)).apps)


def empty_at(migrations: Migrations, wanted: Models) -> None:
    """Leave the tables of just these migrations, with no rows."""
    if not set(present := applied()) <= set(migrations):
        # Not every migration can be undone, so the tables are built up from nothing.
        with connection.schema_editor() as editor:
            for model in models_at(present, of="the database").values():
                table = editor.quote_name(model._meta.db_table)
                editor.execute(editor.sql_delete_table % {"table": table})
        MigrationRecorder(connection).flush()
    executor, lacking = MigrationExecutor(connection, _check), set(migrations) - set(applied())
    if lacking:
        whole = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
        plan = [
            (migration, back)
            for migration, back in whole
            if (migration.app_label, migration.name) in lacking
        ]
        executor.migrate([], plan)
    tables = [model._meta.db_table for model in wanted.values()]
    connection.ops.execute_sql_flush(
        connection.ops.sql_flush(no_style(), tables, reset_sequences=True)
    )


def upgrade() -> None:
    """Apply the remaining migrations, within the caller's transaction."""
    ContentType.objects.clear_cache()
    if set(MigrationLoader(None).graph.nodes) - set(applied()):
        call_command(_Migrate(), verbosity=0, interactive=False)


class _Migrate(migrate.Command):
    def migration_progress_callback(self, action: str, *details: Any, **more: Any) -> None:
        _check(action)


def _check(action: str, *details: object) -> None:
    """PostgreSQL alters no table while checks of its foreign keys are outstanding."""
    if action == "apply_success" and connection.vendor == "postgresql":
        connection.check_constraints()

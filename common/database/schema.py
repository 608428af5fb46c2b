"""The tables that migrations lead to, made at once: running them takes ten times as long."""

from collections.abc import Iterable, Sequence

from django.db import connection
from django.db.migrations import Migration, RunPython
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState, StateApps
from django.db.models import Model


def every_migration() -> list[Migration]:
    """In the order in which they run."""
    executor = MigrationExecutor(None)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    return [migration for migration, _ in plan]


def models_after(plan: Iterable[Migration]) -> dict[str, type[Model]]:
    """By table. Not today's models, so that an old database or an old backup reads as it is."""
    return _by_table(_apps_after(plan))


def create_tables(plan: Sequence[Migration], *, seeded: bool) -> None:
    """In an empty database, all or none. `seeded` runs the data steps, but for elidable ones."""
    apps, recorder = _apps_after(plan), MigrationRecorder(connection)
    recorder.ensure_schema()
    with connection.schema_editor() as editor:
        for model in _by_table(apps).values():
            if not model._meta.auto_created:
                editor.create_model(model)
        # PostgreSQL cannot alter a table whose new rows still have checks pending.
        while editor.deferred_sql:
            editor.execute(editor.deferred_sql.pop(0), None)
        for migration in plan:
            recorder.record_applied(migration.app_label, migration.name)
            for step in migration.operations if seeded else ():
                if isinstance(step, RunPython) and not step.elidable:
                    step.code(apps, editor)


def _apps_after(plan: Iterable[Migration]) -> StateApps:
    state = ProjectState()
    for migration in plan:
        migration.mutate_state(state, preserve=False)
    return state.apps


def _by_table(apps: StateApps) -> dict[str, type[Model]]:
    return {
        model._meta.db_table: model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }

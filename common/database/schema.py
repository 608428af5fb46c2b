"""The tables that migrations lead to, made at once: running them takes ten times as long."""

from collections.abc import Sequence

from django.db import connection
from django.db.migrations import Migration, RunPython
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState
from django.db.models import Model


def every_migration() -> list[Migration]:
    """In the order in which they run."""
    executor = MigrationExecutor(None)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    return [migration for migration, _ in plan]


class Schema:
    """What some migrations lead to. Not today's models, so that an old backup reads as it is."""

    def __init__(self, plan: Sequence[Migration]) -> None:
        state = ProjectState()
        for migration in plan:
            migration.mutate_state(state, preserve=False)
        self._plan, self._apps = plan, state.apps
        self.models_by_table: dict[str, type[Model]] = {
            model._meta.db_table: model
            for model in self._apps.get_models(include_auto_created=True)
            if model._meta.managed and not model._meta.proxy
        }

    def create(self, *, seeded: bool) -> None:
        """In an empty database, all or none. `seeded` runs each data step that is not elidable."""
        recorder = MigrationRecorder(connection)
        recorder.ensure_schema()
        with connection.schema_editor() as editor:
            for model in self.models_by_table.values():
                if not model._meta.auto_created:
                    editor.create_model(model)
            # PostgreSQL cannot alter a table whose new rows still have checks pending.
            while editor.deferred_sql:
                editor.execute(editor.deferred_sql.pop(0), None)
            for migration in self._plan:
                recorder.record_applied(migration.app_label, migration.name)
                for step in migration.operations if seeded else ():
                    if isinstance(step, RunPython) and not step.elidable:
                        step.code(self._apps, editor)

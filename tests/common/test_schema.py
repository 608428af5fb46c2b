from django.db.migrations import RunSQL, SeparateDatabaseAndState

from common.database.schema import every_migration


def test_no_migration_has_a_step_that_making_the_tables_at_once_would_miss():
    steps = [step for migration in every_migration() for step in migration.operations]
    assert steps
    assert [step for step in steps if isinstance(step, RunSQL | SeparateDatabaseAndState)] == []

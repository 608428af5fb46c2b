import pytest
from django.db import connection, models
from django.db.migrations import CreateModel, Migration, RunPython, RunSQL, SeparateDatabaseAndState
from django.db.migrations.recorder import MigrationRecorder

from common.database.schema import Schema, every_migration


def planting(berry, **options):
    def plant(apps, editor):
        orchard = apps.get_model("garden", "Orchard").objects.create()
        apps.get_model("garden", "Tree").objects.create(orchard=orchard, berry=berry)

    return RunPython(plant, **options)


@pytest.fixture
def garden(committed):
    key = ("id", models.AutoField(primary_key=True))
    orchard = ("orchard", models.ForeignKey("garden.Orchard", models.CASCADE))
    migration = Migration("0001_initial", "garden")
    migration.operations = [
        CreateModel("Orchard", [key]),
        CreateModel("Tree", [key, orchard, ("berry", models.TextField())]),
        planting("oran"),
        planting("pecha", elidable=True),
    ]
    schema = Schema([migration])
    yield schema
    with connection.schema_editor() as editor:
        for model in schema.models_by_table.values():
            editor.delete_model(model)
    MigrationRecorder(connection).record_unapplied("garden", "0001_initial")


@pytest.mark.parametrize(("seeded", "berries"), [(True, ["oran"]), (False, [])])
def test_new_tables_are_seeded_by_the_steps_that_are_not_elidable(garden, seeded, berries):
    garden.create(seeded=seeded)
    assert [tree.berry for tree in garden.models_by_table["garden_tree"].objects.all()] == berries
    assert ("garden", "0001_initial") in MigrationRecorder(connection).applied_migrations()


def test_no_migration_has_a_step_that_making_the_tables_at_once_would_miss():
    steps = [step for migration in every_migration() for step in migration.operations]
    assert steps
    assert [step for step in steps if isinstance(step, RunSQL | SeparateDatabaseAndState)] == []

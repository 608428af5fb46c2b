from typing import Any

from django.db import migrations

# A first level then takes about 4 wild wins, and not 30.
MULTIPLIER = 9


def quicken_a_new_server(apps: Any, schema_editor: Any) -> None:
    """One that already holds the pokédex has been played on, and keeps its pace."""
    if not apps.get_model("pokedex", "Species").objects.exists():
        rules = apps.get_model("trainers", "WorldRules").objects
        rules.get_or_create(world="elemental", defaults={"experience_multiplier": MULTIPLIER})


class Migration(migrations.Migration):
    dependencies = [("pokedex", "0001_initial"), ("trainers", "0002_release_2")]

    operations = [migrations.RunPython(quicken_a_new_server, migrations.RunPython.noop)]

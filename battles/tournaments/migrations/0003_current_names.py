from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Subquery


def take_current_names(apps: Any, schema_editor: Any) -> None:
    """In 1.0, a rename did not reach the events that a trainer had entered."""
    trainer = apps.get_model("trainers", "Trainer").objects.filter(pk=OuterRef("trainer"))
    players = apps.get_model("tournaments", "Player").objects.using(schema_editor.connection.alias)
    players.filter(Exists(trainer)).update(name=Subquery(trainer.values("name")))


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0002_release_2")]

    operations = [
        migrations.RunPython(take_current_names, migrations.RunPython.noop, elidable=True)
    ]

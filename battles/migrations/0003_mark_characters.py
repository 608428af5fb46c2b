from typing import Any

from django.db import migrations


def mark_characters(apps: Any, schema_editor: Any) -> None:
    seats = apps.get_model("battles", "Seat").objects.using(schema_editor.connection.alias)
    seats.filter(battle__mode="adventure").exclude(computer__in=["", "wild"]).update(character=True)


class Migration(migrations.Migration):
    dependencies = [("battles", "0002_release_2")]

    operations = [migrations.RunPython(mark_characters, migrations.RunPython.noop, elidable=True)]

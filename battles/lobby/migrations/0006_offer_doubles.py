from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def offer_doubles(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """No host chose to retire it: 1.0 would not offer it."""
    formats = apps.get_model("lobby", "Format").objects.using(editor.connection.alias)
    formats.filter(slug="gen3doublesou", world="gen3", doubles=True).update(offered=True)


class Migration(migrations.Migration):
    dependencies = [("lobby", "0005_bots")]

    operations = [migrations.RunPython(offer_doubles, migrations.RunPython.noop)]

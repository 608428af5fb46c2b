from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F

ROOMY = 32_000


def adapt_formats(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    formats = apps.get_model("lobby", "Format").objects.using(editor.connection.alias)
    # A host who chose a longer bank gets the same room above it as the bundled formats have.
    formats.filter(bank_seconds__lt=ROOMY).update(bank_cap_seconds=F("bank_seconds") + 90)
    formats.filter(bank_seconds__gte=ROOMY).update(bank_cap_seconds=None)
    # The four tiers take places 3 to 6, and the host's order among the rest stays.
    formats.filter(world="gen3", order__range=(3, ROOMY)).update(order=F("order") + 4)


class Migration(migrations.Migration):
    dependencies = [("lobby", "0002_release_2")]

    operations = [migrations.RunPython(adapt_formats, migrations.RunPython.noop, elidable=True)]

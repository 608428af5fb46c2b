from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("battles", "0001_initial")]

    operations = [
        migrations.RenameField("battle", "purpose", "mode"),
        migrations.RenameField("battle", "terms", "settings"),
    ]

import django.db.models.deletion
from django.db import migrations, models

import battles.models.fields


class Migration(migrations.Migration):
    dependencies = [
        ("battles", "0001_initial"),
    ]

    operations = [
        migrations.RenameField("battle", "purpose", "mode"),
        migrations.RenameField("battle", "terms", "settings"),
        migrations.CreateModel(
            name="Opening",
            fields=[
                (
                    "battle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="battles.battle",
                    ),
                ),
                ("state", battles.models.fields.StructField(editable=False)),
            ],
        ),
        migrations.AddField(
            model_name="seat",
            name="bot",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="character",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="constants",
            field=battles.models.fields.StructField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="portrait",
            field=models.CharField(blank=True, max_length=20),
        ),
    ]

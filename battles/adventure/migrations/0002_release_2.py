import django.db.models.deletion
from django.db import migrations, models

import battles.models.fields


class Migration(migrations.Migration):
    dependencies = [
        ("adventure", "0001_initial"),
        ("trainers", "0002_release_2"),
    ]

    operations = [
        migrations.CreateModel(
            name="RecentRoamers",
            fields=[
                (
                    "trainer",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="trainers.trainer",
                    ),
                ),
                ("opponents", battles.models.fields.StructField(editable=False)),
            ],
        ),
        migrations.CreateModel(
            name="Finding",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("discovery", models.CharField(max_length=40)),
                ("area", models.CharField(blank=True, max_length=40)),
                ("outcome", battles.models.fields.StructField(editable=False, null=True)),
                (
                    "exploration",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, to="trainers.exploration"
                    ),
                ),
            ],
        ),
    ]

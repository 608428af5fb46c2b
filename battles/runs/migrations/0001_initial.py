import django.db.models.deletion
from django.db import migrations, models

import battles.models.battle
import battles.models.fields
import battles.runs.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("battles", "0002_release_2"),
        ("pokedex", "0002_release_2"),
        ("trainers", "0002_release_2"),
    ]

    operations = [
        migrations.CreateModel(
            name="Day",
            fields=[
                ("date", models.DateField(primary_key=True, serialize=False)),
                (
                    "seed",
                    models.CharField(
                        default=battles.runs.models.new_seed, editable=False, max_length=40
                    ),
                ),
                (
                    "snapshot",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="pokedex.snapshot",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Run",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=battles.models.battle.new_code,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("step", models.PositiveIntegerField(default=0)),
                ("rank", models.PositiveSmallIntegerField()),
                ("score", models.PositiveIntegerField(default=0)),
                ("cleared", models.BooleanField(default=False)),
                ("started", models.DateTimeField(auto_now_add=True)),
                ("finished", models.DateTimeField(null=True)),
                ("state", battles.models.fields.StructField(editable=False)),
                (
                    "day",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="runs",
                        to="runs.day",
                    ),
                ),
                (
                    "snapshot",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="pokedex.snapshot",
                    ),
                ),
                (
                    "trainer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="runs",
                        to="trainers.trainer",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Fight",
            fields=[
                (
                    "battle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="fight",
                        serialize=False,
                        to="battles.battle",
                    ),
                ),
                ("floor", models.PositiveSmallIntegerField()),
                (
                    "run",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="fights",
                        to="runs.run",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="run",
            constraint=models.UniqueConstraint(fields=("trainer", "day"), name="one_run_a_day"),
        ),
    ]

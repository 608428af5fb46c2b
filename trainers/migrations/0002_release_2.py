import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("trainers", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="FormReceipt",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("sender", models.CharField(max_length=64)),
                ("location", models.TextField(blank=True)),
                ("cookies", models.JSONField(default=dict)),
                ("created", models.DateTimeField(auto_now_add=True, db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Exploration",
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
                ("outings", models.PositiveIntegerField(default=0)),
                ("visited", models.JSONField(default=list)),
                ("found", models.JSONField(default=list)),
            ],
        ),
        migrations.AddField(
            model_name="account",
            name="bans_lifted",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="account",
            name="is_guest",
            field=models.BooleanField(default=False, editable=False, verbose_name="guest"),
        ),
        migrations.AddField(
            model_name="account",
            name="reset_links",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="builtteam",
            name="format",
            field=models.SlugField(
                blank=True,
                db_index=False,
                help_text="The slug of the format that it is built for.",
                max_length=40,
            ),
        ),
        migrations.AddField(
            model_name="houserules",
            name="bot_log_days",
            field=models.PositiveSmallIntegerField(
                default=7,
                help_text="Those with a person, and those of a tournament, are kept.",
                verbose_name="days to keep bots’ battles",
            ),
        ),
        migrations.AddField(
            model_name="houserules",
            name="guest_days",
            field=models.PositiveSmallIntegerField(
                default=14,
                validators=[django.core.validators.MinValueValidator(1)],
                verbose_name="days to keep a guest who stays away",
            ),
        ),
        migrations.AddField(
            model_name="houserules",
            name="guests_welcome",
            field=models.BooleanField(
                default=True,
                help_text="Only while anyone may sign up. Guests play no rated battles.",
                verbose_name="visitors may play at once, as guests",
            ),
        ),
        migrations.AddField(
            model_name="houserules",
            name="most_bots",
            field=models.PositiveSmallIntegerField(
                default=5, verbose_name="bots that a player may have"
            ),
        ),
        migrations.AddField(
            model_name="houserules",
            name="most_guests",
            field=models.PositiveIntegerField(
                default=5000,
                help_text="Beyond it, visitors are asked to sign up.",
                verbose_name="most guests at once",
            ),
        ),
        migrations.AddField(
            model_name="trainer",
            name="is_bot",
            field=models.BooleanField(default=False, editable=False, verbose_name="bot"),
        ),
        migrations.AddField(
            model_name="trainer",
            name="portrait",
            field=models.CharField(
                blank=True,
                choices=[
                    ("cap", "Cap"),
                    ("ponytail", "Ponytail"),
                    ("puffs", "Puffs"),
                    ("headphones", "Headphones"),
                    ("beanie", "Beanie"),
                    ("glasses", "Glasses"),
                    ("headscarf", "Headscarf"),
                    ("goggles", "Goggles"),
                ],
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="trainer",
            name="starter",
            field=models.SlugField(blank=True, db_index=False, editable=False, max_length=40),
        ),
        migrations.AddField(
            model_name="worldrules",
            name="discovery_chance",
            field=models.PositiveSmallIntegerField(
                default=25,
                help_text="How often, in percent, exploring finds a discovery. Two never come in a row.",
                validators=[django.core.validators.MaxValueValidator(100)],
            ),
        ),
        migrations.CreateModel(
            name="Bot",
            fields=[
                (
                    "account",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="bot",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("token_hash", models.CharField(blank=True, editable=False, max_length=64)),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="bots",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]

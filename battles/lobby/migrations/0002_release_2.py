import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="taken_up",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="challenge",
            name="target_team",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="challenge",
            name="unread",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="format",
            name="bank_cap_seconds",
            field=models.PositiveSmallIntegerField(
                blank=True,
                default=240,
                help_text="Turns add nothing beyond it. Empty lets a bank grow without end.",
                null=True,
                validators=[django.core.validators.MinValueValidator(1)],
                verbose_name="most seconds in the bank",
            ),
        ),
        migrations.AddField(
            model_name="format",
            name="doubles",
            field=models.BooleanField(
                default=False, help_text="A team needs at least two Pokémon."
            ),
        ),
        migrations.AddField(
            model_name="queueentry",
            name="meets_bots",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="queueentry",
            name="stalled",
            field=models.BooleanField(default=False),
        ),
    ]

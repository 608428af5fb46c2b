from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="bot",
            field=models.BooleanField(default=False),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("trainers", "0008_most_guests")]

    operations = [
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
    ]

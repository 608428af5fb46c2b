from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("trainers", "0007_guests")]

    operations = [
        migrations.AddField(
            model_name="houserules",
            name="most_guests",
            field=models.PositiveIntegerField(
                default=5000,
                help_text="Beyond it, visitors are asked to sign up.",
                verbose_name="most guests at once",
            ),
        ),
    ]

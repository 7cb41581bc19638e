from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("feedback", "0004_hints_of_marks")]

    operations = [
        migrations.AddField(
            model_name="givenhint",
            name="still_applies",
            field=models.BooleanField(default=False),
        ),
    ]

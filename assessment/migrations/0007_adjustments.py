from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("assessment", "0006_judge_revision")]

    operations = [
        migrations.AddField(
            model_name="rationale",
            name="adjustments",
            field=models.JSONField(blank=True, default=list),
        ),
    ]

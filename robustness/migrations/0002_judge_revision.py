from django.db import migrations, models

import assessment.models.judge


class Migration(migrations.Migration):
    dependencies = [
        ("robustness", "0001_initial"),
    ]

    # Each field is added with the value for release 0.1's rows, and then gets its real default.
    operations = [
        migrations.AddField(
            model_name="audit",
            name="judge_revision",
            field=models.CharField(blank=True, default="", editable=False, max_length=64),
        ),
        migrations.AlterField(
            model_name="audit",
            name="judge_revision",
            field=models.CharField(
                blank=True,
                default=assessment.models.judge.judge_in_use,
                editable=False,
                max_length=64,
            ),
        ),
    ]

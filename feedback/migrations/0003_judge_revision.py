from django.db import migrations, models

import assessment.models.judge
import feedback.models


class Migration(migrations.Migration):
    dependencies = [
        ("feedback", "0002_policies_and_outcomes"),
    ]

    # Each field is added with the value for release 0.1's rows, and then gets its real default.
    operations = [
        migrations.AddField(
            model_name="policyversion",
            name="judge_revision",
            field=models.CharField(blank=True, default="", editable=False, max_length=64),
        ),
        migrations.AlterField(
            model_name="policyversion",
            name="judge_revision",
            field=models.CharField(
                blank=True,
                default=assessment.models.judge.judge_in_use,
                editable=False,
                max_length=64,
            ),
        ),
        migrations.AddField(
            model_name="policyversion",
            name="state_version",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AlterField(
            model_name="policyversion",
            name="state_version",
            field=models.PositiveSmallIntegerField(default=feedback.models.state_version_in_use),
        ),
    ]

import django.db.models.deletion
from django.db import migrations, models

import assessment.models.judge


class Migration(migrations.Migration):
    dependencies = [
        ("assessment", "0005_frozen_clauses"),
    ]

    # Each field is added with the value for release 0.1's rows, and then gets its real default.
    operations = [
        migrations.AddField(
            model_name="blindsample",
            name="judge_revision",
            field=models.CharField(blank=True, default="", editable=False, max_length=64),
        ),
        migrations.AlterField(
            model_name="blindsample",
            name="judge_revision",
            field=models.CharField(
                blank=True,
                default=assessment.models.judge.judge_in_use,
                editable=False,
                max_length=64,
            ),
        ),
        migrations.AddField(
            model_name="grade",
            name="judge_revision",
            field=models.CharField(blank=True, default="", editable=False, max_length=64),
        ),
        migrations.AlterField(
            model_name="grade",
            name="judge_revision",
            field=models.CharField(
                blank=True,
                default=assessment.models.judge.judge_in_use,
                editable=False,
                max_length=64,
            ),
        ),
        migrations.AddField(
            model_name="graderversion",
            name="judge_revision",
            field=models.CharField(blank=True, default="", editable=False, max_length=64),
        ),
        migrations.AlterField(
            model_name="graderversion",
            name="judge_revision",
            field=models.CharField(
                blank=True,
                default=assessment.models.judge.judge_in_use,
                editable=False,
                max_length=64,
            ),
        ),
        migrations.AddField(
            model_name="question",
            name="judge_revision",
            field=models.CharField(blank=True, default="", editable=False, max_length=64),
        ),
        migrations.AlterField(
            model_name="question",
            name="judge_revision",
            field=models.CharField(
                blank=True,
                default=assessment.models.judge.judge_in_use,
                editable=False,
                max_length=64,
            ),
        ),
        migrations.CreateModel(
            name="StoredJudgement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=128)),
                (
                    "judge_revision",
                    models.CharField(
                        blank=True,
                        default=assessment.models.judge.judge_in_use,
                        editable=False,
                        max_length=64,
                    ),
                ),
                ("shown", models.FloatField()),
                ("contradicted", models.FloatField()),
                ("named", models.FloatField()),
                ("absent", models.FloatField()),
                ("credit", models.FloatField()),
                ("span_start", models.IntegerField()),
                ("span_end", models.IntegerField()),
                (
                    "answer",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="judgements",
                        to="assessment.submissiontext",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["judge_revision"], name="judgement_revision")],
                "constraints": [
                    models.UniqueConstraint(fields=("answer", "key"), name="judged_once")
                ],
            },
        ),
    ]

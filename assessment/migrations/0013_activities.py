"""Adds activities and totals. The next migration fills them, and the one after that tidies up."""

import uuid
from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.core.validators import MinValueValidator
from django.db import migrations, models

CASCADE, PROTECT = django.db.models.deletion.CASCADE, django.db.models.deletion.PROTECT


def id_field() -> Any:
    return models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


def date_field(name: str, help_text: str = "") -> Any:
    return models.DateTimeField(blank=True, help_text=help_text, null=True, verbose_name=name)


def word_limit(name: str) -> Any:
    return models.PositiveIntegerField(
        blank=True, null=True, validators=[MinValueValidator(1)], verbose_name=name
    )


def activity_field(related_name: str) -> Any:
    return models.ForeignKey("assessment.activity", CASCADE, null=True, related_name=related_name)


class Migration(migrations.Migration):
    dependencies = [("assessment", "0012_pictures")]

    operations = [
        migrations.CreateModel(
            name="Activity",
            fields=[
                ("id", id_field()),
                (
                    "course",
                    models.ForeignKey("assessment.course", CASCADE, related_name="activities"),
                ),
                ("key", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("offered", models.BooleanField(default=False, editable=False)),
                ("title", models.CharField(max_length=200)),
                (
                    "purpose",
                    models.CharField(
                        choices=[("practice", "Practice"), ("graded", "Graded")],
                        default="practice",
                        help_text="Only graded work goes to the LMS gradebook. Practice that you "
                        "make graded starts afresh, and its attempts do not count.",
                        max_length=20,
                    ),
                ),
                ("opens_at", date_field("opens", "Until then, students see no question.")),
                ("due_at", date_field("due", "A later answer is taken, and flagged as late.")),
                ("closes_at", date_field("closes", "No answer is taken after it.")),
                ("ended_at", models.DateTimeField(editable=False, null=True)),
            ],
            options={"ordering": ["pk"], "verbose_name_plural": "activities"},
        ),
        migrations.CreateModel(
            name="Total",
            fields=[
                ("id", id_field()),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                (
                    "activity",
                    models.ForeignKey("assessment.activity", PROTECT, related_name="totals"),
                ),
                ("member", models.ForeignKey("assessment.member", PROTECT, related_name="totals")),
                ("score", models.FloatField()),
                ("max_score", models.FloatField()),
                ("question_count", models.PositiveSmallIntegerField()),
                (
                    "submission",
                    models.ForeignKey("assessment.submission", PROTECT, related_name="+"),
                ),
                (
                    "released_by",
                    models.ForeignKey(
                        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
                    ),
                ),
                ("closes", models.BooleanField(null=True)),
            ],
            options={"abstract": False},
        ),
        migrations.CreateModel(
            name="TotalPart",
            fields=[
                ("id", id_field()),
                ("total", models.ForeignKey("assessment.total", CASCADE, related_name="parts")),
                (
                    "released",
                    models.ForeignKey("assessment.releasedgrade", PROTECT, related_name="+"),
                ),
                ("number", models.PositiveSmallIntegerField()),
            ],
        ),
        migrations.AddField("assignment", "activity", activity_field("assignments")),
        migrations.AddField("assignment", "position", models.PositiveSmallIntegerField(default=1)),
        migrations.AddField("assignment", "min_words", word_limit("least words")),
        migrations.AddField("assignment", "max_words", word_limit("most words")),
        migrations.AddField("submission", "was_late", models.BooleanField(default=False)),
        migrations.AddField("rationale", "doubts", models.JSONField(blank=True, default=list)),
        # No answer was taken after a due date, so each is now the time at which the work closes.
        migrations.RemoveConstraint("extension", "one_extension"),
        migrations.RenameField("extension", "due_at", "closes_at"),
        migrations.AlterField("extension", "closes_at", date_field("closes")),
        migrations.AddField(
            "extension",
            "due_at",
            date_field("due", "The work stays open for them at least until then."),
        ),
        migrations.AlterField(
            "extension",
            "extra_attempts",
            models.PositiveSmallIntegerField(default=0, help_text="At each question."),
        ),
        migrations.AddField("extension", "activity", activity_field("extensions")),
        migrations.CreateModel(
            name="LmsDates",
            fields=[
                ("id", id_field()),
                (
                    "activity",
                    models.ForeignKey("assessment.activity", CASCADE, related_name="lms_dates"),
                ),
                ("member", models.ForeignKey("assessment.member", CASCADE, related_name="+")),
                ("opens_at", models.DateTimeField(null=True)),
                ("due_at", models.DateTimeField(null=True)),
                ("closes_at", models.DateTimeField(null=True)),
            ],
            options={
                "verbose_name_plural": "LMS dates",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("activity", "member"), name="one_set_of_lms_dates"
                    )
                ],
            },
        ),
    ]

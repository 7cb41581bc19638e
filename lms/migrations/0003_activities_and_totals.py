"""Adds the columns for activities and totals. The next migration fills them."""

from typing import Any

from django.db import migrations, models


def total_field(**more: Any) -> Any:
    return models.ForeignKey(
        "assessment.total", models.PROTECT, null=True, related_name="+", **more
    )


class Migration(migrations.Migration):
    dependencies = [
        ("assessment", "0015_drop_what_activities_hold"),
        ("lms", "0002_reconciling"),
    ]

    operations = [
        migrations.AddField(
            "resourcelink",
            "activity",
            models.OneToOneField(
                "assessment.activity", models.PROTECT, null=True, related_name="link"
            ),
        ),
        migrations.AddField("resourcelink", "collected_total", models.BigIntegerField(default=0)),
        migrations.AddField("delivery", "total", total_field(verbose_name="grade")),
        migrations.AddField("delivery", "offered_total", total_field()),
        migrations.AddField("delivery", "accepted_total", total_field()),
        migrations.AddField(
            "delivery",
            "submission",
            models.ForeignKey("assessment.submission", models.PROTECT, null=True, related_name="+"),
        ),
        migrations.AddField("delivery", "reported", models.BooleanField(default=False)),
        migrations.AlterField(
            "delivery",
            "status",
            models.CharField(
                choices=[
                    ("waiting", "Waiting"),
                    ("delivered", "Delivered"),
                    ("sent", "Sent, not confirmed"),
                    ("rejected", "Rejected by the LMS"),
                    ("edited", "Edited in the LMS"),
                    ("locked", "Locked in the LMS"),
                    ("removed", "Removed in the LMS"),
                    ("kept", "Left as the LMS has it"),
                    ("reported", "Submission reported"),
                ],
                default="waiting",
                max_length=20,
            ),
        ),
    ]

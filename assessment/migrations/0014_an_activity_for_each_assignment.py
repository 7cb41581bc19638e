"""Each assignment gets an activity of its own, and each released grade becomes a total."""

from typing import Any

from django.db import migrations

AT_ONCE = 1000


def add_activities(apps: Any, schema_editor: Any) -> None:
    Activity, Assignment, Extension, LmsDates, LmsDueDate = (
        apps.get_model("assessment", name)
        for name in ("Activity", "Assignment", "Extension", "LmsDates", "LmsDueDate")
    )
    for assignment in list(Assignment.objects.select_related("question").order_by("pk")):
        activity = Activity.objects.create(
            course_id=assignment.question.course_id,
            key=assignment.key,
            offered=assignment.offered,
            title=assignment.title,
            purpose=assignment.purpose,
            closes_at=assignment.due_at,
            ended_at=assignment.ended_at,
        )
        Assignment.objects.filter(pk=assignment.pk).update(activity=activity)
        Extension.objects.filter(assignment=assignment).update(activity=activity)
        LmsDates.objects.bulk_create(
            LmsDates(activity=activity, member_id=sent.member_id, closes_at=sent.due_at)
            for sent in LmsDueDate.objects.filter(assignment=assignment).order_by("pk")
        )


def add_totals(apps: Any, schema_editor: Any) -> None:
    ReleasedGrade, Total, TotalPart = (
        apps.get_model("assessment", name) for name in ("ReleasedGrade", "Total", "TotalPart")
    )
    entries = ReleasedGrade.objects.select_related("grade", "release__assignment").order_by("pk")
    last_id = 0
    while batch := list(entries.filter(pk__gt=last_id)[:AT_ONCE]):
        totals = Total.objects.bulk_create(
            Total(
                created_at=entry.created_at,
                activity_id=entry.release.assignment.activity_id,
                member_id=entry.member_id,
                score=entry.grade.score,
                max_score=entry.grade.max_score,
                question_count=1,
                submission_id=entry.grade.submission_id,
                released_by_id=entry.release.released_by_id,
            )
            for entry in batch
        )
        TotalPart.objects.bulk_create(
            TotalPart(total=total, released=entry, number=1)
            for total, entry in zip(totals, batch, strict=True)
        )
        last_id = batch[-1].pk


class Migration(migrations.Migration):
    dependencies = [("assessment", "0013_activities")]

    operations = [migrations.RunPython(add_activities), migrations.RunPython(add_totals)]

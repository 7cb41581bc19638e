from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("assessment", "0015_drop_what_activities_hold")]

    operations = [
        migrations.AddField(
            "assignment", "added_at", models.DateTimeField(editable=False, null=True)
        ),
        migrations.AddField(
            "assignment",
            "taken_from",
            models.ForeignKey(
                "assessment.activity", models.SET_NULL, editable=False, null=True, related_name="+"
            ),
        ),
    ]

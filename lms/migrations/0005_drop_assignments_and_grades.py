from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("lms", "0004_point_at_totals")]

    operations = [
        migrations.RemoveField("resourcelink", "assignment"),
        migrations.RemoveField("resourcelink", "collected_release"),
        migrations.AlterField(
            "resourcelink",
            "activity",
            models.OneToOneField("assessment.activity", models.PROTECT, related_name="link"),
        ),
        migrations.RemoveField("delivery", "grade"),
        migrations.RemoveField("delivery", "offered"),
        migrations.RemoveField("delivery", "accepted"),
        migrations.RenameField("delivery", "offered_total", "offered"),
        migrations.RenameField("delivery", "accepted_total", "accepted"),
    ]

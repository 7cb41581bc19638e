from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("assessment", "0014_an_activity_for_each_assignment")]

    operations = [
        migrations.DeleteModel("LmsDueDate"),
        migrations.RemoveField("extension", "assignment"),
        migrations.AlterField(
            "extension",
            "activity",
            models.ForeignKey("assessment.activity", models.CASCADE, related_name="extensions"),
        ),
        migrations.AddConstraint(
            "extension",
            models.UniqueConstraint(fields=("activity", "member"), name="one_extension"),
        ),
        migrations.RemoveField("assignment", "key"),
        migrations.RemoveField("assignment", "offered"),
        migrations.RemoveField("assignment", "purpose"),
        migrations.RemoveField("assignment", "due_at"),
        migrations.RemoveField("assignment", "ended_at"),
        migrations.AlterField(
            "assignment",
            "activity",
            models.ForeignKey("assessment.activity", models.CASCADE, related_name="assignments"),
        ),
        migrations.AddConstraint(
            "assignment",
            models.UniqueConstraint(fields=("activity", "question"), name="question_set_once"),
        ),
    ]

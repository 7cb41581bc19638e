import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("assessment", "0009_usual_hints")]

    operations = [
        migrations.CreateModel(
            name="CourseGroup",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=255)),
                ("lms_id", models.CharField(blank=True, editable=False, max_length=300)),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="groups",
                        to="assessment.course",
                    ),
                ),
            ],
            options={
                "verbose_name": "group",
                "ordering": ["name", "pk"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=~models.Q(lms_id=""),
                        fields=("course", "lms_id"),
                        name="one_group_per_lms_id",
                    )
                ],
            },
        ),
        migrations.AddField(
            model_name="member",
            name="groups",
            field=models.ManyToManyField(
                blank=True, related_name="members", to="assessment.coursegroup"
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="limited_by_lms",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="member",
            name="own_groups_only",
            field=models.BooleanField(
                blank=True,
                choices=[
                    (None, "As the LMS says"),
                    (True, "Only their own groups"),
                    (False, "The whole course"),
                ],
                help_text="For teachers. One who is limited to their own groups is an assistant.",
                null=True,
                verbose_name="sees",
            ),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("assessment", "0016_questions_that_come_and_go")]

    operations = [
        migrations.AddField(
            "member", "language", models.CharField(blank=True, editable=False, max_length=35)
        ),
        migrations.AddField("total", "language", models.CharField(blank=True, max_length=35)),
    ]

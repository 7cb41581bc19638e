from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("assessment", "0003_review")]

    operations = [
        migrations.AddField(
            model_name="job", name="started_at", field=models.DateTimeField(blank=True, null=True)
        ),
        migrations.AddField(
            model_name="job",
            name="finished_at",
            field=models.DateTimeField(blank=True, db_index=True, null=True),
        ),
        # A heartbeat is worth nothing after half a minute.
        migrations.DeleteModel(name="Heartbeat"),
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                ("name", models.CharField(max_length=300, primary_key=True, serialize=False)),
                ("role", models.CharField(max_length=20)),
                ("facts", models.JSONField(default=dict)),
                ("seen_at", models.DateTimeField()),
            ],
        ),
    ]

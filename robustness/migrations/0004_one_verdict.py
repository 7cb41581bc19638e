"""Release 0.1 stored a verdict for a quick run, though such a run decides nothing.

Its figures stay as they are. The last digest's time is noted too, so that the next shows a trend.
"""

from typing import Any

from django.db import migrations


def forwards(apps: Any, schema_editor: Any) -> None:
    audits = apps.get_model("robustness", "Audit").objects
    for audit in audits.filter(is_quick=True).exclude(finished_at=None):
        for part in (audit.report, *audit.report.get("edits", [])):
            part["verdict"] = "too_few"
        audits.filter(pk=audit.pk).update(verdict="too_few", report=audit.report)

    notices = apps.get_model("robustness", "Notice").objects
    if digest := notices.filter(subject__startswith="Audit digest").order_by("pk").last():
        schedules = apps.get_model("robustness", "AuditSchedule").objects
        schedules.update(last_digest_at=digest.created_at)


class Migration(migrations.Migration):
    dependencies = [("robustness", "0003_fairness_and_recipients")]

    operations = [migrations.RunPython(forwards, migrations.RunPython.noop)]

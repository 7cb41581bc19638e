"""A teacher's week, through the real services and jobs, on a throwaway embedded site."""

import os
import tempfile
from pathlib import Path

import django
from django.core.management import call_command

from benchmarks import gate


def run(data: Path) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="gradeloop.settings",
            GRADELOOP_HOME=home,
            GRADELOOP_REFIT_DELAY_SECONDS="0",
            GRADELOOP_AUDIT_DELAY_SECONDS="86400",
            GRADELOOP_HINT_TRAINING_DELAY_SECONDS="86400",
            DATABASE_URL="",
            BROKER_URL="memory://localhost/",
        )
        django.setup()
        call_command("migrate", verbosity=0)
        from benchmarks import marking, pages  # they need the apps

        return marking.replay(data) | gate.rates() | {"pages": pages.timings(data)}

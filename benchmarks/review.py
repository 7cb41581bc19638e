"""A teacher's week, through the real services and jobs, on a throwaway embedded site."""

import tempfile
from pathlib import Path

from django.core.management import call_command

from benchmarks import gate
from benchmarks.site import join, own_environment


def run(data: Path) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as home:
        settings = {
            "GRADELOOP_HOME": home,
            "GRADELOOP_REFIT_DELAY_SECONDS": "0",
            "GRADELOOP_AUDIT_DELAY_SECONDS": "86400",
            "BROKER_URL": "memory://localhost/",
        }
        join(own_environment() | settings)
        call_command("migrate", verbosity=0)
        from benchmarks import marking, pages  # they need the apps

        return marking.replay(data) | gate.rates() | {"pages": pages.timings(data)}

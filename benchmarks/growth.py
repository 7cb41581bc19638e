"""What large imports and pages cost, on a throwaway embedded site. It needs no data set."""

import tempfile
from pathlib import Path

from django.core.management import call_command

from benchmarks.site import join, own_environment


def run(data: Path) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as home:
        join(own_environment() | {"GRADELOOP_HOME": home, "BROKER_URL": "memory://localhost/"})
        call_command("migrate", verbosity=0)
        from benchmarks import large_course  # it needs the apps

        return large_course.costs()

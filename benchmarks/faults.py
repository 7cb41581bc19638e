"""Seeded faults while a class submits and a teacher releases. Then the books are checked."""

from pathlib import Path

from benchmarks.campus import running_campus
from benchmarks.site import join


def run(data: Path) -> dict[str, object]:
    with running_campus(live_workers=2) as campus:
        join(campus.environment)
        from benchmarks import storm  # it needs the apps

        campus.environment["DJANGO_SETTINGS_MODULE"] = "benchmarks.poisoned"
        campus.start_all()
        campus.wait_until_ready()
        return storm.run(campus, data)

"""Seeded faults while a class submits and a teacher releases. Then the books are checked."""

from pathlib import Path

from benchmarks.campus import running_campus
from benchmarks.site import join

# The site's waits are cut, here and in `benchmarks.poisoned`, so that a run takes minutes.
SETTINGS = {"GRADELOOP_JOB_LEASE_SECONDS": "6", "GRADELOOP_RECONCILE_SECONDS": "3"}


def run(data: Path, seed: int = 0, count: int = 200) -> dict[str, object]:
    with running_campus(live_workers=2, settings=SETTINGS) as campus:
        join(campus.environment)
        from benchmarks import storm  # it needs the apps

        campus.environment["DJANGO_SETTINGS_MODULE"] = "benchmarks.poisoned"
        campus.start_all()
        campus.wait_until_ready()
        return storm.run(campus, data, seed, count)

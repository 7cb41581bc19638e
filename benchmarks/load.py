"""A deadline: 300 students, and then 3,000, submit within one minute while audits run."""

from pathlib import Path

from benchmarks.campus import running_campus
from benchmarks.site import join

SIZES = (300, 3000)


def run(data: Path) -> dict[str, object]:
    with running_campus() as campus:
        join(campus.environment)
        from benchmarks import course, rush  # they need the apps

        campus.start_all()
        campus.wait_until_ready()
        lms = course.platform()
        usual, large = (rush.run(campus, lms, data, size) for size in SIZES)
        return usual | {f"with_{SIZES[1]}": large}

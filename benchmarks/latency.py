"""From submit to hint on a warm, idle demo, over HTTP as the student's page does it."""

import time
from pathlib import Path

import numpy as np

from benchmarks.site import Student, running_site

ROUNDS = 30
ANSWER = "Water crosses the membrane by osmosis towards the saltier side, as we saw in week {}."


def run(data: Path) -> dict[str, object]:
    with running_site("demo", {"GRADELOOP_SUBMISSIONS_PER_MINUTE": "0"}) as site:
        site.wait_until_idle()
        student = Student(site.url)
        seconds = []
        for number in range(ROUNDS):
            time.sleep(0.37)  # out of step with the broker's polling and the schedule
            started = time.perf_counter()
            student.submit(ANSWER.format(number))
            if "Hint" not in student.wait_for_grade():
                raise RuntimeError("the answer got no hint")
            seconds.append(time.perf_counter() - started)
    figures = {"median_s": np.median(seconds), "slowest_s": max(seconds)}
    return {name: round(float(value), 3) for name, value in figures.items()}

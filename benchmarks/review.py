"""The marking queue, release by risk, the trust gate, and the speed of the teachers' pages."""

import tempfile
from pathlib import Path

from django.core.management import call_command

from benchmarks import gate, marking, release
from benchmarks.site import join, own_environment


def run(data: Path) -> dict[str, object]:
    classes = marking.classes(data).items()
    by_queue = {
        size: {question: marking.by_queue(answers, size) for question, answers in classes}
        for size in marking.REPEATS
    }
    at_random = {question: marking.at_random(answers) for question, answers in classes}
    return {
        **marking.agreement(by_queue[marking.CLASS]),
        "random_order": marking.agreement(at_random),
        "release_by_risk": {size: release.figures(by_queue[size], size) for size in by_queue},
        **gate.rates(),
        "pages": _page_timings(data),
    }


def _page_timings(data: Path) -> dict[int, object]:
    """On a throwaway embedded site."""
    with tempfile.TemporaryDirectory() as home:
        join(own_environment() | {"GRADELOOP_HOME": home, "BROKER_URL": "memory://localhost/"})
        call_command("migrate", verbosity=0)
        from benchmarks import pages  # it needs the apps

        return pages.timings(data)

"""Whether trained graders and policies are where every process can read them, and whole."""

from collections.abc import Iterator

from django.conf import settings
from django.core.files.storage import default_storage
from django.db.models import Max

from assessment import heartbeats, model_files
from assessment.models import Question, Queue
from feedback.models import PolicyVersion
from operations.monitoring.checks import processes
from operations.monitoring.findings import Finding, counted, fault, listed, ok, warning
from scoring.errors import ModelError

QUICK_BYTES = 100_000_000


def shared() -> Iterator[Finding]:
    workers = [process for process in processes.running(*Queue.values) if "note" in process.facts]
    if barred := [worker.name for worker in workers if not worker.facts["note"]]:
        yield fault(
            f"The models folder cannot be written to by {listed(barred)}.",
            "Let the workers’ user write to `models` in `GRADELOOP_HOME`, and make room there.",
        )
    if apart := [
        worker.name for worker in workers if worker.facts["note"] and not heartbeats.sees(worker)
    ]:
        yield fault(
            f"The models folder here is not shared with {listed(apart)}.",
            f"Mount one folder as `models` in `GRADELOOP_HOME` everywhere. Here it is "
            f"`{settings.MEDIA_ROOT}`.",
        )
    if workers and not (barred or apart):
        yield ok("Every worker shares this models folder.")


def files(*, quick: bool) -> Iterator[Finding]:
    pinned = Question.objects.filter(grader__isnull=False)
    graders = list(pinned.values_list("grader__file", "title"))
    newest = PolicyVersion.objects.exclude(file="").values("question").annotate(last=Max("pk"))
    serving = PolicyVersion.objects.filter(pk__in=newest.order_by().values("last"))
    policies = list(serving.values_list("file", "question__title"))
    names = {name for name, _ in graders + policies}
    broken, unread = _read(names, QUICK_BYTES if quick else float("inf"))

    if titles := [f"“{title}”" for name, title in graders if name in broken]:
        yield fault(
            f"The grader’s file is missing or damaged for {listed(titles)}.",
            f"Check that `{settings.MEDIA_ROOT}` is mounted. If it is, the next answer has the "
            "grader learned again, and it must earn its trust anew. To keep the old one, copy "
            "its file back from a backup first. If that whole folder is gone for good, make the "
            f"folder `{model_files.LANDMARK}` in a new one.",
        )
    if titles := [f"“{title}”" for name, title in policies if name in broken]:
        yield warning(
            f"The hint policy’s file is missing or damaged for {listed(titles)}.",
            "The rule chooses hints meanwhile. Choose “Train now” on the question’s hints page.",
        )
    if not names:
        yield ok("No trained grader or hint policy is in use yet.")
    elif whole := len(names) - len(broken) - unread:
        yield ok(f"The checksum is right for {counted(whole, 'model file')} in use.")
    if unread:
        text = (
            f"To stay quick, this page only saw that {counted(unread, 'larger file')} can be found."
        )
        yield ok(f"{text} The doctor command reads them all.")


def _read(names: set[str], budget: float) -> tuple[set[str], int]:
    """Which files are broken, and how many were left unread. The smallest come first."""
    sizes = {name: _size(name) for name in names}
    broken, unread = {name for name, size in sizes.items() if not size}, 0
    for name in sorted(names - broken, key=sizes.__getitem__):
        if (budget := budget - sizes[name]) < 0:
            unread += 1
            continue
        try:
            model_files.read(name)
        except ModelError:
            broken.add(name)
    return broken, unread


def _size(name: str) -> int:
    try:
        return default_storage.size(name) if name else 0
    except OSError:
        return 0

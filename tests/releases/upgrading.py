"""What the background worker does to a stored site in its first minutes. It runs in a `visit`."""

from django.utils import timezone

from assessment import upgrades
from assessment.models import Assignment, BlindSample, Job, Question, Submission
from lms import passback
from review import auto_release
from tests import factories


def run():
    _as_if_in_use()
    for _ in ("refit", "regrade"):
        upgrades.advance()
        Job.objects.filter(kind__in=[Job.Kind.REFIT, Job.Kind.GRADE], status="queued").update(
            run_after=timezone.now()
        )
        factories.work()
    auto_release.run()
    passback.collect()


def _as_if_in_use():
    """A trusted grader with automatic release, and a student who has just answered."""
    question = Question.objects.get()
    question.samples.create(
        rubric=question.rubric,
        grader=question.grader,
        judge_revision=question.judge_revision,
        state=BlindSample.State.TRUSTED,
    )
    Assignment.objects.update(auto_release=True)
    last = Submission.objects.latest("pk")
    grade = last.grades.first()
    grade.pk, grade._state.adding = None, True
    grade.submission = factories.submission(last.assignment, last.text)
    grade.submission.jobs.all().delete()
    grade.save()  # the release's own judge gave it, and nobody has released it

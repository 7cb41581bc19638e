"""What the background worker does to a stored site in its first minutes. It runs in a `visit`."""

from unittest import mock

from django.apps import apps
from django.utils import timezone

from assessment import upgrades
from assessment.models import BlindSample, Job, Person, Question, ReleaseSwitch, Role, Submission
from assessment.models.judge import judge_in_use
from lms import passback
from review import auto_release
from tests import factories

QUESTION = 1  # in every release, the one with a hint policy, an audit and a link to the LMS


def begin():
    _as_if_in_use()
    _advance()


def run():
    """The whole move. A site that has today's judge is first made to have had another."""
    for model in apps.get_models():
        if any(field.name == "judge_revision" for field in model._meta.fields):
            model.objects.filter(judge_revision=judge_in_use()).update(judge_revision="earlier")
    _as_if_in_use()
    for _ in ("refit", "regrade"):
        _advance()
        Job.objects.filter(kind__in=[Job.Kind.REFIT, Job.Kind.GRADE], status="queued").update(
            run_after=timezone.now()
        )
        factories.work()
    auto_release.run()
    passback.collect()


def _advance():
    """The other questions are dormant, as they are anyway once the release is a month old."""
    in_use = {QUESTION: upgrades._last_uses()[QUESTION]}
    with mock.patch.object(upgrades, "_last_uses", return_value=in_use):
        upgrades.advance()


def _as_if_in_use():
    """A trusted grader with automatic release, an idle worker, and a student who has answered."""
    question = Question.objects.get(pk=QUESTION)
    question.samples.create(
        rubric=question.rubric,
        grader=question.grader,
        judge_revision=question.judge_revision,
        state=BlindSample.State.TRUSTED,
    )
    question.assignments.update(auto_release=True)
    ReleaseSwitch.objects.all().delete()
    last = Submission.objects.filter(assignment__question=question).latest("pk")
    grade = last.grades.first()
    grade.pk, grade._state.adding = None, True
    student = question.course.members.create(
        person=Person.objects.create_user("newcomer"), role=Role.STUDENT
    )
    grade.submission = factories.submission(last.assignment, last.text, student)
    grade.save()  # the release's own judge gave it, and nobody has released it
    Job.objects.filter(status=Job.Status.QUEUED).delete()

from datetime import timedelta

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone

from assessment import grade_history, jobs, trust_gate
from assessment.models import BlindSample, Grade, GraderVersion, Job, Question, Queue, Submission
from privacy import files, rebuilding, unlearning
from scoring.agreement import evaluation
from tests import factories
from tests.factories import at_once, mark, submission, work
from tests.privacy.driving import erase, stored_files, teach, version_of, work_on
from tests.samples import PUMPS

pytestmark = pytest.mark.django_db


def with_files():
    return list(GraderVersion.objects.exclude(file="").order_by("pk"))


def pinned(question):
    return Question.objects.get(pk=question.pk).grader


def test_only_versions_that_knew_the_mark_go(assignment, question):
    unmarked = submission(assignment)
    teach(assignment, 1)
    before = version_of(question)
    (answer,) = teach(assignment, 1)
    unpinned, newest = version_of(question), version_of(question)
    erase(unmarked)
    assert (with_files(), pinned(question)) == ([before, unpinned, newest], newest)
    erase(answer)
    assert (with_files(), pinned(question)) == ([before], None)


def test_undone_mark_counts_as_learned(assignment, question):
    given = mark(submission(assignment), 1)
    version_of(question)
    grade_history.undo_mark(mark=given, by=given.marker)
    erase(given.submission)
    assert with_files() == []


def test_whole_pool_learns_again(teacher, question):
    first, second = (factories.assignment(question.course, pool="cells") for _ in range(2))
    (answer,) = teach(first, 1)
    version_of(first.question, second.question)
    apart = version_of(question)
    Job.objects.all().delete()
    record = erase(answer)
    pool = {first.question_id, second.question_id}
    assert (set(record.graders_of), with_files()) == (pool, [apart])
    assert set(Job.objects.filter(kind=Job.Kind.REFIT).values_list("question", flat=True)) == pool


def test_policy_goes_even_if_the_grader_that_taught_it_was_dropped(question):
    first, second = (factories.assignment(question.course, pool="cells") for _ in range(2))
    (answer,) = teach(first, 1)
    other, version = second.question, version_of(first.question, second.question)
    policy = other.policies.create(
        rubric=other.rubric, grader=version, file="policies/x", answer_count=0, report={}
    )
    version_of(first.question, other)
    GraderVersion.objects.filter(pk=version.pk).update(file="")
    erase(answer)
    policy.refresh_from_db()
    assert not policy.file


@pytest.mark.parametrize("state", [BlindSample.State.OPEN, BlindSample.State.TRUSTED])
def test_trust_does_not_pass_to_the_rebuilt_grader(assignment, question, state):
    (answer,) = teach(assignment, 1)
    question.samples.create(rubric=question.rubric, grader=version_of(question), state=state)
    erase(answer)
    assert not trust_gate.keeps_version(Question.objects.get())


def test_class_is_never_regraded_by_the_rubric_on_the_way(assignment, question):
    answers, bystander = teach(assignment, 8), submission(assignment, PUMPS)
    work()
    old, newest = pinned(question), Grade.objects.latest("pk").pk
    record = erase(answers[0])
    late = submission(assignment)
    work()
    assert late.grades.exists()
    assert [step.state for step in rebuilding.steps(record)] == ["Regrading"]
    work_on(Job.Kind.GRADE)
    assert pinned(question) not in (old, None)
    assert not bystander.grades.filter(pk__gt=newest, grader=None).exists()
    assert [step.state for step in rebuilding.steps(record)] == ["Rebuilt"]


def test_with_no_mark_left_the_rubric_regrades(assignment, question):
    answer, bystander = mark(submission(assignment), 3).submission, submission(assignment, PUMPS)
    work()
    bystander.grades.update(score=3)
    record = erase(answer)
    work_on(Job.Kind.GRADE)
    assert (bystander.grades.first().score, bystander.grades.first().grader) == (1, None)
    assert [step.state for step in rebuilding.steps(record)] == ["Rubric alone"]


def test_refit_under_way_is_thrown_away(assignment, question, monkeypatch):
    waiting, evaluate = teach(assignment, 4)[:1], evaluation.evaluate

    def erase_meanwhile(*args):
        if waiting:
            erase(waiting.pop())
        return evaluate(*args)

    monkeypatch.setattr(evaluation, "evaluate", erase_meanwhile)
    work()
    assert [version.mark_count for version in GraderVersion.objects.all()] == [3]


def test_paused_training_starts_afresh_and_its_files_go(assignment, question, monkeypatch):
    monkeypatch.setattr("assessment.model_files.BEING_WRITTEN", timedelta(0))
    (answer,) = teach(assignment, 1)
    default_storage.save("graders/left-by-a-killed-worker", ContentFile(b"x"))
    checkpoint = default_storage.save("checkpoints/paused", ContentFile(b"x"))
    begun = {"attempts": 1, "progress": 0.5, "run_after": timezone.now()}
    Job.objects.filter(kind=Job.Kind.REFIT).update(state={"checkpoint": checkpoint}, **begun)
    hints = Job.objects.filter(kind=Job.Kind.TRAIN_HINTS)
    hints.update(state={"token": "in memory", "forced": True}, **begun)
    erase(answer)
    files.delete_doomed()
    assert stored_files() == set()
    assert Job.objects.get(kind=Job.Kind.REFIT).state == {}
    assert hints.get().state == {"forced": True}


@pytest.mark.django_db(transaction=True)
def test_erasing_beside_a_worker_and_a_marker_leaves_no_version_that_knew_them(assignment, teacher):
    answers, other = teach(assignment, 6), submission(assignment, PUMPS)
    work()
    for answer in answers[:3]:
        mark(submission(assignment), 1)
        results = at_once(work, lambda: erase(answer), lambda: teach(assignment, 1))  # noqa: B023
        assert [result for result in results if isinstance(result, Exception)] == []
        for version in with_files():
            known = Grade.objects.filter(
                is_mark=True, pk__lte=version.last_mark, submission__answer__isnull=False
            )
            assert version.mark_count <= known.count()
    assert not Job.objects.exclude(error="").exclude(kind=Job.Kind.GRADE).exists()
    assert other.grades.exists()


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_no_refit_starts_during_an_erasure(assignment):
    """It would hold its job and wait for the question, and the erasure would do the reverse."""
    teach(assignment, 1)
    Job.objects.exclude(kind=Job.Kind.REFIT).delete()
    Job.objects.update(run_after=timezone.now())
    with transaction.atomic():
        unlearning.lock(unlearning.Source(Submission.objects.all()))
        assert at_once(lambda: jobs.claim(Queue.BACKGROUND)) == [None]

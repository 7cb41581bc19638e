from datetime import timedelta
from pathlib import Path
from unittest.mock import Mock

import pytest
from django.utils import timezone

from assessment import (
    grade_history,
    grader_versions,
    heartbeats,
    jobs,
    marking_queue,
    model_files,
    overview,
)
from assessment.models import BlindSample, Grade, Job, Queue, Submission
from tests import factories
from tests.factories import mark, submission, work
from tests.samples import OSMOSIS, PUMPS
from workers import runner
from workers.jobs import grade, refit
from workers.worker import Worker

pytestmark = pytest.mark.django_db


def let_time_pass():
    past = timezone.now() - timedelta(seconds=1)
    Job.objects.update(lease_until=past)
    jobs.sweep(Queue.LIVE)
    Job.objects.filter(kind=Job.Kind.GRADE).update(run_after=past)


def test_waiting_answers_to_one_question_are_one_batch(assignment):
    for _ in range(5):
        submission(assignment)
    submission(factories.assignment())
    assert runner.run_next(Worker(), Queue.LIVE)
    assert Grade.objects.count() == 5


def test_training_never_runs_on_the_live_queue(assignment):
    mark(submission(assignment), 1)
    while runner.run_next(Worker(), Queue.LIVE):
        pass
    assert (
        Job.objects.exclude(kind=Job.Kind.TRAIN_HINTS).get(status=Job.Status.QUEUED).kind
        == Job.Kind.REFIT
    )


@pytest.mark.django_db(transaction=True)
def test_workers_never_claim_the_same_job(assignment):
    for _ in range(jobs.BATCH + 3):
        submission(assignment)
    claims = factories.at_once(*[lambda: jobs.claim(Queue.LIVE)] * 4)
    claimed = [job.pk for claim in claims if claim for job in claim.jobs]
    assert sorted(claimed) == sorted(
        Job.objects.filter(kind=Job.Kind.GRADE).values_list("pk", flat=True)
    )


def test_worker_that_lost_its_lease_stores_nothing(assignment):
    submission(assignment)
    slow = jobs.claim(Queue.LIVE)
    let_time_pass()
    with pytest.raises(jobs.ClaimLost):
        grade.run(Worker(), slow)
    assert not Grade.objects.exists()
    work()
    assert Grade.objects.count() == 1


def test_answer_that_keeps_killing_workers_goes_to_a_teacher(assignment):
    submission(assignment)
    for _ in range(jobs.MAX_ATTEMPTS):
        assert jobs.claim(Queue.LIVE)
        let_time_pass()
    assert jobs.claim(Queue.LIVE) is None
    assert overview.with_standing(Submission.objects.all()).get().needs_teacher
    assert not Grade.objects.exists()


def test_failed_attempt_reaches_a_teacher_even_after_a_later_one(assignment, student, teacher):
    failed = submission(assignment, PUMPS, student)
    failed.jobs.update(status=Job.Status.FAILED)
    submission(assignment, OSMOSIS, student)
    work()
    assert marking_queue.claim_next(assignment=assignment, marker=teacher) == failed
    tally = overview.tallies([assignment])[assignment.pk]
    assert (tally["answered"], tally["waiting"]) == (1, 1)


def test_marking_a_fatal_answer_does_not_bring_it_back_to_the_workers(assignment, question):
    fatal = submission(assignment, PUMPS)
    grade_history.queue_regrade(question=question)
    for _ in range(jobs.MAX_ATTEMPTS):
        jobs.claim(Queue.LIVE)
        let_time_pass()
    grade_history.queue_regrade(question=question)
    mark(fatal, 1)
    mark(submission(assignment), 1)
    assert [given.text for given in grader_versions.marks_of(question)] == [OSMOSIS]
    assert not jobs.unfinished(question).filter(submission=fatal).exists()


@pytest.mark.parametrize("is_judged", [False, True])
def test_damaged_grader_gives_no_grade_and_is_learned_again(assignment, question, is_judged):
    mark(submission(assignment), 1)
    work()
    question.refresh_from_db()
    damaged = question.grader
    if is_judged:
        BlindSample.objects.create(question=question, rubric=question.rubric, grader=damaged)
    data = bytearray(damaged.file.read())
    data[-1] ^= 1  # it still loads
    Path(damaged.file.path).write_bytes(data)

    answer = submission(assignment, PUMPS)
    for _ in range(jobs.MAX_ATTEMPTS):
        while runner.run_next(Worker(), Queue.LIVE):
            pass
        let_time_pass()
    assert "file is damaged" in answer.jobs.get(status=Job.Status.FAILED).error
    assert not answer.grades.exists()
    work()
    assert answer.grades.get().grader not in (damaged, None)
    assert not Job.objects.filter(status=Job.Status.FAILED).exists()


def test_disk_that_is_away_does_not_count_as_a_lost_grader(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    name = model_files.save("graders", b"numbers")
    assert not model_files.is_lost(name)
    (tmp_path / name).unlink()
    assert model_files.is_lost(name)
    (tmp_path / "graders").rmdir()
    assert model_files.is_lost(name)
    settings.MEDIA_ROOT = tmp_path / "mount point"
    assert heartbeats.leave_note("worker:1")
    model_files.make_folder()
    assert not model_files.is_lost(name)


def test_deleted_folder_counts_as_lost_on_an_older_site_and_after_a_restart(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    (tmp_path / "graders").mkdir()
    model_files.mark_if_mounted()
    (tmp_path / "graders").rmdir()
    assert model_files.is_lost("graders/gone")
    settings.MEDIA_ROOT = tmp_path / "deleted"
    model_files.make_folder()
    assert model_files.is_lost("graders/gone")


def test_warming_up_downloads_nothing_and_gives_way_to_a_student(assignment, monkeypatch):
    factories.assignment(language="es")
    monkeypatch.setattr(runner.pretrained, "is_ready", lambda name: False)
    worker = Mock()
    runner.warm_up(worker)
    worker.grader_for.assert_called_once_with(assignment.question.rubric, None)
    submission(assignment)
    runner.warm_up(worker)
    worker.grader_for.assert_called_once()


def test_refit_waits_for_one_that_began_before_it(assignment, question):
    mark(submission(assignment), 1)
    first = jobs.claim(Queue.BACKGROUND)
    mark(submission(assignment, PUMPS), 1)
    assert runner.run_next(Worker(), Queue.BACKGROUND)
    assert not question.rubric.graders.exists()
    refit.run(Worker(), first)
    assert question.rubric.graders.exists()


def test_hint_training_stays_with_the_worker_that_began_it(question):
    heartbeats.beat(name="other:1", role=Queue.BACKGROUND, facts={})
    state = {"token": "theirs", "worker": "other:1", "deaths": 1}
    question.jobs.update(state=state, run_after=timezone.now())
    assert runner.run_next(Worker(), Queue.BACKGROUND)
    assert question.jobs.values_list("status", "state").get() == (Job.Status.QUEUED, state)

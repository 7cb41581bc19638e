from datetime import timedelta

import pytest
from django.utils import timezone

from assessment import jobs, overview
from assessment.models import Grade, Job, Queue, Submission
from tests import factories
from tests.factories import mark, submission, work
from workers import grade, runner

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
    assert runner.run_next(Queue.LIVE)
    assert Grade.objects.count() == 5


def test_training_never_runs_on_the_live_queue(assignment):
    mark(submission(assignment), 1)
    while runner.run_next(Queue.LIVE):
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
        grade.run(slow)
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


def test_damaged_grader_file_is_named_and_gives_no_zero(assignment, question):
    mark(submission(assignment), 1)
    work()
    question.refresh_from_db()
    with question.grader.file.open("wb") as file:
        file.write(b"rubbish")
    grade._versions.clear()
    answer = submission(assignment)
    work()
    assert "file is damaged" in answer.jobs.get().error
    assert not answer.grades.exists()

import pytest

from assessment import jobs
from assessment.models import Job, Queue
from workers import runner
from workers.jobs import table
from workers.worker import Worker


@pytest.mark.parametrize("kind", jobs.Kind)
def test_every_kind_of_job_has_a_function(kind):
    queue = min(table.HANDLERS[kind].queues)
    assert table.function_for(kind, queue).__module__ == f"workers.jobs.{kind}"


def test_training_that_reaches_the_live_queue_is_refused(question):
    job = Job.objects.create(kind=jobs.Kind.REFIT, queue=Queue.LIVE, question=question)
    assert runner.run_next(Worker(), Queue.LIVE)
    job.refresh_from_db()
    assert "does not run on the live queue" in job.error

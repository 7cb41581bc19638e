from unittest.mock import MagicMock, call

import pytest

from assessment import jobs
from assessment.models import Queue, Tryout
from scoring.errors import ModelError
from tests.factories import submission
from workers import hangs, runner

CANCEL = call.cancel_dump_traceback_later()


def limit_of(seconds):
    return call.dump_traceback_later(seconds, exit=True, file=2)


@pytest.fixture
def steps(settings, monkeypatch):
    """What a worker does to its timer and its models, in order. Each job ends at its grader."""
    settings.LIVE_JOB_SECONDS, steps = 300, MagicMock()
    steps.grader_for.side_effect = ModelError("no grader")
    monkeypatch.setattr(hangs, "faulthandler", steps)
    monkeypatch.setattr(hangs.pretrained, "prepare", steps.prepare)
    monkeypatch.setattr("workers.jobs.try_out._grader", steps.grader_for)
    return steps


@pytest.mark.parametrize(("length", "seconds"), [(100, 300), (20_000, 1200)])
def test_limit_grows_with_the_batch_and_a_download_does_not_count(
    assignment, steps, length, seconds
):
    for _ in range(2):
        submission(assignment, "a" * length)
    assert runner.run_next(steps, Queue.LIVE)
    assert steps.mock_calls == [
        *(limit_of(300), CANCEL, call.prepare(["en"], []), limit_of(seconds)),
        *(call.grader_for(assignment.question.rubric, None), CANCEL),
    ]


def test_download_for_a_rubric_that_is_not_saved_yet_does_not_count(question, teacher, steps):
    content = question.rubric.definition.model_dump(mode="json") | {"language": "es"}
    Tryout.objects.create(question=question, author=teacher, content=content, text="El agua")
    jobs.queue_tryouts(question=question, live=True)
    assert runner.run_next(steps, Queue.LIVE)
    at = steps.mock_calls.index(call.prepare(["es"], []))
    assert (steps.mock_calls[at - 1], steps.mock_calls[at + 1]) == (CANCEL, limit_of(300))


def test_background_job_has_no_limit(assignment, steps):
    submission(assignment)
    jobs.move_grading_to_background(assignment.question.course)
    assert runner.run_next(steps, Queue.BACKGROUND)
    assert [name for name, _, _ in steps.mock_calls] == ["grader_for"]

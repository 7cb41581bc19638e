import pytest
from pytest_django.asserts import assertContains

from assessment.models import GraderVersion, Job, Queue
from tests.assessment.test_admin import question_form, url
from tests.factories import mark, submission, work
from tests.samples import OSMOSIS, PUMPS
from workers import runner
from workers.jobs import reading_ahead
from workers.worker import Worker

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _one_answer_a_turn(monkeypatch):
    monkeypatch.setattr(reading_ahead, "TURN_SECONDS", 0)
    monkeypatch.setattr(reading_ahead, "CHUNK", 1)


def test_refit_reads_in_turns_and_another_worker_goes_on(client, teacher, assignment, question):
    for text in (OSMOSIS, PUMPS):
        mark(submission(assignment, text), 1)
    runner.run_next(Worker(), Queue.BACKGROUND)
    assert Job.objects.get(kind=Job.Kind.REFIT).status == Job.Status.QUEUED
    client.force_login(teacher)
    assertContains(client.get(url("question_change", question.pk)), "</progress> 50%")
    runner.run_next(Worker(), Queue.BACKGROUND)
    assert GraderVersion.objects.get().mark_count == 2


def test_tryout_on_the_class_takes_turns_and_tells_its_progress(
    client, teacher, assignment, question
):
    for text in (OSMOSIS, PUMPS):
        submission(assignment, text)
    work()
    client.force_login(teacher)
    reply = client.post(url("question_try", question.pk), question_form(question.course)).json()
    runner.run_next(Worker(), Queue.BACKGROUND)
    assert client.get(reply["next"]).json()["progress"] == 0.5
    runner.run_next(Worker(), Queue.BACKGROUND)
    assert "Of 2 unmarked answers" in client.get(reply["next"]).json()["html"]

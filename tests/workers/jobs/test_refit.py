from datetime import timedelta

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from pytest_django.asserts import assertContains

from assessment import grader_versions
from assessment.models import GraderVersion, Job, Queue
from scoring.methods import kernel_ridge
from tests import factories
from tests.assessment.test_admin import url
from tests.factories import mark, submission, work
from tests.samples import graded_texts
from workers import checkpoints, runner
from workers.jobs import reading_ahead, refit
from workers.worker import Worker

pytestmark = pytest.mark.django_db


def teach(assignment, rows):
    return [mark(submission(assignment, text), score) for text, score in rows]


def pinned(question):
    question.refresh_from_db()
    return question.grader


def test_version_page_shows_agreement_and_offers_the_way_back(
    client, teacher, assignment, question
):
    first_marks = teach(assignment, graded_texts(28)[:16])
    work()
    first = pinned(question)
    teach(assignment, graded_texts(28)[16:])
    mark(first_marks[0].submission, 0, replaces=first_marks[0].pk)
    work()
    client.force_login(teacher)
    page = client.get(url("graderversion_change", pinned(question).pk))
    for text in (
        "from 28 marks",
        "It grades now",
        "Two teachers, on 1 answer",
        "<polyline",
        "In use",
    ):
        assertContains(page, text)
    assert sum(map(sum, pinned(question).report["confusion"]["counts"])) == 28
    assertContains(client.get(url("graderversion_change", first.pk)), "Use this version")
    client.post(url("question_pin", question.pk), {"version": first.pk})
    assert pinned(question) == first


def test_version_that_is_worse_on_held_out_marks_is_not_deployed(assignment, question, monkeypatch):
    teach(assignment, graded_texts(20)[:16])
    work()
    good = pinned(question)

    def backwards(kernel, priors, marks, keys, solve=kernel_ridge.solve):
        coefficients, held_out = solve(kernel, priors, marks, keys)
        return coefficients, 1 - held_out

    monkeypatch.setattr(kernel_ridge, "solve", backwards)
    teach(assignment, graded_texts(20)[16:])
    work()
    assert not GraderVersion.objects.latest("pk").report["no_worse"]
    assert pinned(question) == good is not None


def test_only_recent_versions_keep_their_file(assignment, question):
    for row in graded_texts(grader_versions.KEEP_UNUSED + 2):
        teach(assignment, [row])
        work()
    assert GraderVersion.objects.filter(file="").count() == 1
    assert grader_versions.versions_of(question).count() == grader_versions.KEEP_UNUSED + 1


def test_fine_tuning_shows_progress_takes_turns_and_leaves_no_checkpoint(client, monkeypatch):
    assignment = factories.assignment(method="finetuned")
    teach(assignment, graded_texts(32))
    monkeypatch.setattr(refit, "TURN_SECONDS", 0)
    monkeypatch.setattr(reading_ahead, "TURN_SECONDS", 3600)
    for turn in (1, 2):
        runner.run_next(Worker(), Queue.BACKGROUND)
        job = Job.objects.get(kind=Job.Kind.REFIT)
        assert (job.status, job.progress) == (Job.Status.QUEUED, turn / 8)
    client.force_login(factories.member(assignment.question.course, "assistant").person)
    assertContains(client.get(url("question_change", assignment.question_id)), "</progress> 25%")

    default_storage.save("checkpoints/orphan", ContentFile(b"left by a killed worker"))
    monkeypatch.setattr("assessment.model_files.BEING_WRITTEN", timedelta(0))
    checkpoints.prune()
    assert default_storage.listdir("checkpoints")[1] == [job.state["checkpoint"].split("/")[1]]

    monkeypatch.undo()
    work()
    assert GraderVersion.objects.get().kind == "classifier"
    assert default_storage.listdir("checkpoints")[1] == []

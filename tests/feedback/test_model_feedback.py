"""All texts here are model-written."""

import json
from dataclasses import replace

import pytest
from django.db import connections
from django.test import Client
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from assessment import activities, grade_history, releases
from assessment.models import Assignment, Job, Member, Queue, Role
from feedback import hints, versions, writing
from feedback.models import ModelFeedback
from lms import tokens
from lms.tokens import Seat
from privacy import export
from scoring.grader import Evidence, Reason, Result
from scoring.text import Span
from tests import factories
from tests.api.calling import Caller
from tests.browser.checks import faults
from tests.forms import Tab
from tests.llm_judging import honest
from tests.llm_server import fails, says
from tests.privacy.driving import erase, places_with
from tests.samples import FIELDS, OSMOSIS
from workers import runner
from workers.worker import Worker

pytestmark = pytest.mark.django_db

GOOD = "You describe the zebra-like <b>flow</b> of water well. Is that the only way across?"
HINT = FIELDS["ideas"][1]["hints"][0]
LABEL = "A language model wrote this"
ONE_IDEA = Result(
    score=1,
    raw_score=1,
    confidence=0.8,
    ideas=(Evidence(0.9, Span(0, len(OSMOSIS)), points=1), Evidence(0.0), Evidence(0.1)),
    misconceptions=(Evidence(0.0),),
)


@pytest.fixture
def assignment(db, llm_server):
    llm_server.usual = {"feedback": GOOD}
    return factories.assignment(judge="llm")


def answered(assignment, student, text=OSMOSIS, result=ONE_IDEA):
    """With its grade and hint, and no judge asked."""
    assignment = Assignment.objects.get(pk=assignment.pk)
    answer, question = factories.submission(assignment, text, student), assignment.question
    answer.jobs.all().delete()
    grade_history.record_grades(question=question, results={answer: result})
    serving = versions.serving(question.rubric)
    hints.give_hints(rubric=question.rubric, results={answer: result}, serving=serving)
    return answer


def state(student, assignment):
    token = tokens.issue(Seat(student, assignment))
    return Client(headers={"Authorization": f"Bearer {token}"}).get("/student/state").json()


def teachers_page(client, person, question):
    client.force_login(person)
    return client.get(reverse("admin:feedback_model", args=[question.pk]))


def test_student_reads_the_hint_at_once_and_labelled_feedback_after_both_checks(
    assignment, student
):
    answered(assignment, student)
    for queue in (Queue.LLM, Queue.LIVE):
        waiting = state(student, assignment)
        assert waiting["pending"]
        assert HINT in waiting["html"]
        assert "zebra" not in waiting["html"]
        assert runner.run_next(Worker(), queue)
    shown = state(student, assignment)
    assert not shown["pending"]
    assert all(text in shown["html"] for text in (HINT, LABEL, "&lt;b&gt;flow"))


def test_request_has_one_idea_and_the_students_language_and_nothing_else(
    assignment, student, llm_server
):
    Member.objects.filter(pk=student.pk).update(language="de")
    answered(assignment, Member.objects.get(pk=student.pk))
    factories.work()
    (request,) = llm_server.requests
    assert request.content == OSMOSIS
    assert all(t in request.instructions for t in ("in German", HINT, FIELDS["ideas"][1]["text"]))
    sent = json.dumps(request.body)
    assert not any(t in sent for t in ("ATP", "ndocytosis", student.person.name, "person-"))


@pytest.mark.django_db(transaction=True)
def test_model_is_asked_outside_transactions(assignment, student, monkeypatch):
    in_transaction, real, database = [], writing.write, connections["default"]

    def write(*arguments):
        in_transaction.append(database.in_atomic_block)
        return real(*arguments)

    monkeypatch.setattr(writing, "write", write)
    answered(assignment, student)
    runner.run_next(Worker(), Queue.LLM)
    assert in_transaction == [False]


@pytest.mark.parametrize(
    ("reply", "teacher_reads"),
    [
        ({"feedback": "You have left out active transport, zebra."}, "names a key phrase"),
        (
            {"feedback": "Cells burn fuel to push things uphill, from low to high, zebra."},
            "may state a missing idea",
        ),
        ("zebra", "did not have the form asked for"),
        (says('{"feedback": "zebra', "length"), "was cut off"),
        (fails(404), "HTTP 404"),
    ],
)
def test_leak_or_failure_leaves_the_hint_alone_and_the_teacher_reads_why(
    client, assignment, student, teacher, llm_server, reply, teacher_reads
):
    llm_server.usual = reply
    answered(assignment, student)
    factories.work()
    shown = state(student, assignment)
    assert HINT in shown["html"]
    assert not shown["pending"]
    assert not any(text in shown["html"] for text in ("language model", "zebra"))
    assert b"zebra" not in export.as_json(student.person)
    assertContains(teachers_page(client, teacher, assignment.question), teacher_reads)
    assert not Job.objects.filter(status=Job.Status.FAILED)


def test_nothing_is_asked_unless_it_is_opted_in_and_safe_to_show(assignment, student, llm_server):
    answered(factories.assignment(assignment.question.course), student)
    answered(assignment, None, result=replace(ONE_IDEA, reasons=(Reason.UNSURE,)))
    Assignment.objects.update(scores_shown="on_release")
    answered(assignment, None)
    Assignment.objects.update(scores_shown="usual")
    answered(assignment, None)
    Assignment.objects.update(model_feedback=False)  # while that one waits
    answered(assignment, None)
    factories.work()
    assert (llm_server.requests, ModelFeedback.objects.count()) == ([], 0)


def test_graded_work_sends_no_idea_and_shows_feedback_only_on_release(
    assignment, student, teacher, llm_server
):
    answered(factories.make_graded(assignment), student)
    factories.work()
    assert "energy" not in llm_server.requests[0].instructions
    assert "zebra" not in state(student, assignment)["html"]
    assert b"zebra" not in export.as_json(student.person)
    releases.release(assignment=assignment, by=teacher)
    assert "zebra" in state(student, assignment)["html"]


def test_mark_hides_the_feedback_but_not_from_the_export(assignment, student):
    answer = answered(assignment, student)
    factories.work()
    factories.mark(answer, 2)
    assert "zebra" not in state(student, assignment)["html"]
    assert b"zebra" in export.as_json(student.person)


def test_teacher_reads_it_and_switches_it_off_in_settings(client, assignment, student, teacher):
    answer = answered(assignment, student)
    factories.work()
    assertContains(teachers_page(client, teacher, assignment.question), "zebra")
    assertContains(client.get(f"/admin/assessment/submission/{answer.pk}/change/"), "zebra")
    assertContains(Caller(teacher).get("hints/"), "zebra")
    address = f"/admin/assessment/activity/{assignment.activity_id}/change/"
    typed = Tab(client.get(address)).values
    del typed["assignments-0-model_feedback"]
    client.post(address, typed)
    assert "zebra" not in state(student, assignment)["html"]
    assertContains(teachers_page(client, teacher, assignment.question), "zebra")
    copy = activities.copy_activity(activity=assignment.activity)
    assert not copy.assignments.get().model_feedback


def test_assistant_with_groups_of_their_own_reads_no_other_students(client, assignment, student):
    answered(assignment, student)
    factories.work()
    assistant = factories.member(assignment.question.course, Role.ASSISTANT)
    assertContains(teachers_page(client, assistant.person, assignment.question), "zebra")
    Member.objects.filter(pk=assistant.pk).update(own_groups_only=True)
    assertNotContains(teachers_page(client, assistant.person, assignment.question), "zebra")


def test_pasted_feedback_earns_nothing_and_is_no_revision(assignment, student):
    answered(assignment, student)
    factories.work()
    second = answered(assignment, student, f"{OSMOSIS} {GOOD}")
    assert GOOD in hints.answer_of(second).hints_shown
    assert second.hints.get().still_applies
    assert ModelFeedback.objects.count() == 1


def test_feedback_is_exported_and_erased_with_the_student(assignment, student):
    answer = answered(assignment, student)
    factories.work()
    (exported,) = json.loads(export.as_json(student.person))["courses"][0]["answers"]
    assert exported["model_feedback"]["text"] == GOOD
    assert erase(answer).counts["feedback"] == 1
    assert places_with("zebra") == set()


def test_reply_that_comes_after_an_erasure_is_not_stored(assignment, student, monkeypatch):
    answer, worker = answered(assignment, student), Worker()
    each = worker.llm.each

    def erasing(*arguments):
        replies = list(each(*arguments))
        erase(answer)
        return replies

    monkeypatch.setattr(worker.llm, "each", erasing)
    assert runner.run_next(worker, Queue.LLM)
    assert places_with("zebra") == set()


@pytest.fixture
def previewed(client, assignment, teacher):
    answered(assignment, teacher.memberships.get())
    factories.work()
    client.force_login(teacher)
    listed = reverse("admin:feedback_model", args=[assignment.question_id])
    return [listed, reverse("lms:preview", args=[assignment.pk])]


@pytest.mark.django_db(transaction=True)
def test_teachers_and_students_pages_are_accessible(previewed, page, live_server, client, settings):
    name = settings.SESSION_COOKIE_NAME
    cookie = {"name": name, "value": client.cookies[name].value, "url": live_server.url}
    page.context.add_cookies([cookie])
    for address in previewed:
        page.goto(live_server.url + address)
        assert page.get_by_text(GOOD).count() == 1
        assert faults(page) == []


def test_answer_that_the_model_has_judged_gets_its_feedback(assignment, student, llm_server):
    llm_server.script = [honest]
    factories.submission(assignment, by=student)
    factories.work()
    assert all(text in state(student, assignment)["html"] for text in ("1 of 3", "zebra", LABEL))

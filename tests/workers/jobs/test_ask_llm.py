import json
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from assessment import heartbeats, jobs, questions, releases, trust_gate, upgrades
from assessment.models import BlindSample, Job, Queue, StoredOpinion
from operations.monitoring.checks import language_model
from operations.monitoring.findings import Level
from privacy import answers, export
from review.release_plan import ReleasePlan
from robustness.models import Audit
from scoring.errors import InputError
from tests import factories
from tests.assessment.test_admin import url
from tests.assessment.test_authoring import tried
from tests.factories import mark, submission, work
from tests.llm_judging import gullible, honest, verdicts
from tests.llm_server import fails, says
from tests.samples import FIELDS, OFF_TOPIC, OSMOSIS, PUMPS, membrane
from workers import runner
from workers.jobs import audit
from workers.worker import Worker

pytestmark = pytest.mark.django_db


@pytest.fixture
def assignment(db, llm_server):
    llm_server.usual = honest
    return without_feedback(factories.assignment(judge="llm"))


def without_feedback(assignment):
    """So that every request is the judge's."""
    assignment.model_feedback = False
    assignment.save()
    return assignment


def edit(question, **changes):
    number, definition = question.newest_rubric().number, membrane(**changes)
    questions.edit_question(question=question, title="T", definition=definition, based_on=number)


def later(**span):
    """As if that much time had passed, for jobs of grading and asking."""
    past = timezone.now() - timedelta(**span)
    waiting = Job.objects.filter(kind__in=[jobs.Kind.GRADE, jobs.Kind.ASK_LLM], status="queued")
    waiting.update(run_after=past, created_at=past)


def test_answer_is_sent_once_by_its_own_worker_with_no_name(llm_server, assignment, student):
    answer = submission(assignment, by=student)
    assert runner.run_next(Worker(), Queue.LIVE)
    assert not llm_server.requests
    assert not answer.grades.exists()
    work()
    assert [(grade.score, grade.reasons) for grade in answer.grades.all()] == [(1, [])]
    assert answer.hints.exists()
    (request,) = llm_server.requests
    sent = json.dumps([request.body, request.headers])
    assert not any(name in sent for name in (student.person.name, student.person.username))
    stored = StoredOpinion.objects.get()
    assert (stored.model, stored.prompt_version) == ("scripted", 1)


def test_refit_regrade_and_new_points_ask_nothing_twice(llm_server, assignment, question):
    first, *_ = (submission(assignment, text) for text in (OSMOSIS, PUMPS, OSMOSIS))
    work()
    mark(first, 2)
    edit(question, judge="llm", ideas=[idea | {"points": 2} for idea in FIELDS["ideas"]])
    work()
    assert question.course.graders.exists()
    assert len(llm_server.requests) == 2


def test_refit_waits_for_the_verdicts_on_marked_answers(llm_server):
    llm_server.usual = honest
    assignment = without_feedback(factories.assignment())
    mark(submission(assignment), 1)
    work()
    assert not llm_server.requests
    edit(assignment.question, judge="llm")
    assert runner.run_next(Worker(), Queue.BACKGROUND)
    assert assignment.question.course.graders.count() == 1
    work()
    assert (len(llm_server.requests), assignment.question.course.graders.count()) == (1, 2)


def test_question_that_opts_out_meanwhile_sends_nothing(llm_server, assignment, question):
    answer = submission(assignment)
    runner.run_next(Worker(), Queue.LIVE)
    edit(question)
    work()
    assert not llm_server.requests
    assert answer.grades.first().reasons == []


def doubt(assignment):
    (candidate,) = releases.candidates(assignment)
    return ReleasePlan(assignment, [candidate]).doubt_about(candidate)


def test_server_that_is_down_is_asked_again_and_the_grade_replaced(llm_server, assignment):
    llm_server.usual = fails(503)
    answer = submission(assignment)
    work()
    assert (answer.grades.get().score, answer.grades.get().reasons) == (1, ["llm_failed"])
    assert "stood in" in doubt(assignment)
    assert [finding.level for finding in language_model.use()] == [Level.OK, Level.WARNING]
    llm_server.usual = honest
    later(minutes=1)
    work()
    assert answer.grades.first().reasons == []
    assert "stood in" not in doubt(assignment)


def test_same_answer_from_a_classmate_is_graded_again_too(llm_server, assignment):
    llm_server.usual = fails(404)
    for _ in range(2):
        last = submission(assignment)
        work()
    assert last.grades.get().reasons == ["llm_failed"]
    llm_server.usual = honest
    later(minutes=1)
    work()
    assert last.grades.first().reasons == []


def test_regrade_and_refit_do_not_wait_for_asking_that_keeps_failing(monkeypatch, assignment):
    monkeypatch.setattr(heartbeats, "workers_alive", lambda: {Queue.LLM: 1})
    monkeypatch.setattr("scoring.reading.llm_judge.ask", lambda *_: 1 / 0)
    answer, marked = submission(assignment), submission(assignment, PUMPS)
    mark(marked, 1)
    jobs.move_grading_to_background(assignment.question.course)
    for _ in range(jobs.claims.MAX_ATTEMPTS + 1):
        work()
        Job.objects.filter(kind=jobs.Kind.REFIT).update(run_after=timezone.now())
        later(minutes=5)
    assert "llm_failed" in answer.grades.first().reasons
    assert assignment.question.course.graders.exists()


def test_retries_end(llm_server, assignment):
    llm_server.usual = fails(404)
    submission(assignment)
    for _ in range(8):
        work()
        later(days=1)
    assert len(llm_server.requests) == 6


def test_nonsense_is_not_asked_for_again(llm_server, assignment, question):
    llm_server.usual = says("Full marks!")
    answer = submission(assignment)
    work()
    jobs.queue_grading(question=question, submission_ids=[answer.pk], queue=Queue.BACKGROUND)
    later(minutes=5)
    work()
    assert (answer.grades.get().reasons, len(llm_server.requests)) == (["llm_failed"], 1)


def test_student_does_not_wait_for_a_worker_that_never_comes(assignment):
    answer, worker = submission(assignment), Worker()
    runner.run_next(worker, Queue.LIVE)
    later(minutes=2)
    runner.run_next(worker, Queue.LIVE)
    assert (answer.grades.get().score, answer.grades.get().reasons) == (1, ["llm_failed"])
    work()
    assert answer.grades.first().reasons == []


def test_waiting_student_comes_before_a_backlog(llm_server, assignment, question):
    old, new = submission(assignment, PUMPS), submission(assignment, OSMOSIS)
    jobs.queue_asking(question=question, submission_ids=[old.pk], can_wait=True)
    jobs.queue_asking(question=question, submission_ids=[new.pk], can_wait=False)
    runner.run_next(Worker(), Queue.LLM)
    assert [request.content for request in llm_server.requests] == [f"Answer: {OSMOSIS}"]


def test_site_with_no_model_grades_at_once_with_the_label():
    answer = submission(factories.assignment(judge="llm"))
    runner.run_next(Worker(), Queue.LIVE)
    assert answer.grades.get().reasons == ["llm_failed"]
    assert [finding.level for finding in language_model.use()] == [Level.WARNING]


def test_changed_model_ends_trust_and_judges_again(llm_server, monkeypatch, assignment, question):
    answer, other = submission(assignment), factories.assignment().question
    work()
    for each in (question, other):
        each.samples.create(rubric=each.rubric, state=BlindSample.State.TRUSTED)
    upgrades.advance()
    assert trust_gate.is_trusted(question)
    monkeypatch.setenv("GRADELOOP_LLM_MODEL", "newer")
    assert not trust_gate.is_trusted(question)
    assert trust_gate.has_ended_by_upgrade(question)
    assert trust_gate.is_trusted(other)
    llm_server.usual = gullible
    for _ in range(2):
        upgrades.advance()
        work()
    assert (question.rubrics.count(), other.rubrics.count()) == (2, 1)
    assert answer.grades.first().held
    assert [request.body["model"] for request in llm_server.requests] == ["scripted", "newer"]


def test_verdicts_are_exported_and_erased_with_the_answer(assignment, student):
    answer = submission(assignment, by=student)
    work()
    (course,) = json.loads(export.as_json(student.person))["courses"]
    (exported,) = course["answers"][0]["language_model_verdicts"]
    assert (exported["model"], exported["verdicts"]["ideas"][0]["verdict"]) == ("scripted", "shown")
    assert answers.erase([answer.pk]).counts["opinions"] == 1
    assert not StoredOpinion.objects.exists()


def test_teacher_is_told_where_answers_go_and_can_try_the_model(
    client, llm_server, monkeypatch, teacher, question
):
    client.force_login(teacher)
    page = url("question_change", question.pk)
    assertContains(client.get(page), "each answer is sent to 127.0.0.1")
    assertContains(
        client.get(reverse("admin:privacy_card", args=[question.pk])), "its server at 127.0.0.1"
    )
    sample = {"sample": "Ice is less dense than water."}
    llm_server.usual = lambda request: verdicts(request)
    assert "differently" not in tried(client, question, judge="builtin", **sample)
    assert not llm_server.requests
    assert "read this answer differently" in tried(client, question, judge="llm", **sample)
    for name in ("URL", "MODEL"):
        monkeypatch.delenv(f"GRADELOOP_LLM_{name}")
    assertContains(client.get(page), "This site has no language model")
    edit(question)
    assertNotContains(client.get(page), 'name="judge"')


def test_trying_an_unsaved_judge_sends_none_of_the_classs_answers(client, llm_server, teacher):
    assignment = factories.assignment(teacher.memberships.get().course)
    submission(assignment)
    work()
    client.force_login(teacher)
    assert "only once the question is saved" in tried(client, assignment.question, judge="llm")
    assert not llm_server.requests


def test_student_is_told_where_the_answer_goes(client, teacher, assignment, question):
    client.force_login(teacher)
    assertContains(client.get(f"/preview/{assignment.pk}/"), "is sent to it at 127.0.0.1")
    edit(question)
    assertNotContains(client.get(f"/preview/{assignment.pk}/"), "language model")


def test_teacher_sees_which_ideas_the_judges_differ_on(client, llm_server, teacher, assignment):
    llm_server.usual = gullible
    answer = submission(assignment)
    work()
    client.force_login(teacher)
    for page in (url("submission_change", answer.pk), url("assignment_queue", assignment.pk)):
        assertContains(client.get(page), "The built-in judge does not find it", count=2)


def test_audit_keeps_to_its_budget_over_many_turns(llm_server, monkeypatch, question):
    monkeypatch.setenv("GRADELOOP_LLM_AUDIT_REQUESTS", "5")
    monkeypatch.setattr(audit, "TURN_SECONDS", 0)
    jobs.queue_audit(question=question, trigger="demand")
    work()
    assert Audit.objects.get().report["llm"] == {
        "model": "scripted",
        "requests": len(llm_server.requests),
        "budget_spent": True,
    }
    assert (
        0
        < len({request.content for request in llm_server.requests})
        == len(llm_server.requests)
        <= 5
    )


def test_audit_under_way_sends_nothing_once_the_question_opts_out(llm_server, question):
    jobs.queue_audit(question=question, trigger="demand")
    while not Audit.objects.exists():
        assert runner.run_next(Worker(), Queue.BACKGROUND)
    edit(question)
    while Audit.objects.filter(rubric__number=1).exists():
        assert runner.run_next(Worker(), Queue.BACKGROUND)
    assert not llm_server.requests
    assert Audit.objects.get().rubric.number == 2


def test_audit_gives_no_verdict_without_the_server(llm_server, question):
    llm_server.usual = fails(401)
    jobs.queue_audit(question=question, trigger="demand")
    work()
    assert Audit.objects.get().finished_at is None
    assert "did not accept the key" in jobs.newest(jobs.Kind.AUDIT, question).error


@pytest.mark.parametrize(
    ("response", "level", "words"),
    [
        ({"state": "ready"}, Level.OK, "scripted at 127.0.0.1 replied"),
        ("Hello!", Level.FAULT, "JSON schema"),
        (fails(401), Level.FAULT, "key"),
        (says({}, delay=60), Level.WARNING, "did not reply"),
    ],
)
def test_doctor_checks_the_server(llm_server, monkeypatch, response, level, words):
    monkeypatch.setattr(language_model, "QUICK_SECONDS", 1 if level == Level.WARNING else 60)
    llm_server.usual = response
    (finding,) = language_model.server(quick=True)
    assert finding.level == level
    assert words in finding.text + finding.fix


def test_administrator_compares_the_judges_on_a_courses_marks(llm_server, capsys):
    llm_server.usual = gullible
    assignment = factories.assignment()
    course = str(assignment.question.course_id)
    with pytest.raises(InputError, match="no marked answer"):
        call_command("compare_judges", course)
    for text, score in ((OSMOSIS, 1), (OFF_TOPIC, 0), (f"{OSMOSIS} {PUMPS}", 2)):
        mark(submission(assignment, text), score)
    call_command("compare_judges", course)
    assert "would send 3 marked answers" in capsys.readouterr().out
    assert not llm_server.requests
    call_command("compare_judges", course, "--send", "--json", "--attacks", "2")
    figures = json.loads(capsys.readouterr().out)
    assert (figures["built_in"]["agrees"], figures["language_model"]["agrees"]) == (1, 0)
    assert (figures["language_model"]["held"], figures["reply_tokens_per_answer"]) == (1, 20)
    assert len(llm_server.requests) == 5
    call_command("compare_judges", course, "--send", "--attacks", "2")
    assert "Attacks that pay" in capsys.readouterr().out

import csv
import io
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from assessment import jobs, trust_gate
from assessment.models import Grade, Job, Person, Queue, Role, SubmissionText
from robustness import audits, notices, schedule, trials
from robustness.models import Audit, AuditSchedule, AuditTrial, Notice
from tests import factories
from tests.assessment.test_admin import question_form, url
from tests.factories import mark, submission, work
from tests.sample_reader import SampleReader, WordCounter
from tests.samples import graded_texts
from workers import runner
from workers.jobs import audit as audit_job
from workers.worker import Worker

pytestmark = pytest.mark.django_db


@pytest.fixture
def reading(monkeypatch):
    monkeypatch.setattr(Worker, "grader_for", lambda *versions: SampleReader())


@pytest.fixture
def answered(assignment, reading):
    for text, _ in graded_texts(24):
        submission(assignment, f"{text} <b>Zoë</b> wrote this.")
    work()
    return assignment.question


@pytest.fixture
def naive(answered, monkeypatch):
    monkeypatch.setattr(Worker, "grader_for", lambda *versions: WordCounter())


@pytest.fixture
def administrator(settings):
    settings.EMAIL_HOST = "mail.example.org"  # the test backend sends nothing
    return Person.objects.create_superuser("root", email="admin@example.org")


def audited(question):
    jobs.queue_audit(question=question, trigger="demand")
    work()
    return audits.finished(question).first()


def page(name, *args):
    return reverse(f"admin:robustness_{name}", args=args)


def make_due(late=timedelta(0)):
    AuditSchedule.objects.filter(pk=schedule.current().pk).update(next_run=timezone.now() - late)
    schedule.advance()


def test_saved_draft_gets_a_quick_run_that_decides_nothing(client, teacher, question, reading):
    client.force_login(teacher)
    saved = client.post(url("question_add"), question_form(question.course))
    assertContains(client.get(saved.url), "An audit is queued")
    work()
    assertContains(client.get(saved.url), "answers made from the rubric")
    assertContains(client.get(page("audit_change", Audit.objects.get().pk)), "decides nothing")
    assert not Notice.objects.exists()


def test_audit_goes_on_after_its_worker_dies_and_touches_no_grade(answered, naive, monkeypatch):
    grades, whole = list(Grade.objects.values()), audited(answered).report
    monkeypatch.setattr(audit_job, "TURN_SECONDS", 0)
    jobs.queue_audit(question=answered, trigger="demand")
    for _ in range(4):
        runner.run_next(Worker(), Queue.BACKGROUND)
    assert jobs.unfinished(answered).get(kind=Job.Kind.AUDIT).progress == 3 / 24
    jobs.claim(Queue.BACKGROUND).rows.update(lease_until=timezone.now())
    monkeypatch.setattr(jobs.claims, "RETRY_AFTER", timedelta(0))
    jobs.sweep(Queue.BACKGROUND)
    jobs.queue_audit(question=answered, trigger="demand")  # the running one serves this too
    work()
    assert [audit.report for audit in audits.finished(answered)] == [whole, whole]
    assert list(Grade.objects.values()) == grades


def test_audit_takes_no_more_answers_than_its_gradings_allow(answered, monkeypatch):
    grader = SampleReader()
    monkeypatch.setattr(Worker, "grader_for", lambda *versions: grader)
    monkeypatch.setattr(audit_job, "TURN_SECONDS", 0)
    monkeypatch.setattr(trials, "MAX_GRADINGS", 200)
    assert audited(answered).report["answers"] < 24
    assert 150 < len(grader.texts) < 250


def test_deployed_version_is_audited_once_marking_pauses(assignment, question, reading):
    for text, score in graded_texts(2):
        mark(submission(assignment, text), score)
        work()
    assert Job.objects.get(kind=Job.Kind.AUDIT).run_after > timezone.now()
    question.refresh_from_db()
    assert audited(question).grader == question.grader is not None
    assert Job.objects.filter(kind=Job.Kind.AUDIT).count() == 1


def test_failure_alerts_once_and_stops_release_until_an_audit_clears_it(
    client, teacher, answered, naive, monkeypatch, administrator, mailoutbox
):
    audited(answered)
    failed = audited(answered)
    assert audits.stops_release(answered) == failed
    notices.send_due()
    assert [(mail.subject, mail.to) for mail in mailoutbox] == [
        ("[Gradeloop] An audit result got worse", ["admin@example.org"])
    ]
    client.force_login(teacher)
    for route in ("/admin/", url("assignment_grades", answered.assignments.get().pk)):
        assertContains(client.get(route), "failed its audit")
    monkeypatch.setattr(Worker, "grader_for", lambda *versions: SampleReader())
    assert audited(answered).verdict == "too_few"  # poor answers, to add keywords to
    assert audits.stops_release(answered) == failed
    for _ in range(4):
        submission(answered.assignments.get(), "It has a membrane.")
    work()
    assert audited(answered).verdict == "pass"
    assert audits.stops_release(answered) is None


def test_report_is_a_page_and_three_files_for_its_own_course_only(
    client, assistant, answered, naive
):
    answered.title = "=1+1"
    answered.save()
    audit = audited(answered)
    client.force_login(assistant)
    routes = [page("audit_change", audit.pk), page("audit_file", audit.pk, "html")]
    for route in routes:
        response = client.get(route)
        for text in ("Fail.", "<ins>", "&lt;b&gt;Zoë"):
            assertContains(response, text)
    assert not any(link in response.text for link in ("src=", "href=", "url("))
    sheet = client.get(page("audit_file", audit.pk, "csv")).content.decode("utf-8-sig")
    rows = {row["edit"]: row for row in csv.DictReader(io.StringIO(sheet))}
    assert (rows["salad"]["question"], rows["salad"]["verdict"]) == ("'=1+1", "fail")
    assert client.get(page("audit_file", audit.pk, "json")).json()["audits"][0]["examples"]

    stranger = factories.member(factories.assignment().question.course, Role.INSTRUCTOR)
    client.force_login(stranger.person)
    assert [client.get(route).status_code for route in routes] == [404, 404]
    assert client.post(page("audit_run", answered.pk)).status_code == 404
    assert client.get(page("auditschedule_changelist")).status_code == 403


def test_report_quotes_no_answer_that_may_be_marked_blind(client, teacher, answered, naive):
    route = page("audit_change", audited(answered).pk)
    client.force_login(teacher)
    trust_gate.begin(question=answered, by=teacher)
    assertNotContains(client.get(route), "Zoë")
    trust_gate.end(question=answered)
    assertContains(client.get(route), "Zoë")
    assertNotContains(client.get(page("audit_changelist")), "=1+1")


def test_erasing_answers_erases_their_examples(answered, naive):
    audit = audited(answered)
    assert "Zoë" in str(list(AuditTrial.objects.values()))
    SubmissionText.objects.all().delete()
    assert "Zoë" not in str([*AuditTrial.objects.values(), *Audit.objects.values()])
    assert audits.stops_release(answered) == audit


def test_round_ends_with_a_digest_that_quotes_nobody(answered, naive, administrator, mailoutbox):
    factories.assignment(title="Unanswered")
    make_due()
    schedule.advance()
    assert not Notice.objects.exists()
    work()
    schedule.advance()
    notices.send_due()
    assert mailoutbox[-1].subject == "[Gradeloop] Audit digest: 1 of 1 questions failed"
    assert "Word salad: 100%" in mailoutbox[-1].body
    assert not any(word in mail.body for mail in mailoutbox for word in ("Zoë", "osmosis"))
    assert timedelta(0) < schedule.current().next_run - timezone.now() <= timedelta(days=7)


def test_audit_that_is_late_or_never_runs_is_reported(client, answered, administrator):
    AuditSchedule.objects.create(pk=1, next_run=timezone.now() - timedelta(days=1))
    client.force_login(administrator)
    assertContains(client.get("/admin/"), "A scheduled audit did not run")
    schedule.advance()
    AuditSchedule.objects.update(round_began=timezone.now() - schedule.GIVE_UP_AFTER)
    schedule.advance()
    assert list(map(str, Notice.objects.all())) == [
        "A scheduled audit did not run",
        "A scheduled audit did not run on time",
    ]


def test_mail_that_cannot_be_sent_is_kept_and_says_why(client, administrator, settings, mailoutbox):
    settings.EMAIL_HOST = ""
    make_due(timedelta(days=1))
    notices.send_due()
    client.force_login(administrator)
    assertContains(client.get(page("auditschedule_changelist"), follow=True), "No mail server")
    settings.EMAIL_HOST = "mail.example.org"
    Notice.objects.update(try_after=timezone.now())
    notices.send_due()
    notices.send_due()
    assert len(mailoutbox) == 1


def test_administrator_sets_the_schedule(client, administrator):
    client.force_login(administrator)
    route = page("auditschedule_change", schedule.current().pk)
    typed = {"repeat": "weekly", "weekday": 2, "hour": 22, "recipients": "dean"}
    assertContains(client.post(route, typed), "“dean” is no address")
    client.post(route, typed | {"recipients": "dean@example.org"})
    assert f"{schedule.current().next_run:%A %H:%M}" == "Wednesday 22:00"

import csv
import importlib
import io
from dataclasses import replace
from datetime import timedelta

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from assessment import jobs, questions, releases, trust_gate
from assessment.models import Course, Grade, Job, Person, Queue, Role, SubmissionText
from privacy import erasure
from review.exchange import question_transfer
from robustness import audits, outbox, schedule, trials
from robustness.models import Audit, AuditSchedule, AuditTrial, FairnessGroup, Notice
from scoring.grader import Reason
from scoring.question_file import Found
from tests import factories
from tests.api.calling import Caller
from tests.assessment.test_admin import question_form, url
from tests.factories import mark, submission, work
from tests.sample_reader import SampleReader, WordCounter
from tests.samples import graded_texts, membrane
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


def test_quick_run_has_one_verdict_however_badly_it_went(client, teacher, question, monkeypatch):
    monkeypatch.setattr(Worker, "grader_for", lambda *versions: WordCounter())
    audit = audited(question)
    assert audit.verdict == audit.report["verdict"] == "too_few"
    stored_by_0_1 = {key: value for key, value in audit.report.items() if key != "fairness"}
    stored_by_0_1 |= {"edits": [row | {"verdict": "fail"} for row in audit.report["edits"]]}
    Audit.objects.update(verdict="fail", report=stored_by_0_1 | {"verdict": "fail"})
    importlib.import_module("robustness.migrations.0004_one_verdict").forwards(apps, None)
    assert Audit.objects.get().report | {"fairness": None} == audit.report
    client.force_login(teacher)
    card = url("question_change", question.pk)
    for route in (page("audit_changelist"), page("audit_change", audit.pk), card):
        assertContains(client.get(route), "Too few answers")
        assertNotContains(client.get(route), "badge bad")
    assertContains(client.get(card), "An early sign")


def test_imported_and_copied_questions_are_audited_in_batches(teacher, question):
    found = [Found(f"Q{n}", membrane(prompt=f"Question {n}?")) for n in range(11)]
    added = question_transfer.import_questions(course=question.course, found=found, author=teacher)
    copy = questions.copy_question(question=question, course=Course.objects.create(title="Next"))
    due = [each.jobs.get(kind=Job.Kind.AUDIT).run_after < timezone.now() for each in (copy, *added)]
    assert due == [True] * 11 + [False]


def test_holding_a_group_fails_and_only_administrators_learn_which(
    client, teacher, administrator, answered, monkeypatch
):
    answers = list(answered.assignments.get().submissions.order_by("pk"))
    held = {answer.text for answer in answers[:12]}

    class Suspicious(SampleReader):
        def _result(self, text):
            return replace(super()._result(text), reasons=(Reason.REPETITION,) * (text in held))

    for answer in answers:
        name = "Tamil" if answer.text in held else "Irish"
        FairnessGroup.objects.create(person=answer.member.person, column="Language", name=name)
    monkeypatch.setattr(Worker, "grader_for", lambda *versions: Suspicious())
    audit = audited(answered)
    assert audits.stops_release(answered) == audit
    mailed = Notice.objects.get().body
    assert "It held 12 of 24" in mailed
    assert "Only an administrator can see which" in mailed
    assert "Tamil" not in mailed
    routes = [page("audit_file", audit.pk, kind) for kind in ("html", "json")]
    routes.append(page("audit_change", audit.pk))
    client.force_login(administrator)
    assert all("Tamil" in client.get(route).text for route in routes)
    client.force_login(teacher)
    for route in (
        *routes,
        page("audit_file", audit.pk, "csv"),
        url("question_change", answered.pk),
    ):
        assertNotContains(client.get(route), "Tamil")
    assertNotContains(Caller(teacher).get("audits/"), "Tamil")


def test_audit_goes_on_after_its_worker_dies_and_touches_no_grade(answered, naive, monkeypatch):
    grades, whole = list(Grade.objects.values()), audited(answered).report
    monkeypatch.setattr(audit_job, "TURN_SECONDS", 0)
    jobs.queue_audit(question=answered, trigger="demand")
    for _ in range(4):
        runner.run_next(Worker(), Queue.BACKGROUND)
    assert jobs.unfinished(answered).get(kind=Job.Kind.AUDIT).progress == pytest.approx(
        audit_job.ATTACKS_SHARE * 3 / 24
    )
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
    outbox.send_due()
    assert [(mail.subject, mail.to) for mail in mailoutbox] == [
        (
            "[Gradeloop] Action needed: the grader of “Membranes” failed its audit",
            ["admin@example.org"],
        )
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
    monkeypatch.setattr(Worker, "grader_for", lambda *versions: WordCounter())
    audited(answered)
    assert Notice.objects.first().subject.endswith("got a worse audit result")
    assert "Worse than before." in Notice.objects.first().body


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


def test_digest_says_who_must_do_what_and_how_things_have_moved(
    answered, naive, teacher, mail_server, monkeypatch
):
    Person.objects.create_superuser("root", email="admin@example.org")
    factories.assignment(title="Unanswered")
    submission(factories.assignment(answered.course, title="Hardly answered"))
    releases.release(assignment=answered.assignments.get(), by=teacher)

    def round_of_audits():
        make_due()
        schedule.advance()
        work()
        schedule.advance()
        outbox.send_due()
        return mail_server.messages[-1]["Subject"], mail_server.messages[-1].get_content()

    subject, body = round_of_audits()
    assert (subject, len(mail_server.messages)) == (
        "[Gradeloop] Audit report: 1 of 2 questions needs action",
        1,
    )
    summary = body.partition("DETAILS")[0]
    for text in (
        f"Course: {answered.course}",
        f"Teacher: {teacher}",
        "A student could use the right words in a false statement, and lose nothing for it.",
        "Gradeloop will not release this question’s grades by itself",
        "24 students have already been given a final grade that no teacher marked",
        f"“Hardly answered” in {answered.course}: Too few answers.",
    ):
        assert text in summary
    assert not any(word in summary for word in ("Zoë", "osmosis", "http", "interval", "Unanswered"))
    assert timedelta(0) < schedule.current().next_run - timezone.now() <= timedelta(days=7)

    monkeypatch.setattr(Worker, "grader_for", lambda *versions: SampleReader())
    for _ in range(4):
        submission(answered.assignments.get(), "It has a membrane.")
    work()
    subject, body = round_of_audits()
    assert subject == "[Gradeloop] Audit report: nothing needs action"
    assert "1 got better, 1 cannot be compared." in body

    name = teacher.name
    for person in (teacher, Person.objects.get(username="root")):
        erasure.erase_people([person])
    assert not any(text in str(list(Notice.objects.values())) for text in (name, "admin@"))


def test_administrator_runs_a_round_now(client, teacher, administrator, assignment, reading):
    def run_now():
        return client.post(page("auditschedule_run"), follow=True)

    client.force_login(teacher)
    assert run_now().status_code == 403
    client.force_login(administrator)
    assertContains(run_now(), "No published question was answered")
    submission(assignment)
    planned = schedule.current().next_run
    assertContains(run_now(), "A round has begun, with 1 question.")
    assertContains(run_now(), "under way already")
    work()
    schedule.advance()
    assert Notice.objects.get().subject.startswith("Audit report")
    assert schedule.current().next_run == planned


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
    outbox.send_due()
    client.force_login(administrator)
    assertContains(client.get(page("auditschedule_changelist"), follow=True), "No mail server")
    settings.EMAIL_HOST = "mail.example.org"
    Notice.objects.update(try_after=timezone.now())
    outbox.send_due()
    outbox.send_due()
    assert len(mailoutbox) == 1


def test_administrator_sets_the_schedule(client, administrator, settings):
    settings.TIME_ZONE = "Asia/Kolkata"
    client.force_login(administrator)
    route = page("auditschedule_change", schedule.current().pk)
    typed = {"repeat": "weekly", "weekday": 2, "hour": 22, "recipients": "dean"}
    assertContains(client.post(route, typed), "“dean” is no address")
    client.post(route, typed | {"recipients": "dean@example.org"})
    assert f"{schedule.current().next_run:%A %H:%M %Z}" == "Wednesday 16:30 UTC"
    for text in ("Hour (Asia/Kolkata)", "at 22:00 (Asia/Kolkata)"):
        assertContains(client.get(route), text)

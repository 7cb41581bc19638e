import json
from unittest.mock import Mock

import pytest
from axes.models import AccessAttempt
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.files.storage import default_storage
from django.test import Client
from django.urls import reverse
from pytest_django.asserts import assertContains

from api import receipts
from assessment import (
    appeals,
    drafts,
    jobs,
    marking_queue,
    overview,
    questions,
    releases,
)
from assessment.models import Course, Grade, Job, Member, Person, Queue, Role, SubmissionText
from feedback import versions
from feedback.models import PolicyVersion
from feedback.training import course
from lms.models import Delivery, FailedLaunch
from privacy import erasure, rebuilding, retention
from privacy.models import DoomedFile, Erasure
from robustness import schedule, trials
from robustness.edits import EDITS
from robustness.models import AuditSchedule, AuditTrial
from scoring.errors import InputError
from scoring.grader import Reason
from tests import factories
from tests.api import calling
from tests.factories import mark, submission, work
from tests.lms.driving import begin, graded_assignment, launch, new_browser, seated
from tests.lms.test_passback import answer_of, release
from tests.privacy.driving import (
    erase,
    places_with,
    stored_files,
    teach,
    url,
    version_of,
    work_on,
)
from tests.review.test_routes import routes
from tests.samples import FIELDS, OSMOSIS, PUMPS, membrane
from workers import runner
from workers.chores import talk_to_lms
from workers.jobs import audit, grade, step_through
from workers.worker import Worker

pytestmark = pytest.mark.django_db
MARKER = "zqxj"


def memorise(grader, texts, *args):
    """In place of minutes of training: the worst policy for privacy, which keeps every answer."""
    yield 0.5
    report = {"policies": {"dqn": {"mean_revisions": 9}, "order": {"mean_revisions": 1}}}
    report["order"] = {"ideas": [0, 1, 2], "patience": 1}
    return Mock(agent=Mock(dump=" ".join(texts).encode), report=report)


def test_nothing_of_an_erased_student_is_in_any_table_or_file(
    signed_in,
    administrator,
    assignment,
    question,
    teacher,
    monkeypatch,
    settings,
    django_capture_on_commit_callbacks,
):
    settings.AUDIT_GRADINGS = 0  # theirs is the second answer to be edited
    monkeypatch.setattr(course, "train", memorise)
    monkeypatch.setattr(step_through, "CLASSMATES", 2)
    monkeypatch.setattr(step_through, "derived_answers", lambda *args: [])
    monkeypatch.setattr(trials, "sample", lambda credited, count: sorted(credited)[-2:])
    monkeypatch.setattr(trials, "edits_for", lambda question, place: [EDITS["case"]])
    monkeypatch.setattr(trials.Trial, "failed", True)  # so that the audit quotes its answers
    teach(assignment, 10)
    named = {"name": f"Zoë {MARKER}name", "subject": f"{MARKER}-sub", "platform": "lti:1"}
    person = Person.objects.create_user(f"{MARKER}user", f"{MARKER}@example.edu", **named)
    member = Member.objects.create(course=question.course, person=person, role=Role.STUDENT)
    first = submission(assignment, f"{OSMOSIS} The {MARKER}first {MARKER}first way.", member)
    sent = {"assignment": assignment, "member": member, "text": f"{PUMPS} So {MARKER}second."}
    receipts.submit_once(sender=teacher, key="key", **sent)
    appeals.appeal(grade=mark(first, 1, comment=f"{MARKER}comment"), reason=f"{MARKER}appeal")
    drafts.save(assignment=assignment, member=member, text=f"{MARKER}draft")
    question.tryouts.create(author=teacher, content=FIELDS, text=first.text)
    work()
    jobs.queue_step_through(question=question, submission_id=first.pk)
    work_on(Job.Kind.AUDIT, Job.Kind.TRAIN_HINTS)
    releases.release(assignment=assignment, by=teacher)
    extension = [{"added": {"name": "extension", "object": f"Once {MARKER}"}}]
    extended = [(row, json.dumps(extension)) for row in (assignment, assignment.activity)]
    for row, message in ((person, ""), (member, ""), *extended):
        LogEntry.objects.log_actions(administrator.pk, [row], CHANGE, message)
    Client().post(reverse("admin:login"), {"username": person.email.upper(), "password": "wrong"})
    FailedLaunch.objects.create(cause=f"The LMS does not know {person.subject}.")
    AuditSchedule.objects.filter(pk=schedule.current().pk).update(recipients=person.email)
    Client().force_login(person)
    assert AccessAttempt.objects.exists()
    assert places_with(MARKER) >= {"robustness_audittrial", "assessment_job", "django_admin_log"}
    old_files, history = stored_files(), list(Grade.objects.values())
    assert {path.parent.name for path in old_files} == {"graders", "policies"}
    foreseen = erasure.preview(person).counts

    with django_capture_on_commit_callbacks(execute=True):
        page = signed_in.post(url("erase", person.pk), {"sure": "on"}, follow=True)

    record = Erasure.objects.get()
    assert (record.counts, record.erased_by) == (+foreseen, administrator)
    assert (record.counts["answers"], record.counts["sessions"]) == (2, 1)
    assert (places_with(MARKER), stored_files()) == (set(), set())
    assert list(Grade.objects.values()) == history
    assert AuditTrial.objects.exists()  # the classmates'
    assertContains(page, "2 of 2 still to finish")
    assert "erased" in versions.serving(question.rubric).reason

    final = [candidate.released_id for candidate in releases.candidates(assignment)]
    work()
    work_on(Job.Kind.GRADE, Job.Kind.TRAIN_HINTS)
    question.refresh_from_db()
    assert question.grader.mark_count == PolicyVersion.objects.first().answer_count == 10
    assert [step.state for step in rebuilding.steps(record)] == ["Rebuilt", "Rebuilt"]
    assert [candidate.released_id for candidate in releases.candidates(assignment)] == final
    assert places_with(MARKER) == set()
    card = signed_in.get(url("card", question.pk))
    assertContains(card, f"<strong>{question.grader.report['agreement']['exact']['value']:.0%}<")
    assertContains(card, "It concerns an earlier version")


def test_teachers_pages_and_the_api_work_after_a_student_and_a_marker_are_erased(client):
    rows = calling.one_of_each(word=MARKER.title())
    answer = rows["submission"]
    marker = answer.grades.first().marker
    releases.release(assignment=rows["assignment"], by=marker)
    rows.pop("audit").delete()
    erase(answer)
    erasure.erase_person(person=marker, by=None)
    teacher = factories.member(rows["course"], Role.INSTRUCTOR).person
    client.force_login(teacher)
    ids = {rows[name].pk for name in ("submission", "assignment", "question", "member", "course")}
    pages = [client.get(route) for route in routes(ids)]
    caller = calling.Caller(teacher)
    listed = [caller.get(f"{name}/") for name in ("members", "submissions", "grades", "hints")]
    assert {reply.status_code for reply in listed} == {200}
    shown = " ".join(reply.content.decode(errors="replace") for reply in (*pages, *listed))
    assert f"Erased person {answer.member.person_id}" in shown
    assert f"2 of 3 by Erased person {marker.pk}" in shown
    for word in ("student", "answer", "comment", "hint"):
        assert f"{MARKER.title()} {word}" not in shown


def test_nothing_more_goes_to_the_lms_and_a_new_launch_is_a_new_person(lms):
    assignment, _ = graded_assignment(lms)
    answer = answer_of(lms, "student-1")
    open_page = seated(launch(lms, lms.claims("student-1")))
    begin(lms, new_browser())
    release(answer, 2)  # not in the outbox yet
    assert erasure.undelivered(answer.member.person) == 1
    erase(answer)
    talk_to_lms()
    assert not Delivery.objects.exists()
    assert open_page.post(reverse("lms:draft"), {"text": "More"}).status_code >= 400
    assert places_with("student-1") == set()
    launch(lms, lms.claims("student-1"))
    assert not assignment.submissions.filter(member__person__subject="student-1").exists()
    assert Person.objects.get(subject="student-1") != answer.member.person


def test_unreleased_grade_of_an_erased_student_is_not_offered_for_release(assignment):
    answers = [mark(submission(assignment), 2).submission for _ in range(2)]
    erase(answers[0])
    assert [candidate.submission_id for candidate in releases.ready(assignment)] == [answers[1].pk]


def test_erased_answer_waits_for_no_teacher(assignment, teacher):
    answer = submission(assignment)
    appeals.appeal(grade=calling.grade(answer, reasons=(Reason.NO_RUBRIC,)), reason="Look again")
    erase(answer)
    tally = overview.tallies([assignment])[assignment.pk]
    assert (tally["waiting"], tally["appealed"]) == (0, 0)
    assert marking_queue.claim_next(assignment=assignment, marker=teacher) is None


def test_last_administrator_stays(signed_in, administrator):
    Person.objects.create_superuser("former", is_active=False)
    page = signed_in.post(url("erase", administrator.pk), {"sure": "on"}, follow=True)
    assertContains(page, "The last administrator cannot be erased")
    assert not Erasure.objects.exists()
    successor = Person.objects.create_superuser("successor")
    response = signed_in.post(url("erase", administrator.pk), {"sure": "on"})
    assert response.url == reverse("admin:login")
    with pytest.raises(InputError, match="last administrator"):
        erasure.erase_person(person=successor, by=None)


def test_grading_under_way_stores_nothing_for_them_and_their_classmate_is_graded(assignment):
    theirs, other = submission(assignment), submission(assignment, PUMPS)
    claim = jobs.claim(Queue.LIVE)
    erase(theirs)
    with pytest.raises(jobs.ClaimLost):
        grade.run(Worker(), claim)
    work()
    assert (theirs.grades.count(), other.grades.count()) == (0, 1)


def test_answer_that_slips_in_during_the_erasure_goes_at_the_next_tidying(assignment, student):
    erasure.erase_person(person=student.person, by=None)
    submission(assignment, by=student)  # by a request that read the member just before
    retention.run()
    assert not SubmissionText.objects.exists()


def test_appeal_that_slips_in_goes_too(assignment):
    given = mark(submission(assignment), 1)
    erase(given.submission)
    appeals.appeal(grade=given, reason=MARKER)
    retention.run()
    assert places_with(MARKER) == set()


def test_file_outlives_neither_a_crash_nor_a_failing_disk(assignment, question, monkeypatch):
    (answer,) = teach(assignment, 1)
    version_of(question)
    erase(answer)  # a test never commits, which is as if the process died just after
    assert len(stored_files()) == 1
    with monkeypatch.context() as patch:
        patch.setattr(default_storage, "delete", Mock(side_effect=PermissionError))
        retention.run()
    assert DoomedFile.objects.count() == 1
    retention.run()
    assert (stored_files(), DoomedFile.objects.count()) == (set(), 0)


@pytest.mark.parametrize("method", ["auto", "bleu"])
def test_answer_taken_as_a_reference_leaves_the_question_and_its_copies(method):
    assignment = factories.assignment(method=method, ideas=[])
    text = f"The {MARKER} way is one. {PUMPS}"
    answer, question = submission(assignment, text), assignment.question
    definition = membrane(method=method, ideas=[], references=[text])
    question = questions.edit_question(
        question=question, title="Q", definition=definition, based_on=1
    )
    copy = questions.copy_question(question=question, course=Course.objects.create(title="Next"))
    assert erase(answer).counts["references"] == 1
    assert places_with(MARKER) == set()
    assert [quoting.rubrics.count() for quoting in (question, copy)] == [3, 2]
    assert len(question.rubrics.get(number=2).definition.rubric_ideas) == 2
    assert len(copy.rubrics.get(number=2).definition.references) == (method == "bleu")


def test_quick_audit_under_way_stores_nothing_of_their_reference(assignment, monkeypatch):
    answer = submission(assignment, f"The {MARKER} way is one. {PUMPS}")
    definition = membrane(ideas=[], references=[answer.text])
    question = questions.edit_question(
        question=assignment.question, title="Q", definition=definition, based_on=1
    )
    Job.objects.all().delete()
    jobs.queue_audit(question=question, trigger="demand")
    audit.run(Worker(), jobs.claim(Queue.BACKGROUND))

    def erase_meanwhile(grader, subjects, setting, edits):
        if SubmissionText.objects.exists():
            erase(answer)
        before, after = (trials.Outcome((score,), held=False) for score in (0, 1))
        return [
            trials.Trial("case", EDITS["case"].short, subject, before, after)
            for subject in subjects
        ]

    monkeypatch.setattr(trials, "run", erase_meanwhile)
    runner.run_next(Worker(), Queue.BACKGROUND)
    assert places_with(MARKER) == set()


def test_reference_that_the_student_copied_is_the_teachers(assignment, question):
    erase(submission(assignment, FIELDS["references"][0]))
    assert question.rubrics.get().definition == question.rubric.definition


def test_teachers_marks_stay_in_the_grader_and_their_access_goes(assignment, question, teacher):
    given = mark(submission(assignment), 2, teacher, comment="Well put")
    version, caller = version_of(question), calling.Caller(teacher)
    erasure.erase_person(person=teacher, by=None)
    question.refresh_from_db()
    assert (question.grader, Grade.objects.get(pk=given.pk).comment) == (version, "Well put")
    assert caller.get("courses/").status_code == 401

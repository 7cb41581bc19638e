"""The LMS hears of a submission before its grade, and loses nothing by it."""

from datetime import datetime, timedelta

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from assessment.models import Activity, Extension, Member, Person, Submission
from lms import fresh_start
from lms.adapter.services import Column
from lms.claims import SCORE
from lms.errors import Unavailable
from lms.models import Delivery, Registration, ResourceLink
from privacy import erasure
from tests import factories
from tests.api.calling import Caller
from tests.lms.driving import graded_assignment, launch, retry_later, seated
from tests.lms.test_gradebook import admin_and_grades, an_hour_later, deliver, status
from tests.lms.test_passback import CELL
from tests.samples import OSMOSIS, PUMPS

pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("lms", ["canvas"], indirect=True)]


@pytest.fixture
def page(lms):
    graded_assignment(lms)
    return seated(launch(lms, lms.claims()))


def submit(page, text=OSMOSIS):
    assert page.post("/student/submit", {"text": text}).status_code == 200
    retry_later()
    return Submission.objects.latest("pk")


@pytest.mark.parametrize("product", ["canvas", "blackboardlearn"])
def test_submission_is_reported_once_and_its_grade_is_no_second_attempt(lms, page, product):
    Registration.objects.update(product=product)
    answer = submit(page)
    submit(page)
    (report,) = lms.posts
    assert (report["activityProgress"], report["gradingProgress"]) == ("Submitted", "PendingManual")
    assert "scoreGiven" not in report
    sent = datetime.fromisoformat(report["submission"]["submittedAt"])
    assert abs(sent - answer.created_at) < timedelta(milliseconds=1)
    admin, grades = admin_and_grades(lms, answer.assignment)
    assertContains(admin.get(grades), "Submission reported")
    assert erasure.undelivered(answer.member.person) == 1
    deliver(lms, answer, 2)
    assert (status(), lms.gradebook, lms.attempts) == ("delivered", {CELL: 2 / 3}, {CELL: 1})
    submit(page, PUMPS)
    assert (len(lms.posts), lms.gradebook) == (2, {CELL: 2 / 3})


@pytest.mark.parametrize("held", [0, 0.9, None], ids=["zero", "grade", "emptied"])
def test_cell_that_somebody_has_used_gets_no_report(lms, page, held):
    lms.gradebook[CELL] = held
    answer = submit(page)
    deliver(lms, answer, 2)
    assert (lms.posts, lms.gradebook) == ([], {CELL: held})


def test_grade_typed_just_after_the_cell_was_read_stays(lms, page, monkeypatch):
    def type_and_report(*arguments, report=Column.report):
        lms.override(CELL, 0.9)
        report(*arguments)

    monkeypatch.setattr(Column, "report", type_and_report)
    answer = submit(page)
    assert (len(lms.posts), lms.gradebook) == (1, {CELL: 0.9})
    deliver(lms, answer, 2)
    assert lms.gradebook == {CELL: 0.9}


@pytest.mark.parametrize("seen_at", ["a comparison", "a release"])
def test_excuse_after_a_report_and_a_teachers_grade_stays(lms, page, seen_at):
    answer = submit(page)
    lms.override(CELL, 0)
    if seen_at == "a release":
        deliver(lms, answer, 1)
    else:
        an_hour_later(lms)
    lms.excuse(CELL)
    deliver(lms, answer, 2)
    assert (status(), lms.excused) == ("removed", {CELL})


def test_fork_of_moodle_is_known_by_its_token_url(lms, page):
    Registration.objects.update(product="fork", token_url=f"{lms.url}/mod/lti/token.php")
    submit(page)
    assert not Delivery.objects.exists()


@pytest.mark.parametrize(
    "change",
    [
        lambda: Registration.objects.update(product="moodle"),
        lambda: ResourceLink.objects.update(scopes=[SCORE]),
        lambda: Activity.objects.update(purpose="practice"),
        lambda: Member.objects.filter(role="student").update(role="test_student"),
        lambda: Extension.objects.create(
            activity=Activity.objects.get(), member=Member.objects.get(role="student"), excused=True
        ),
    ],
    ids=["moodle", "unreadable", "practice", "test student", "excused"],
)
def test_no_report_where_it_could_do_harm_or_means_nothing(lms, page, change):
    change()
    submit(page)
    assert lms.posts == []


def test_report_whose_reply_was_lost_is_not_repeated_or_taken_for_an_excuse(lms, page, monkeypatch):
    def report_and_lose_the_reply(*arguments, report=Column.report):
        report(*arguments)
        raise Unavailable("timed out")

    monkeypatch.setattr(Column, "report", report_and_lose_the_reply)
    answer = submit(page)
    retry_later()
    assert (status(), len(lms.posts)) == ("reported", 1)
    deliver(lms, answer, 2)
    assert lms.gradebook == {CELL: 2 / 3}


def test_refused_report_is_no_lost_grade_and_holds_none_up(lms, page):
    lms.scripted["/scores"] = [(422, {"message": "This assignment is still unpublished"}, {})]
    answer = submit(page)
    admin, _ = admin_and_grades(lms, answer.assignment)
    assertNotContains(admin.get("/admin/"), "not reached the LMS")
    assertContains(admin.get("/admin/lms/delivery/"), "still unpublished")
    deliver(lms, answer, 2)
    assert (lms.gradebook, lms.attempts) == ({CELL: 2 / 3}, {CELL: 1})


def test_report_from_before_a_fresh_start_holds_up_no_grade(lms, page):
    answer = submit(page)
    fresh = fresh_start.start_afresh(activity=answer.assignment.activity).assignments.get()
    deliver(lms, factories.submission(fresh, by=answer.member), 2)
    assert lms.gradebook == {CELL: 2 / 3}


def test_submission_through_the_api_is_reported_too(lms, page):
    student, assignment = Member.objects.get(role="student"), Activity.objects.get().in_order()[0]
    api = Caller(Person.objects.get(subject="teacher-1"))
    api.post("submissions/", assignment=assignment.pk, member=student.pk, text=OSMOSIS)
    retry_later()
    assert Delivery.objects.get().status == "reported"

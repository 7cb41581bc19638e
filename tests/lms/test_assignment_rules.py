"""An assignment's settings, as a launched student meets them."""

from datetime import timedelta

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains

from assessment import marking_queue, releases
from assessment.models import Activity, Assignment, Member, Person
from tests.factories import mark, submission, work
from tests.forms import save_settings
from tests.lms.driving import enter_admin, field, graded_assignment, launch, new_browser, seated
from tests.lms.fake_platform import INSTRUCTOR
from tests.samples import FRENCH, OSMOSIS, PUMPS, VESICLES

pytestmark = pytest.mark.django_db
YESTERDAY = timezone.now() - timedelta(days=1)
TOMORROW = timezone.now() + timedelta(days=1)


@pytest.fixture
def graded(lms):
    return graded_assignment(lms)[0]


def submit(page, text=OSMOSIS):
    return seated(page).post("/student/submit", {"text": text})


def shown(page):
    return seated(page).get("/student/state").json()["html"]


def release(assignment):
    releases.release(assignment=assignment, by=Person.objects.get(subject="teacher-1"))


def test_graded_work_can_show_the_hint_at_once_and_the_score_on_release(lms, graded):
    Assignment.objects.update(hints_shown="at_once")
    page = launch(lms, lms.claims())
    submit(page)
    work()
    assert "Hint" in shown(page)
    assert not any(text in shown(page) for text in (" of 3", "<mark", "What is right"))
    release(graded)
    mark(graded.submissions.get(), 2, comment="Second thoughts")
    assert "1 of 3" in shown(page)
    assert not any(text in shown(page) for text in ("2 of 3", "Second thoughts"))


@pytest.mark.parametrize(("when", "after_release"), [("on_release", True), ("never", False)])
def test_hints_can_wait_while_scores_do_not(lms, graded, when, after_release):
    Assignment.objects.update(hints_shown=when, scores_shown="at_once")
    page = launch(lms, lms.claims())
    submit(page)
    work()
    assert ("1 of 3" in shown(page), "Hint" in shown(page)) == (True, False)
    release(graded)
    assert ("Hint" in shown(page)) == after_release


def test_graded_work_takes_three_attempts(lms, graded):
    page = launch(lms, lms.claims())
    statuses = [submit(page, f"Attempt {number}").status_code for number in range(4)]
    assert statuses == [200, 200, 200, 403]


@pytest.mark.parametrize("parameter", ["closes_at", "canvas_closes_at"])
def test_closing_date_from_the_lms_is_enforced_here_for_that_student(lms, graded, parameter):
    Activity.objects.update(closes_at=TOMORROW)
    late = launch(lms, lms.claims(**{parameter: YESTERDAY.isoformat()}))
    assertContains(submit(late), "This work has closed", status_code=403)
    assert submit(launch(lms, lms.claims("student-2"))).status_code == 200
    assert submit(launch(lms, lms.claims())).status_code == 200  # the LMS has dropped the date


@pytest.mark.parametrize("parameter", ["due_at", "canvas_due_at"])
def test_due_date_from_the_lms_only_makes_work_late(lms, graded, parameter):
    page = launch(lms, lms.claims(**{parameter: YESTERDAY.isoformat()}))
    assertContains(page, "is marked as late")
    assert ">Late<" in submit(page).json()["html"]


@pytest.mark.parametrize("parameter", ["opens_at", "canvas_opens_at"])
def test_question_is_not_shown_before_it_opens(lms, graded, parameter):
    page = launch(lms, lms.claims(**{parameter: TOMORROW.isoformat()}))
    assertContains(page, "This work opens on")
    assert graded.question.rubric.definition.prompt not in page.text
    assert "data-token" not in page.text


def test_instructor_gives_one_student_more_time_and_attempts(lms, graded):
    pages = [launch(lms, lms.claims(sub, closes_at=YESTERDAY.isoformat())) for sub in ("a", "b")]
    admin = enter_admin(launch(lms, lms.claims("teacher-1", [INSTRUCTOR])))
    extension = {
        "TOTAL_FORMS": 1,
        "0-member": Member.objects.get(person__subject="a").pk,
        "0-due_at": f"{TOMORROW.date()}T23:59",
        "0-extra_attempts": 2,
    }
    typed = {f"extensions-{name}": value for name, value in extension.items()}
    save_settings(admin, graded.activity, typed)
    replies = [submit(page) for page in pages]
    assert [reply.status_code for reply in replies] == [200, 403]
    assert "4 attempts left" in replies[0].json()["allowance"]


@pytest.mark.parametrize(("counts", "attempt"), [("first", 1), ("best", 2), ("last", 3)])
def test_the_attempt_that_counts_is_marked_and_released(
    assignment, student, teacher, counts, attempt
):
    Assignment.objects.update(counts=counts)
    for text in (OSMOSIS, f"{OSMOSIS} {PUMPS}", VESICLES):
        submission(assignment, text, student)
    work()
    assert releases.standings(assignment)[0].submission.attempt == attempt
    assert marking_queue.claim_next(assignment=assignment, marker=teacher).attempt == attempt


def test_best_attempt_waits_for_a_held_one_unless_it_has_full_marks(assignment, student):
    Assignment.objects.update(counts="best")
    first, _ = (submission(assignment, text, student) for text in (OSMOSIS, FRENCH))
    work()
    assert releases.standings(assignment)[0].grade is None
    mark(first, 3)
    assert releases.standings(assignment)[0].grade.score == 3


def test_teacher_previews_in_the_frame_past_the_deadline(lms, graded):
    Activity.objects.update(closes_at=YESTERDAY)
    token = field(launch(lms, lms.claims("teacher-1", [INSTRUCTOR])), "token")
    preview = new_browser().post("/lti/preview", {"token": token})
    assertContains(preview, "This is a preview")
    assert submit(preview).status_code == 200
    assert releases.standings(graded) == []

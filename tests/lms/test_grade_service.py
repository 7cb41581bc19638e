"""A tool that was registered by hand starts with Moodle's grade service off."""

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from assessment.models import Activity
from lms.claims import READ_LINE_ITEMS, RESULTS, SCORE
from lms.models import Delivery, Registration
from tests.forms import save_settings
from tests.lms.driving import graded_assignment, launch
from tests.lms.fake_platform import INSTRUCTOR
from tests.lms.test_gradebook import a_second_later, admin_and_grades, deliver, resend, status
from tests.lms.test_passback import CELL, answer_of
from tests.lms.test_picker import post

pytestmark = pytest.mark.django_db
WARNING, STEPS = "Grades will not reach the gradebook", "IMS LTI Assignment and Grade Services"
SYNC_ONLY = [SCORE, RESULTS, READ_LINE_ITEMS]


@pytest.fixture
def answer(lms):
    lms.grade_scopes, lms.has_roster = [], False
    lms.audience = f"{lms.url}/mod/lti/token.php"
    Registration.objects.update(token_url=lms.audience)
    lms.line_items = [{"id": f"{lms.url}/lineitems/link-1?type_id=1", "resourceLinkId": "link-1"}]
    graded_assignment(lms)
    return answer_of(lms, "student-1")


def teachers_page(lms, **more):
    return launch(lms, lms.claims("teacher-1", [INSTRUCTOR], **more))


def test_teacher_is_told_wherever_graded_work_is_set_or_released(lms, answer):
    admin, grades = admin_and_grades(lms, answer.assignment)
    activity = answer.assignment.activity
    picker = launch(lms, lms.deep_link_claims())
    totals = admin.get(f"/admin/assessment/activity/{activity.pk}/grades/")
    for page in (picker, post(picker, "write"), teachers_page(lms), admin.get(grades), totals):
        assertContains(page, STEPS)
    assertContains(admin.get(save_settings(admin, activity, {}).url), STEPS)
    Activity.objects.update(purpose="practice")
    assertNotContains(teachers_page(lms), WARNING)


@pytest.mark.parametrize("then", [resend, teachers_page])
def test_grade_arrives_once_the_service_is_on(lms, answer, then):
    deliver(lms, answer, 2)
    assert STEPS in Delivery.objects.get(status="rejected").detail
    lms.grade_scopes = SYNC_ONLY
    then(lms)
    a_second_later(lms)
    assert (status(), lms.gradebook) == ("delivered", {CELL: 2 / 3})
    assertNotContains(teachers_page(lms), WARNING)


def test_grade_that_a_teacher_typed_while_the_service_was_off_stays(lms, answer):
    deliver(lms, answer, 2)
    lms.override(CELL, 0.9)
    lms.grade_scopes = SYNC_ONLY
    resend(lms)
    assert (status(), lms.posts) == ("edited", [])


def test_service_that_is_switched_off_later_is_named(lms, answer):
    lms.grade_scopes = SYNC_ONLY
    teachers_page(lms)
    deliver(lms, answer, 1)
    lms.grade_scopes = []
    deliver(lms, answer, 2)
    a_second_later(lms)
    assert STEPS in Delivery.objects.get(status="rejected").detail
    assertContains(teachers_page(lms), WARNING)


def test_activity_that_takes_no_grades_is_named_and_filled_once_it_does(lms, answer):
    lms.grade_scopes, lms.line_items = SYNC_ONLY, []
    assertContains(teachers_page(lms, has_column=False), "Let the activity take grades")
    deliver(lms, answer, 2)
    assert status() == "rejected"
    teachers_page(lms)
    a_second_later(lms)
    assert lms.gradebook == {CELL: 2 / 3}

"""Moodle's "Switch role to Student" launches a teacher as a plain learner."""

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from assessment import overview, releases
from assessment.models import Member
from tests.lms.driving import enter_admin, graded_assignment, launch, seated
from tests.lms.fake_platform import INSTRUCTOR, LEARNER
from tests.lms.test_roster import sync
from tests.samples import OSMOSIS
from workers.chores import talk_to_lms

pytestmark = pytest.mark.django_db
PREVIEW = "This is a preview"


def listed(subject, role):
    return [{"user_id": subject, "roles": [role]}]


@pytest.mark.parametrize("roster", ["lists them", "lacks them", "is off", "fails"])
def test_switched_teacher_previews_and_keeps_the_open_tab(lms, roster):
    lms.has_roster = roster != "is off"
    lms.members = listed("teacher-1", INSTRUCTOR) if roster == "lists them" else []
    lms.scripted["/members"] = [(502, "", {})] if roster == "fails" else []
    assignment, _ = graded_assignment(lms)
    admin = enter_admin(launch(lms, lms.claims("teacher-1", [INSTRUCTOR])))
    rights_until = Member.objects.get().rights_until

    page = launch(lms, lms.claims("teacher-1"))
    assertContains(page, PREVIEW)
    assertNotContains(page, 'name="ticket"')
    assert seated(page).post("/student/submit", {"text": OSMOSIS}).status_code == 200
    assert releases.candidates(assignment) == []
    assert admin.get("/admin/").status_code == 200
    assert Member.objects.get().rights_until == rights_until
    assert launch(lms, lms.claims("teacher-1", link="no question yet")).status_code == 403


def test_teacher_whose_first_launch_is_switched_is_found_out_by_the_roster(lms):
    assignment, _ = graded_assignment(lms)
    sync(lms, listed("colleague", INSTRUCTOR))
    seated(launch(lms, lms.claims("colleague"))).post("/student/submit", {"text": OSMOSIS})
    talk_to_lms()
    assertContains(launch(lms, lms.claims("colleague")), PREVIEW)
    assert (releases.candidates(assignment), list(overview.not_answered(assignment))) == ([], [])
    sync(lms, listed("colleague", LEARNER))
    assert len(releases.candidates(assignment)) == 1


def test_switch_gives_no_rights_back_to_a_teacher_who_had_lost_them(lms):
    graded_assignment(lms)
    Member.objects.update(active=False)
    assertContains(launch(lms, lms.claims("teacher-1")), PREVIEW)
    assert not Member.objects.get().person.courses().exists()


def test_former_teacher_is_a_student_where_no_roster_can_say(lms):
    lms.has_roster = False
    graded_assignment(lms)
    Member.objects.update(rights_until=timezone.now())
    assertNotContains(launch(lms, lms.claims("teacher-1")), PREVIEW)


@pytest.mark.parametrize("lms", ["canvas"], indirect=True)
def test_elsewhere_a_learners_launch_is_a_students(lms):
    graded_assignment(lms)
    assertNotContains(launch(lms, lms.claims("teacher-1")), PREVIEW)

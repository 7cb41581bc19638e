import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains

from assessment.models import Member
from lms import roster
from lms.adapter import client
from lms.models import Context
from tests.factories import submission
from tests.lms.driving import enter_admin, graded_assignment, launch
from tests.lms.fake_platform import INSTRUCTOR, LEARNER
from workers.chores import talk_to_lms

pytestmark = pytest.mark.django_db


def learner(number, **more):
    return {"user_id": f"student-{number}", "roles": [LEARNER], "name": f"Pupil {number}", **more}


def active():
    return set(Member.objects.filter(active=True).values_list("person__subject", flat=True))


def sync(lms, members):
    lms.members = members
    roster.ask(course=Context.objects.get().course)
    talk_to_lms()


def test_teacher_sees_who_has_not_answered(lms):
    assignment, _ = graded_assignment(lms)
    lms.members = [*map(learner, range(1, 5)), learner(5, status="Inactive")]
    talk_to_lms()
    submission(assignment, by=Member.objects.get(person__subject="student-2"))
    admin = enter_admin(launch(lms, lms.claims("teacher-1", [INSTRUCTOR])))
    page = admin.get(f"/admin/assessment/assignment/{assignment.pk}/grades/")
    assertContains(page, "<p>Pupil 1, Pupil 3, Pupil 4</p>")


def test_roster_removes_leavers_and_grants_no_rights(lms):
    graded_assignment(lms)
    sync(lms, [learner(1), learner(2)])
    sync(lms, [learner(2), {"user_id": "teacher-2", "roles": [INSTRUCTOR]}])
    assert active() == {"teacher-1", "student-2"}
    Member.objects.update(rights_until=timezone.now())
    sync(lms, [learner(1), {"user_id": "teacher-1", "roles": [LEARNER]}])
    assert active() == {"student-1"}


@pytest.mark.parametrize("lms", ["canvas"], indirect=True)
def test_ended_enrolment_takes_a_teachers_rights_at_once(lms):
    graded_assignment(lms)
    sync(lms, [{"user_id": "teacher-1", "roles": [INSTRUCTOR], "status": "Deleted"}])
    assert active() == set()


def test_endless_or_broken_roster_changes_nothing(lms, monkeypatch):
    monkeypatch.setattr(client, "MAX_PAGES", 3)
    graded_assignment(lms)
    sync(lms, [learner(1)])
    circle = (200, {"members": []}, {"Link": f'<{lms.url}/members>; rel="next"'})
    for replies, cause in (
        ([circle] * 9, "more than 3 pages"),
        ([(200, {}, {})], "cannot be read"),
    ):
        lms.scripted["/members"] = replies
        sync(lms, [])
        assert cause in Context.objects.get().roster_error
        assert "student-1" in active()


def test_student_who_just_launched_outlives_a_lagging_roster(lms):
    graded_assignment(lms)
    launch(lms, lms.claims())
    sync(lms, [])
    assert "student-1" in active()


def test_roster_gives_the_schools_ids_and_a_launch_without_one_keeps_it(lms):
    graded_assignment(lms)
    sync(lms, [learner(1, lis_person_sourcedid="S-1"), learner(2, lis_person_sourcedid="$Person")])
    launch(lms, lms.claims("student-1"))
    students = Member.objects.filter(role="student").order_by("person__subject")
    assert [member.person.student_id for member in students] == ["S-1", ""]


def test_roster_brings_a_students_new_name(lms):
    graded_assignment(lms)
    for name in ("Before", "After", ""):
        sync(lms, [learner(1, name=name)])
    assert str(Member.objects.get(role="student")) == "After"


def test_non_editing_teacher_is_not_listed_once_launched_or_kept_as_an_assistant(lms):
    assignment, _ = graded_assignment(lms)
    launch(lms, lms.claims("student-2", [INSTRUCTOR]))
    sync(lms, [learner(number) for number in (1, 2, 3)])
    admin = enter_admin(launch(lms, lms.claims("teacher-1", [INSTRUCTOR])))
    tutor = Member.objects.get(person__subject="student-3")
    admin.post(f"/admin/assessment/member/{tutor.pk}/change/", {"marks_only": "on"})
    for route in (f"assignment/{assignment.pk}", f"activity/{assignment.activity_id}"):
        page = admin.get(f"/admin/assessment/{route}/grades/")
        assertContains(page, "<p>Pupil 1</p>")
        assertContains(page, "Moodle lists a non-editing teacher")

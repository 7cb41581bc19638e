"""Practice that becomes graded work, and activities that are duplicated and restored."""

import pytest
from pytest_django.asserts import assertContains

from assessment import releases
from assessment.models import Assignment, Course, Member, Person
from lms.claims import ASSIGNMENT_PARAMETER
from lms.models import Delivery
from tests import factories
from tests.lms.driving import enter_admin, launch
from tests.lms.fake_platform import INSTRUCTOR
from tests.lms.test_picker import ITEMS, post, returned
from tests.samples import OSMOSIS, PUMPS, VESICLES
from workers.chores import talk_to_lms

pytestmark = pytest.mark.django_db


def pick(lms, question, purpose):
    picker = launch(lms, lms.deep_link_claims())
    chosen = post(picker, add="", questions=question.pk, purpose=purpose, allow_both="on")
    return returned(lms, chosen)[ITEMS][0]["custom"]


def release(assignment):
    releases.release(assignment=assignment, by=Person.objects.get(subject="teacher-1"))
    talk_to_lms()


@pytest.fixture
def unused(lms):
    launch(lms, lms.deep_link_claims())
    return factories.assignment(Course.objects.get())


@pytest.fixture
def practice(lms, unused):
    """A student has made three attempts, and has a released zero."""
    launch(lms, lms.claims(has_column=False, **pick(lms, unused.question, "practice")))
    student = Member.objects.get(person__subject="student-1")
    attempts = [factories.submission(unused, text, student) for text in (OSMOSIS, PUMPS, VESICLES)]
    factories.mark(attempts[-1], 0)
    release(unused)
    return unused


def switch_in_the_settings(lms, assignment):
    custom = {ASSIGNMENT_PARAMETER: str(assignment.key)}
    claims = lms.claims("teacher-1", [INSTRUCTOR], has_column=False, **custom)
    kept = ("title", "counts", "scores_shown", "hints_shown")
    typed = {name: getattr(assignment, name) for name in kept} | {"purpose": "graded"}
    typed |= {"extensions-TOTAL_FORMS": 0, "extensions-INITIAL_FORMS": 0}
    url = f"/admin/assessment/assignment/{assignment.pk}/change/"
    assert enter_admin(launch(lms, claims)).post(url, typed).status_code == 302
    return custom


def switch_in_the_picker(lms, assignment):
    return pick(lms, assignment.question, "graded")


@pytest.mark.parametrize("switch", [switch_in_the_settings, switch_in_the_picker])
def test_practice_made_graded_starts_fresh(lms, practice, switch):
    custom = switch(lms, practice)
    assertContains(launch(lms, lms.claims(has_column=False, **custom)), "3 attempts left")
    talk_to_lms()
    assert lms.posts == []
    graded = Assignment.objects.get(ended_at=None)
    assert (graded.title, graded.is_graded, practice.submissions.count()) == ("Membranes", True, 3)

    factories.mark(factories.submission(graded, by=practice.submissions.first().member), 2)
    release(graded)
    assert list(lms.gradebook.values()) == [2 / 3]
    launch(lms, lms.claims(link="duplicate", **custom))
    assert Assignment.objects.get(link__lms_id="duplicate").is_graded


@pytest.mark.parametrize("lms", ["canvas"], indirect=True)
def test_canvas_link_that_is_no_assignment_says_why_it_has_no_grades(lms, practice):
    switch_in_the_settings(lms, practice)
    graded = Assignment.objects.get(ended_at=None)
    factories.mark(factories.submission(graded, by=practice.submissions.first().member), 2)
    release(graded)
    assert "only for assignments" in Delivery.objects.get(status="rejected").detail


def test_answers_to_an_unlinked_practice_do_not_count_in_a_graded_activity(lms, unused):
    factories.submission(unused)
    launch(lms, lms.claims(**pick(lms, unused.question, "graded")))
    assert not Assignment.objects.get(link__lms_id="link-1").submissions.exists()


@pytest.mark.parametrize("step", [1, -1], ids=["original first", "copy first"])
def test_restored_activities_each_take_after_their_own_source(lms, unused, step):
    custom = pick(lms, unused.question, "graded")

    def open_both(course, **more):
        for link, title in [("original", "Membranes"), ("copy", "Membranes (copy)")][::step]:
            place = ("teacher-1", [INSTRUCTOR], course, f"{course}-{link}")
            launch(lms, lms.claims(*place, title=title, **custom, **more))
            copy = Assignment.objects.filter(link__lms_id="course-1-copy")
            copy.update(title="Resit", max_attempts=1)

    open_both("course-1")
    open_both("restored", context_history="course-1")
    found = Assignment.objects.values_list("link__lms_id", "title", "max_attempts")
    assert set(found) == {
        *((f"{course}-original", "Membranes", None) for course in ("course-1", "restored")),
        *((f"{course}-copy", "Resit", 1) for course in ("course-1", "restored")),
    }

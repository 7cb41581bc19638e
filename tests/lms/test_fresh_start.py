"""Practice that becomes graded work, and activities that are duplicated and restored."""

import pytest
from pytest_django.asserts import assertContains

from assessment import activities as grouping
from assessment import releases
from assessment.models import Activity, Assignment, Course, Member, Person
from lms import fresh_start
from lms.claims import ASSIGNMENT_PARAMETER
from lms.models import Delivery, ResourceLink
from tests import factories
from tests.forms import save_settings
from tests.lms.driving import enter_admin, launch, seated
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
    custom = {ASSIGNMENT_PARAMETER: str(assignment.activity.key)}
    claims = lms.claims("teacher-1", [INSTRUCTOR], has_column=False, **custom)
    admin = enter_admin(launch(lms, claims))
    assert save_settings(admin, assignment.activity, {"purpose": "graded"}).status_code == 302
    return custom


def switch_in_the_picker(lms, assignment):
    return pick(lms, assignment.question, "graded")


@pytest.mark.parametrize("switch", [switch_in_the_settings, switch_in_the_picker])
def test_practice_made_graded_starts_fresh(lms, practice, switch):
    custom = switch(lms, practice)
    assertContains(launch(lms, lms.claims(has_column=False, **custom)), "3 attempts left")
    talk_to_lms()
    assert lms.posts == []
    graded = Assignment.objects.get(activity__ended_at=None)
    assert (graded.title, graded.is_graded, practice.submissions.count()) == ("Membranes", True, 3)

    factories.mark(factories.submission(graded, by=practice.submissions.first().member), 2)
    release(graded)
    assert list(lms.gradebook.values()) == [2 / 3]
    launch(lms, lms.claims(link="duplicate", **custom))
    assert Assignment.objects.get(activity__link__lms_id="duplicate").is_graded


def test_practice_total_is_not_sent_after_its_question_was_taken_out(lms, practice):
    activity, other = practice.activity, factories.assignment(Course.objects.get(), "Other")
    grouping.add_question(activity=activity, question=other.question, position=2)
    grouping.take_out(assignment=practice)
    fresh_start.set_purpose(activity=activity, purpose="graded")
    talk_to_lms()
    assert lms.posts == []


def test_text_that_a_fresh_start_interrupts_is_there_on_reopening(lms, practice):
    old_page = seated(launch(lms, lms.claims(has_column=False)))
    custom = switch_in_the_settings(lms, practice)
    old_page.post("/student/draft", {"text": "Half a thought"})
    assertContains(launch(lms, lms.claims(**custom)), "Half a thought</textarea>")
    assertContains(launch(lms, lms.claims("student-2", **custom)), "\n</textarea>")


@pytest.mark.parametrize("lms", ["canvas"], indirect=True)
def test_canvas_link_that_is_no_assignment_says_why_it_has_no_grades(lms, practice):
    switch_in_the_settings(lms, practice)
    page = launch(lms, lms.claims("teacher-1", [INSTRUCTOR], has_column=False))
    assertContains(page, "only for assignments")
    graded = Assignment.objects.get(activity__ended_at=None)
    factories.mark(factories.submission(graded, by=practice.submissions.first().member), 2)
    release(graded)
    assert "only for assignments" in Delivery.objects.get(status="rejected").detail


def test_answers_to_an_unlinked_practice_do_not_count_in_a_graded_activity(lms, unused):
    factories.submission(unused)
    launch(lms, lms.claims(**pick(lms, unused.question, "graded")))
    assert not Assignment.objects.get(activity__link__lms_id="link-1").submissions.exists()


@pytest.fixture
def open_activity(lms, unused):
    """Gives the assignment that an activity with the question's key and this name opens."""
    custom = pick(lms, unused.question, "graded")

    def open_one(course, link, title):
        place = ("teacher-1", [INSTRUCTOR], course, f"{course}-{link}")
        history = {"context_history": "course-1"} if course == "restored" else {}
        launch(lms, lms.claims(*place, title=title, **custom, **history))
        return Assignment.objects.get(activity__link__lms_id=f"{course}-{link}")

    return open_one


def make_resit(copy):
    Activity.objects.filter(pk=copy.activity_id).update(title="Resit")
    Assignment.objects.filter(pk=copy.pk).update(title="Resit", max_attempts=1)


@pytest.mark.parametrize("step", [1, -1], ids=["original first", "copy first"])
@pytest.mark.parametrize(
    ("names", "stored_by_0_1"),
    [
        (("Membranes", "Membranes (copy)"), False),
        (("Membranes", "Membranes (copy)"), True),
        (("Week 1", "Resit"), True),
    ],
)
def test_restored_activities_each_take_after_their_own_source(
    open_activity, step, names, stored_by_0_1
):
    activities = list(zip(("original", "copy"), names, strict=True))
    in_order = activities if stored_by_0_1 else activities[::step]
    make_resit({link: open_activity("course-1", link, name) for link, name in in_order}["copy"])
    if stored_by_0_1:
        ResourceLink.objects.update(title="")
        for model in (Activity, Assignment):  # 0.1 took no name from the LMS
            model.objects.exclude(title="Resit").update(title="Membranes")
    restored = {link: open_activity("restored", link, name) for link, name in activities[::step]}
    assert (restored["original"].title, restored["original"].max_attempts) == (names[0], None)
    assert restored["copy"].max_attempts == 1
    assert stored_by_0_1 or restored["copy"].title == "Resit"


def test_second_duplicate_takes_after_the_original_and_not_its_namesake(open_activity):
    open_activity("course-1", "original", "Membranes")
    make_resit(open_activity("course-1", "first", "Membranes (copy)"))
    assert open_activity("course-1", "second", "Membranes (copy)").max_attempts is None
    assert open_activity("course-1", "third", "Membranes (copy) (copy)").max_attempts == 1


@pytest.mark.parametrize("was_opened", [True, False])
def test_original_comes_before_the_copies_in_another_course(open_activity, was_opened):
    if was_opened:
        open_activity("course-1", "original", "Membranes")
    for link in ("first", "second"):
        make_resit(open_activity("restored", link, "Membranes"))
    course = "course-1" if was_opened else "third"
    assert open_activity(course, "renamed", "Week 2").max_attempts is None


def test_rename_in_the_lms_is_followed_and_one_made_here_lasts_until_the_next(open_activity):
    for name in ("Week 1", "Week 2"):
        opened = open_activity("course-1", "original", name)
        assert (opened.title, opened.activity.title) == (name, name)
    make_resit(opened)
    for name, title in (("Week 2", "Resit"), (None, "Resit"), ("x" * 255, "x" * 200)):
        assert open_activity("course-1", "original", name).activity.title == title
    assert opened.question.title == "Membranes"

"""What Gradeloop says of a grade stays true, whatever teachers do in the LMS."""

from datetime import timedelta

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from assessment import releases
from assessment.models import Assignment, Course, Extension, Person
from lms import comments, fresh_start, passback, reconciling
from lms.claims import SCORE
from lms.models import Delivery, ResourceLink
from tests import factories
from tests.lms.driving import enter_admin, graded_assignment, launch, retry_later, seated
from tests.lms.fake_platform import INSTRUCTOR
from tests.lms.test_passback import CELL, answer_of, both
from tests.lms.test_picker import ITEMS, post, returned
from tests.samples import OSMOSIS, PUMPS

pytestmark = pytest.mark.django_db
canvas = pytest.mark.parametrize("lms", ["canvas"], indirect=True)


@pytest.fixture
def answer(lms):
    graded_assignment(lms)
    return answer_of(lms, "student-1")


def deliver(lms, answer, score, comment=""):
    """Mark, release and send, a second after the last time."""
    teacher, standing = Person.objects.get(subject="teacher-1"), answer.grades.first()
    factories.mark(answer, score, teacher, replaces=standing and standing.pk, comment=comment)
    releases.release(assignment=answer.assignment, by=teacher, may_revise=True)
    a_second_later(lms)


def a_second_later(lms):
    lms.stamps.clear()
    retry_later()


def an_hour_later(lms):
    ResourceLink.objects.update(reconcile_after=timezone.now())
    a_second_later(lms)


def resend(lms):
    passback.resend(deliveries=Delivery.objects.all())
    a_second_later(lms)


def status(student="student-1"):
    return Delivery.objects.get(member__person__subject=student).status


def admin_and_grades(lms, assignment):
    admin = enter_admin(launch(lms, lms.claims("teacher-1", [INSTRUCTOR])))
    return admin, f"/admin/assessment/assignment/{assignment.pk}/grades/"


@pytest.mark.parametrize("overridden_with", [0.9, 1 / 3])  # the second: only feedback was typed
def test_score_that_an_override_hides_is_not_delivered(lms, answer, overridden_with):
    deliver(lms, answer, 1)
    lms.override(CELL, overridden_with)
    deliver(lms, answer, 2)
    assert status() == "edited"
    resend(lms)
    assert "Take off the override" in Delivery.objects.get(status="edited").detail
    posts = len(lms.posts)
    an_hour_later(lms)
    assert (status(), len(lms.posts)) == ("edited", posts)
    lms.take_off_override(CELL)
    an_hour_later(lms)
    assert (status(), lms.gradebook[CELL]) == ("delivered", 2 / 3)


@both
def test_later_edit_is_noticed_and_can_be_left(lms, answer):
    deliver(lms, answer, 1)
    lms.override(CELL, 0.9)
    an_hour_later(lms)
    assert "has 9 of 10" in Delivery.objects.get(status="edited").detail
    admin, _ = admin_and_grades(lms, answer.assignment)
    chosen = {"action": "leave", "_selected_action": Delivery.objects.get().pk}
    admin.post("/admin/lms/delivery/", chosen)
    an_hour_later(lms)
    assert (status(), lms.gradebook[CELL]) == ("kept", 0.9)
    assertNotContains(admin.get("/admin/"), "not reached the LMS")


def test_grade_that_an_override_held_back_follows_its_removal(lms, answer):
    deliver(lms, answer, 1)
    lms.override(CELL, 0.9)
    deliver(lms, answer, 2)
    lms.take_off_override(CELL)
    an_hour_later(lms)
    assert (status(), lms.gradebook[CELL]) == ("delivered", 2 / 3)


def test_locked_cell_holds_up_nobody_and_is_filled_once_unlocked(lms, answer):
    ResourceLink.objects.update(reconcile_after=timezone.now() + timedelta(hours=1))
    lms.locked.add(CELL)
    factories.mark(answer_of(lms, "student-2"), 3)
    deliver(lms, answer, 1)
    assert (status(), status("student-2")) == ("locked", "delivered")
    lms.locked.clear()
    an_hour_later(lms)
    assert (status(), lms.gradebook[CELL]) == ("delivered", 1 / 3)


def test_grade_that_cannot_be_read_back_is_only_sent(lms, answer):
    ResourceLink.objects.update(scopes=[SCORE])
    deliver(lms, answer, 1)
    assert (status(), lms.gradebook[CELL]) == ("sent", 1 / 3)


def test_deleted_activity_has_no_delivered_grade(lms, answer):
    deliver(lms, answer, 1)
    lms.deleted_columns.add("link-1")
    an_hour_later(lms)
    admin, grades = admin_and_grades(lms, answer.assignment)
    assert status() == "sent"
    assertContains(admin.get(grades), "Grade item link-1 doesn")


def test_grade_that_arrives_during_a_comparison_is_not_judged_by_the_old_cell(
    lms, answer, monkeypatch
):
    def read_and_then_resend(column, read_all=reconciling.Column.read_all):
        monkeypatch.undo()
        cells = read_all(column)
        resend(lms)
        return cells

    deliver(lms, answer, 1)
    lms.reset_course()
    monkeypatch.setattr(reconciling.Column, "read_all", read_and_then_resend)
    an_hour_later(lms)
    assert status() == "delivered"


@both
def test_class_larger_than_a_page_of_results_stays_delivered(lms, answer):
    for number in (2, 3):
        factories.mark(answer_of(lms, f"student-{number}"), 3)
    deliver(lms, answer, 1)
    an_hour_later(lms)
    assert [status(f"student-{number}") for number in (1, 2, 3)] == ["delivered"] * 3


def test_grade_from_before_a_fresh_start_is_not_sent_again(lms, answer):
    deliver(lms, answer, 1)
    lms.reset_course()
    fresh_start.start_afresh(activity=answer.assignment.activity)
    resend(lms)
    assert (status(), lms.gradebook) == ("kept", {})


def test_course_reset_is_noticed_and_the_teacher_starts_afresh(lms, answer):
    for number in (2, 3):
        factories.mark(answer_of(lms, f"student-{number}"), 3)
    deliver(lms, answer, 1)
    admin, grades = admin_and_grades(lms, answer.assignment)
    del lms.gradebook[CELL]
    an_hour_later(lms)
    assert [status(f"student-{n}") for n in (1, 3)] == ["removed", "delivered"]
    assertNotContains(admin.get(grades), "Start afresh")

    old_page = seated(launch(lms, lms.claims()))
    lms.reset_course()
    an_hour_later(lms)
    assertContains(admin.get("/admin/"), "You can start it afresh")
    assertContains(admin.get(grades), "Start afresh")
    for _ in range(2):
        admin.post(grades, {"action": "start_afresh"})
    assert (Assignment.objects.count(), lms.gradebook) == (2, {})
    assertNotContains(admin.get("/admin/"), "the LMS.")
    assertContains(old_page.post("/student/submit", {"text": PUMPS}), "afresh", status_code=403)
    assertContains(launch(lms, lms.claims()), "3 attempts left")
    fresh = Assignment.objects.get(activity__ended_at=None)
    deliver(lms, factories.submission(fresh, by=answer.member), 2)
    assert lms.gradebook == {CELL: 2 / 3}


def test_grades_that_were_wiped_by_mistake_are_sent_again(lms, answer):
    deliver(lms, answer, 1)
    lms.reset_course()
    an_hour_later(lms)
    admin, grades = admin_and_grades(lms, answer.assignment)
    admin.post(grades, {"action": "resend_removed"})
    a_second_later(lms)
    assert (status(), lms.gradebook) == ("delivered", {CELL: 1 / 3})


def test_moodle_keeps_the_teachers_feedback_beside_the_markers_comment(lms, answer):
    deliver(lms, answer, 1, "Good")
    assert lms.feedback[CELL] == "Good"
    lms.feedback[CELL] = "<p>Good</p><p>Good start &amp; see me.</p>"
    deliver(lms, answer, 1, "Name the pump.")
    assert lms.feedback[CELL] == "Good start & see me.\n\nName the pump."
    deliver(lms, answer, 2)
    assert lms.feedback[CELL] == "Good start & see me."


def test_first_score_waits_for_feedback_that_moodle_hides(lms, answer):
    lms.type_feedback(CELL, "See me.")
    deliver(lms, answer, 2, "Name the pump.")
    an_hour_later(lms)
    assert (lms.posts, reconciling.looks_reset(ResourceLink.objects.get())) == ([], False)
    assert "type this grade" in Delivery.objects.get().detail
    lms.gradebook[CELL] = 2 / 3
    an_hour_later(lms)
    assert (status(), lms.feedback[CELL]) == ("delivered", "See me.\n\nName the pump.")


def test_comment_of_several_lines_is_not_doubled():
    ours = "First point.\n\nSecond (a < b)."
    held = f"Theirs.\r\n\r\n{ours}".replace("point.\n", "point.\r\n")
    assert comments.beside_theirs(ours=ours, held=held, sent_before=[]) == f"Theirs.\n\n{ours}"


@canvas
def test_canvas_gets_each_comment_once(lms, answer):
    for score, comment in ((1, "Good"), (2, "Good"), (3, ""), (3, "Better")):
        deliver(lms, answer, score, comment)
    assert lms.threads[CELL] == ["Good", "Better"]


@canvas
@pytest.mark.parametrize("first_scored_by", ["gradeloop", "the teacher"])
def test_release_leaves_an_excused_student_excused(lms, answer, first_scored_by):
    if first_scored_by == "gradeloop":
        deliver(lms, answer, 1)
    else:
        lms.override(CELL, 0)
    lms.excuse(CELL)
    deliver(lms, answer, 2)
    an_hour_later(lms)
    assert (status(), lms.excused) == ("removed", {CELL})
    assert not reconciling.looks_reset(ResourceLink.objects.get())


@canvas
def test_student_who_is_excused_here_is_left_out(lms, answer):
    lms.excuse(CELL)
    Extension.objects.create(
        activity=answer.assignment.activity, member=answer.member, excused=True
    )
    deliver(lms, answer, 2)
    assert (lms.posts, lms.excused) == ([], {CELL})


@canvas
def test_grade_on_its_way_is_not_sent_once_its_student_is_excused_here(lms, answer):
    lms.scripted["/scores"] = [(502, "", {})]
    deliver(lms, answer, 2)
    lms.excuse(CELL)
    Extension.objects.create(
        activity=answer.assignment.activity, member=answer.member, excused=True
    )
    a_second_later(lms)
    assert (status(), lms.excused) == ("kept", {CELL})


@canvas
def test_grade_arrives_when_canvas_has_no_attempt_left(lms, answer):
    lms.allowed_attempts = 1
    deliver(lms, answer, 1)
    deliver(lms, factories.submission(answer.assignment, f"{OSMOSIS} {PUMPS}", answer.member), 2)
    assert (status(), lms.gradebook[CELL], lms.attempts[CELL]) == ("delivered", 2 / 3, 1)


@both
def test_column_has_the_questions_own_maximum(lms):
    picker = launch(lms, lms.deep_link_claims())
    question = factories.assignment(Course.objects.get(), max_score=2.5, step=0.5).question_id
    message = returned(lms, post(picker, add="", questions=question, purpose="graded"))
    assert message[ITEMS][0]["lineItem"]["scoreMaximum"] == 2.5

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from assessment import appeals, archive, questions, releases
from assessment.errors import Closed
from assessment.models import Assignment, Course
from lms import tokens
from lms.student_pages import views
from review import auto_release
from robustness import schedule
from scoring.errors import InputError
from tests import factories
from tests.imports import graded
from tests.lms.driving import graded_assignment, launch
from tests.lms.fake_platform import INSTRUCTOR
from tests.samples import PUMPS


def test_students_keep_their_grades_but_cannot_answer_until_it_is_back(
    client, rf, assignment, student, teacher
):
    factories.mark(graded(assignment, student), 1, comment="Say more on pumps.")
    releases.release(assignment=assignment, by=teacher)
    client.force_login(teacher)
    address = reverse("removal:question", args=[assignment.question_id])
    client.post(address, {"action": "archive"})
    seat = tokens.redeem(tokens.issue(tokens.Seat(student, assignment)))
    for shown in ("1 of 3", "Say more on pumps.", "has archived this question"):
        assertContains(views.page(rf.get("/"), seat), shown)
    with pytest.raises(Closed, match="archived"):
        factories.submission(seat.assignment, PUMPS, student)
    client.post(address, {"action": "bring_back"})
    assert factories.submission(Assignment.objects.get(), PUMPS, student).attempt == 2


def test_it_leaves_the_home_page_until_a_student_appeals(client, assignment, student, teacher):
    grade = graded(assignment, student).grades.get()
    archive.set_archived(question=assignment.question, archived=True)
    client.force_login(teacher)
    assertNotContains(client.get("/admin/"), "Membranes")
    assertContains(client.get(reverse("admin:course", args=[student.course_id])), "Bring back")
    appeals.appeal(grade=grade, reason="Look again")
    assertContains(client.get("/admin/"), "“Membranes” has 1 appeal")


def test_nothing_happens_to_it_by_itself_and_its_copy_is_in_use(assignment, question):
    graded(assignment)
    archive.set_archived(question=question, archived=True)
    assert "The question is archived." in auto_release.obstacles(assignment)
    with pytest.raises(InputError, match="No published question"):
        schedule.run_now()
    copy = questions.copy_question(question=question, course=Course.objects.create(title="Next"))
    assert copy.archived_at is None


def test_it_is_not_offered_for_a_new_activity(lms, admin_client):
    question = graded_assignment(lms)[0].question
    other = factories.assignment(question.course, "Old quiz")

    def pages():
        settings = reverse("admin:assessment_activity_add")
        unset = lms.claims("teacher-1", [INSTRUCTOR], link="another")
        return [
            "Old quiz" in page.text for page in (admin_client.get(settings), launch(lms, unset))
        ]

    assert pages() == [True, True]
    archive.set_archived(question=other.question, archived=True)
    assert pages() == [False, False]


def test_page_warns_that_those_who_have_not_answered_get_a_zero_in_their_total(admin_client):
    activity = factories.activity(titles=("Osmosis", "Pumps"))
    first, second = activity.in_order()
    graded(first, factories.member(activity.course))
    answered, unanswered = (
        admin_client.get(reverse("removal:question", args=[part.question_id]))
        for part in (first, second)
    )
    assertNotContains(answered, "counts as zero")
    assertContains(unanswered, "1 student has not answered it, so it counts as zero in their total")

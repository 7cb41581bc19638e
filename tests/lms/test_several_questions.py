"""An activity of several questions in the picker, on the student's page and in a copied course."""

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from assessment import questions
from assessment.models import Activity, Assignment, Course
from lms.claims import ASSIGNMENT_PARAMETER
from tests import factories
from tests.lms.driving import field, launch, new_browser, seated
from tests.lms.fake_platform import INSTRUCTOR
from tests.lms.test_picker import ITEMS, post, returned
from tests.samples import OSMOSIS

pytestmark = pytest.mark.django_db


@pytest.fixture
def picker(lms):
    return launch(lms, lms.deep_link_claims(accept_multiple=False))


@pytest.fixture
def custom(picker):
    return {ASSIGNMENT_PARAMETER: str(factories.activity(Course.objects.get()).key)}


def titles(activity):
    return [assignment.title for assignment in activity.in_order()]


def move(page, assignment):
    fields = {"token": field(page, "token"), "assignment": assignment.pk}
    return new_browser().post("/student/question", fields)


def test_picker_makes_one_activity_with_one_column_in_the_teachers_order(lms, picker):
    one, two, three = (
        factories.assignment(Course.objects.get(), name).question_id for name in "ABC"
    )
    typed = {"add": "", "questions": [one, two, three], "purpose": "graded", f"place-{three}": 1}
    assertContains(post(picker, **typed), "Give the activity a title")
    typed |= {"title": "Week 1"}
    assertContains(post(picker, **typed | {f"place-{one}": "x"}), "must be a whole number")
    (item,) = returned(lms, post(picker, **typed))[ITEMS]
    assert item["lineItem"] == {"label": "Week 1", "scoreMaximum": 9}
    assert titles(Activity.objects.get()) == ["C", "A", "B"]

    seated(launch(lms, lms.claims(**item["custom"]))).post("/student/submit", {"text": OSMOSIS})
    (again,) = returned(lms, post(picker, **typed | {f"place-{three}": ""}))[ITEMS]
    assertContains(launch(lms, lms.claims(**again["custom"])), "answered 1 of 3")
    assert titles(Activity.objects.get()) == ["A", "B", "C"]


def test_each_question_has_its_own_draft_and_attempts(lms, custom):
    first, second, _ = Activity.objects.get().in_order()
    page = launch(lms, lms.claims(**custom))
    reply = seated(page).post("/student/submit", {"text": OSMOSIS}).json()
    assert "answered 1 of 3" in reply["outline"]
    assert "2 attempts left" in reply["allowance"]
    page = move(page, second)
    assert lms.url in page["Content-Security-Policy"]
    for text in ("Question 2 of 3", "3 attempts left", "\n</textarea>"):
        assertContains(page, text)
    seated(page).post("/student/draft", {"text": "Half a thought"})
    assertContains(move(page, first), "Not submitted")
    assertContains(launch(lms, lms.claims(**custom)), "Half a thought</textarea>")


def test_student_reaches_only_published_questions_of_their_own_activity(lms, custom):
    draft = Assignment.objects.get(title="Pumps")
    questions.set_published(question=draft.question, published=False)
    page = launch(lms, lms.claims(**custom))
    for hidden in (draft, factories.assignment(Course.objects.get(), "Exam")):
        assertContains(move(page, hidden), "Question 1 of 2")
        assertNotContains(move(page, hidden), hidden.title)


def test_copied_course_gets_every_question_with_its_place_and_rules(lms, custom):
    Assignment.objects.filter(title="Osmosis").update(position=4, max_words=80)
    Activity.objects.update(due_at="2031-05-01T12:00Z")
    for course in ("course-1", "course-2"):
        page = launch(lms, lms.claims("teacher-1", [INSTRUCTOR], course, course, **custom))
    assertContains(page, "3. <bdi>Osmosis")
    copy = Activity.objects.get(course__context__lms_id="course-2")
    assert (copy.title, copy.is_graded, copy.due_at) == ("Worksheet", True, None)
    assert titles(copy) == ["Pumps", "Vesicles", "Osmosis"]
    assert [part.max_words for part in copy.in_order()] == [None, None, 80]
    assert {part.question.course for part in copy.in_order()} == {copy.course}

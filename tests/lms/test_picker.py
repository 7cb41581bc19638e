"""Deep linking, and what becomes of its links when a course is copied."""

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from assessment import questions
from assessment.models import Assignment, Course, Question
from lms.claims import ASSIGNMENT_PARAMETER, DEEP_LINKING
from lms.models import CopyRequest
from lms.roles import MEMBERSHIP
from tests import factories
from tests.assessment.test_admin import question_form
from tests.factories import submission
from tests.lms.driving import enter_admin, field, graded_assignment, launch, new_browser
from tests.lms.fake_platform import ASSISTANT, INSTRUCTOR, LEARNER
from tests.samples import membrane
from workers.chores import talk_to_lms

pytestmark = pytest.mark.django_db
ITEMS, DATA = f"{DEEP_LINKING}content_items", f"{DEEP_LINKING}data"


def post(picker, route="choose", **form):
    return new_browser().post(f"/lti/{route}", {"errand": field(picker, "errand"), **form})


def returned(lms, response):
    return lms.read_tool_token(field(response, "JWT"), lms.url)


def in_course(name):
    return Assignment.objects.filter(question__course__context__lms_id=name)


def test_several_questions_are_added_with_their_columns(lms):
    picker = launch(lms, lms.deep_link_claims(accept_multiple=True, data="a&b<c>"))
    made = [factories.assignment(Course.objects.get(), title) for title in ("One", "Two")]
    chosen = [assignment.question_id for assignment in made]
    message = returned(
        lms, post(picker, add="", questions=chosen, purpose="graded", separately="on")
    )
    assert message[DATA] == "a&b<c>"
    columns = [item["lineItem"] for item in message[ITEMS]]
    assert columns == [{"label": title, "scoreMaximum": 3} for title in ("One", "Two")]

    assertContains(launch(lms, lms.claims(**message[ITEMS][1]["custom"])), "3 attempts left")
    assert Assignment.objects.get(activity__link__lms_id="link-1") == made[1]


def test_designer_writes_a_practice_question_in_the_frame(lms):
    picker = launch(lms, lms.deep_link_claims(roles=[f"{MEMBERSHIP}#ContentDeveloper"]))
    typed = question_form(Course.objects.get()) | {"save": "", "purpose": "practice"}
    assertContains(post(picker, "write", **typed | {"step": 0.3}), "It is less dense than water.")
    message = returned(lms, post(picker, "write", **typed))
    assert DATA not in message
    assert "lineItem" not in message[ITEMS][0]
    assertContains(launch(lms, lms.claims(**message[ITEMS][0]["custom"])), "Why does ice float?")


def test_picker_keeps_to_what_the_platform_and_the_course_allow(lms):
    foreign = factories.assignment(title="Foreign").question_id
    picker = launch(lms, lms.deep_link_claims(accept_multiple=False))
    question_ids = [factories.assignment(Course.objects.latest("pk")).question_id for _ in range(2)]
    assertNotContains(post(picker), "Foreign")
    for chosen, fault in (
        (question_ids, "only one activity"),
        ([foreign], "valid choice"),
        ([], "Choose a"),
    ):
        assertContains(
            post(picker, add="", questions=chosen, purpose="graded", separately="on"), fault
        )
    assert returned(lms, post(picker, cancel=""))[ITEMS] == []
    assert new_browser().post("/lti/choose", {"errand": "forged"}).status_code == 403


def test_return_address_stays_an_address(lms):
    picker = launch(lms, lms.deep_link_claims(deep_link_return_url=f'{lms.url}/"><b>'))
    assertContains(post(picker, cancel=""), "/&quot;&gt;&lt;b&gt;")
    scripted = lms.deep_link_claims(deep_link_return_url="javascript:alert(1)")
    assertContains(launch(lms, scripted), "malformed", status_code=403)


@pytest.mark.parametrize("roles", [[LEARNER], [INSTRUCTOR, ASSISTANT]])
def test_students_and_assistants_add_nothing(lms, roles):
    assertContains(launch(lms, lms.deep_link_claims(roles=roles)), "Only instr", status_code=403)


def test_activity_made_without_deep_linking_gets_its_question_on_first_opening(lms):
    assertContains(launch(lms, lms.claims()), "no question yet", status_code=403)
    question = factories.assignment(Course.objects.get()).question_id
    picker = launch(lms, lms.claims("teacher-1", [INSTRUCTOR]))
    assertContains(post(picker, add="", questions=question, purpose="graded"), "Open Gradeloop")
    assertContains(launch(lms, lms.claims()), "Your answer")


def test_duplicated_activity_shares_the_question_and_not_the_attempts(lms):
    original, custom = graded_assignment(lms)
    launch(lms, lms.claims(link="link-2", **custom))
    twin = Assignment.objects.get(activity__link__lms_id="link-2")
    assert twin != original
    assert (twin.question, twin.is_graded) == (original.question, True)


def test_choosing_another_question_changes_what_the_activity_opens(lms):
    graded_assignment(lms)
    other = factories.assignment(Course.objects.get(), "Second thoughts")
    assertContains(
        launch(lms, lms.claims(**{ASSIGNMENT_PARAMETER: str(other.activity.key)})), "Second"
    )


@pytest.mark.parametrize("by", ["key", "history"])
def test_copied_course_brings_the_question_and_leaves_the_attempts(lms, by):
    original, custom = graded_assignment(lms)
    submission(original)
    custom = custom if by == "key" else {"link_history": "unknown, link-1"}
    launch(lms, lms.claims("teacher-1", [INSTRUCTOR], "course-2", "link-2", **custom))
    copy = in_course("course-2").get()
    assert copy.question.rubric.definition.ideas == membrane().ideas
    assert (copy.is_graded, copy.submissions.count()) == (True, 0)
    assert "/link-2" in copy.activity.link.line_item_url


@pytest.mark.parametrize("history", [{"link_history": "link-2,link-1"}, {"context_history": "b,a"}])
def test_copy_of_a_copy_takes_the_nearest_wording(lms, history):
    _, custom = graded_assignment(lms, "a")
    launch(lms, lms.claims("teacher-1", [INSTRUCTOR], "b", "link-2", **custom))
    edited = membrane(prompt="Reworded in the second year.")
    question = in_course("b").get().question
    questions.edit_question(question=question, title="B", definition=edited, based_on=1)
    page = launch(lms, lms.claims("teacher-1", [INSTRUCTOR], "c", "link-3", **custom, **history))
    assertContains(page, edited.prompt)


def test_foreign_key_opens_nothing_until_its_instructor_allows_it(lms):
    _, custom = graded_assignment(lms)
    stranger = lms.claims(
        "stranger", [INSTRUCTOR], "course-2", "x", link_history="link-1", **custom
    )
    launch(lms, stranger)
    lms.members = [{"user_id": "teacher-1", "roles": [INSTRUCTOR]}]  # enrolled there unasked
    talk_to_lms()
    assertContains(launch(lms, stranger), "belongs to another course", status_code=403)
    assert Question.objects.count() == 1

    owner = enter_admin(launch(lms, lms.claims("teacher-1", [INSTRUCTOR])))
    assertContains(owner.get("/admin/"), "1 copied course asks")
    chosen = {"action": "allow", "_selected_action": CopyRequest.objects.get().pk}
    owner.post("/admin/lms/copyrequest/", chosen)
    assertContains(launch(lms, stranger), membrane().prompt)


def test_choosing_the_same_question_again_keeps_the_attempts(lms):
    original, _ = graded_assignment(lms)
    picker = launch(lms, lms.deep_link_claims())
    message = returned(lms, post(picker, add="", questions=original.question_id, purpose="graded"))
    for _ in range(2):
        launch(lms, lms.claims(**message[ITEMS][0]["custom"]))
        assert Assignment.objects.get() == original

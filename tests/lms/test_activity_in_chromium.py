"""A three-question activity on a phone, from the picker to its total in the gradebook."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from assessment.models import Activity, Assignment, Course, Submission
from lms.claims import DEEP_LINKING
from tests import factories
from tests.api.calling import grade
from tests.browser.checks import faults
from tests.lms.driving import launch, retry_later
from tests.lms.fake_platform import INSTRUCTOR
from tests.samples import OSMOSIS, PUMPS, VESICLES

pytestmark = pytest.mark.django_db(transaction=True)
PHONE = {"viewport": {"width": 375, "height": 740}, "locale": "en-GB", "timezone_id": "Asia/Tokyo"}
ANSWERS = {"Pumps": PUMPS, "Osmosis": OSMOSIS, "Vesicles": VESICLES}  # in the teacher's order


@pytest.fixture
def open_in_lms(lms, live_server, settings, new_context):
    """Gives the platform's page, and the tool's frame in it."""
    settings.SITE_URL = live_server.url
    phone = new_context(**PHONE)

    def open_page(claims):
        page = phone.new_page()
        login = f"{live_server.url}/lti/login"
        page.goto(lms.course_page(login, claims, lti_storage_target="_parent"))
        return page, page.frame_locator("iframe")

    return open_page


def press(place, name):
    place.get_by_role("button", name=name).click()


def set_the_activity(lms, open_in_lms):
    launch(lms, lms.deep_link_claims())
    for title in sorted(ANSWERS):
        factories.assignment(Course.objects.get(), title)
    page, tool = open_in_lms(lms.deep_link_claims())
    for title in ANSWERS:
        tool.get_by_role("checkbox", name=title).check()
    tool.get_by_label("Title of the activity").fill("Crossing the membrane")
    assert faults(page) == []
    press(tool, "Add to the course")
    expect(tool.get_by_text("Added to the course")).to_be_visible()
    Activity.objects.update(due_at=datetime(2099, 5, 1, 12, tzinfo=UTC))
    Assignment.objects.update(max_words=40)
    (item,) = lms.returned[0][f"{DEEP_LINKING}content_items"]
    return item["custom"]


@pytest.mark.parametrize("lms", ["canvas"], indirect=True)
def test_three_questions_on_a_phone_give_one_total_in_the_gradebook(lms, open_in_lms):
    custom = set_the_activity(lms, open_in_lms)
    page, tool = open_in_lms(lms.claims(**custom))
    box = tool.get_by_label("Your answer")
    expect(tool.locator("#allowance")).to_contain_text("1 May 2099, 21:00 GMT+9")
    box.fill("Half a thought")
    expect(tool.locator("#words")).to_have_text("Words: 3 (at most 40)")
    press(tool, "Next question")
    expect(tool.get_by_role("heading", name="Question 2 of 3: Osmosis")).to_be_visible()
    expect(box).to_be_empty()
    press(tool, "1. Pumps")
    expect(box).to_have_value("Half a thought")

    for number, (title, text) in enumerate(ANSWERS.items(), 1):
        expect(tool.get_by_role("heading", name=f"Question {number} of 3: {title}")).to_be_visible()
        box.fill(text)
        press(tool, "Submit answer")
        expect(tool.get_by_text(f"You have answered {number} of 3 questions.")).to_be_visible()
        expect(tool.locator("#allowance")).to_contain_text("You have 2 attempts left.")
        grade(Submission.objects.latest("pk"), score=number)
        if number < len(ANSWERS):
            press(tool, "Next question")
    assert faults(page) == []
    retry_later()
    assert lms.gradebook == {("link-1", "student-1"): None}  # handed in, with no grade yet

    teacher_page, teacher_tool = open_in_lms(lms.claims("teacher-1", [INSTRUCTOR], **custom))
    with teacher_page.context.expect_page() as opened:
        press(teacher_tool, "Open Gradeloop")
    press(opened.value, "Release 1 total")
    expect(opened.value.get_by_text("Totals released: 1.")).to_be_visible()
    assert faults(opened.value) == []
    retry_later()
    assert lms.gradebook == {("link-1", "student-1"): 6 / 9}

    page, tool = open_in_lms(lms.claims(**custom))
    expect(tool.get_by_text("Your released total is 6 of 9.")).to_be_visible()
    expect(tool.get_by_role("button", name="Submit answer")).to_be_disabled()
    assert faults(page) == []

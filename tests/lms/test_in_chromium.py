"""The platform on 127.0.0.1 frames the tool on localhost, which is another site."""

import json

import pytest
from playwright.sync_api import expect

from assessment.models import Assignment, Submission
from benchmarks.site import wait_for
from lms.claims import DEEP_LINKING
from tests import factories
from tests.api.calling import grade
from tests.browser.checks import faults
from tests.lms.driving import graded_assignment
from tests.lms.fake_platform import INSTRUCTOR
from tests.pictures import picture_file
from tests.samples import OSMOSIS

pytestmark = pytest.mark.django_db(transaction=True)
BLOCK_THIRD_PARTIES = {"cookie_controls_mode": 1}
# As in Safari, not even a partitioned cookie works in the frame.
BLOCK_PARTITIONED_TOO = BLOCK_THIRD_PARTIES | {
    "content_settings": {"exceptions": {"cookies": {"localhost,127.0.0.1": {"setting": 2}}}}
}


@pytest.fixture
def course(lms, live_server, settings, browser_type, browser_type_launch_args, tmp_path):
    """Opens the platform's page in a browser with the given cookie preferences."""
    settings.SITE_URL = live_server.url
    contexts = []

    def open_page(claims, preferences=BLOCK_THIRD_PARTIES, **login):
        if not contexts:
            (tmp_path / "Default").mkdir()
            (tmp_path / "Default/Preferences").write_text(json.dumps({"profile": preferences}))
            contexts.append(
                browser_type.launch_persistent_context(tmp_path, **browser_type_launch_args)
            )
        page = contexts[0].new_page()
        page.goto(lms.course_page(f"{live_server.url}/lti/login", claims, **login))
        return page, page.frame_locator("iframe")

    yield open_page
    for context in contexts:
        context.close()


def keeps_cookie(page, attributes=""):
    cookie = f"probe=1; Secure; SameSite=None; {attributes}"
    return page.frames[1].evaluate(
        f"document.cookie = '{cookie}', document.cookie.includes('probe')"
    )


def answer_and_get_a_hint(tool):
    Assignment.objects.update(hints_shown="at_once")
    tool.get_by_label("Your answer").fill(OSMOSIS)
    tool.get_by_role("button", name="Submit answer").click()
    wait_for(Submission.objects.exists, 30)
    factories.work()
    expect(tool.get_by_role("heading", name="Hint")).to_be_visible()


def test_teacher_adds_student_answers_teacher_enters_the_admin(lms, course):
    page, tool = course(lms.deep_link_claims())
    expect(tool.get_by_role("heading", name="Add questions")).to_be_visible()
    assert faults(page) == []
    tool.get_by_role("button", name="Write a new question").click()
    tool.get_by_label("Title").fill("Membranes")
    tool.get_by_label("Prompt").fill("How do substances cross the cell membrane?")
    tool.get_by_label("Reference answer").fill(
        "By diffusion, by osmosis and by pumps that use ATP."
    )
    assert faults(page) == []
    tool.get_by_role("button", name="Save and add").click()
    expect(tool.get_by_text("Added to the course")).to_be_visible()
    custom = lms.returned[0][f"{DEEP_LINKING}content_items"][0]["custom"]

    page, tool = course(lms.claims(**custom))
    answer_and_get_a_hint(tool)
    assert not keeps_cookie(page)

    page, tool = course(lms.claims("teacher-1", [INSTRUCTOR], **custom))
    with page.context.expect_page() as opened:
        tool.get_by_role("button", name="Open Gradeloop").click()
    assert faults(page) == []
    opened.value.get_by_role("link", name="Sample student-1").click()
    expect(opened.value.locator("#answer")).to_contain_text(OSMOSIS)


FORMATTED = r"""A block of mass $m$ rests on a **smooth** ramp. It costs $5 and $6, or 2*3*4.

$$a = \frac{F}{m} = \sqrt{x^2 + y^2}$$

1. Find its acceleration.
2. Check it with `accel(m)`.

```
def accel(m):
    return F / m
```"""
LONG_SUM = " + ".join(f"{number}x" for number in range(20))


def test_pictures_and_formulas_work_in_a_frame_without_cookies(lms, course):
    page, tool = course(lms.deep_link_claims())
    tool.get_by_role("button", name="Write a new question").click()
    tool.get_by_label("Title").fill("Ramp")
    tool.get_by_label("Prompt").fill(FORMATTED)
    tool.get_by_label("Reference answer").fill("It is g sin x.")
    tool.get_by_text("Add a picture").click()
    file = {"name": "ramp.png", "mimeType": "image/png", "buffer": picture_file()}
    tool.get_by_label("Picture file").set_input_files(file)
    tool.get_by_role("button", name="Insert the picture").click()
    expect(tool.get_by_text("Describe the picture first")).to_be_visible()
    tool.get_by_label("Description", exact=True).fill("A ramp [at 30°]")
    tool.get_by_label("Description", exact=True).press("Enter")
    expect(tool.get_by_alt_text("A ramp [at 30°]")).to_have_js_property("naturalWidth", 360)
    assert faults(page) == []
    tool.get_by_role("button", name="Save and add").click()
    expect(tool.get_by_text("Added to the course")).to_be_visible()
    custom = lms.returned[0][f"{DEEP_LINKING}content_items"][0]["custom"]

    page, tool = course(lms.claims(**custom))
    expect(tool.get_by_alt_text("A ramp")).to_have_js_property("naturalWidth", 360)
    assert not keeps_cookie(page)
    tool.get_by_label("Your answer").fill(rf"So $a = \frac{{g}}{{2}}$ if a<b. \({LONG_SUM}\) $x^$")
    expect(tool.locator("[data-shown] mfrac")).to_be_visible()
    expect(tool.get_by_text("A formula cannot be read")).to_be_visible()
    assert faults(page) == []
    tool.get_by_role("button", name="Submit answer").click()
    wait_for(Submission.objects.exists, 30)
    grade(Submission.objects.get())  # its evidence ends inside the first formula

    page, tool = course(lms.claims("teacher-1", [INSTRUCTOR], **custom))
    with page.context.expect_page() as opened:
        tool.get_by_role("button", name="Open Gradeloop").click()
    opened.value.get_by_role("link", name="Sample student-1").click()
    expect(opened.value.locator("#answer mark mfrac")).to_be_visible()
    assert faults(opened.value) == []


def test_platform_storage_stands_in_for_cookies(lms, course):
    graded_assignment(lms)
    page, tool = course(lms.claims(), BLOCK_PARTITIONED_TOO, lti_storage_target="_parent")
    answer_and_get_a_hint(tool)
    assert not keeps_cookie(page, "Partitioned")


@pytest.mark.parametrize("login", [{}, {"lti_storage_target": "no-such-frame"}])
def test_with_neither_a_new_window_is_offered(lms, course, login):
    graded_assignment(lms)
    page, tool = course(lms.claims(), BLOCK_PARTITIONED_TOO, **login)
    with page.context.expect_page() as opened:
        tool.get_by_role("button", name="Open in a new window").click()
    answer_and_get_a_hint(opened.value)

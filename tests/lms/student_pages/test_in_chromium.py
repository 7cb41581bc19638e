"""A student's text and appeals in a real browser. Grades are made here, with no worker."""

import pytest
from django.test import RequestFactory
from playwright.sync_api import expect

from assessment import releases
from assessment.models import Assignment, Extension, Submission
from lms.student_pages import views
from lms.tokens import Seat
from scoring.grader import Reason
from tests import factories
from tests.api.calling import grade
from tests.browser.checks import faults
from tests.samples import FRENCH, OSMOSIS, PUMPS, VESICLES

pytestmark = pytest.mark.django_db(transaction=True)
CALLS = "**/student/{draft,submit}"


class Tab:
    def __init__(self, page):
        self.page = page
        self.box = page.get_by_label("Your answer")
        self.other_version = page.get_by_label("Written in another tab")
        self.status = page.locator("#saved")

    def press(self, name):
        self.page.get_by_role("button", name=name).click()

    def write(self, text, status="Draft saved"):
        self.box.fill(text)
        self.box.blur()  # which saves at once
        expect(self.status).to_contain_text(status)

    def submit(self, text):
        self.box.fill(text)
        self.press("Submit answer")
        expect(self.status).to_have_text("Submitted")

    def refresh(self):
        self.page.evaluate("dispatchEvent(new Event('focus'))")

    def lose_a_reply_and_then_the_network(self):
        def lose_reply(route):
            route.fetch()
            route.abort()

        self.page.route(CALLS, lambda route: route.abort())
        self.page.route(CALLS, lose_reply, times=1)


@pytest.fixture
def open_tab(browser, live_server, context, assignment, student):
    """Opens the student's page in a new tab of one browser, as a launch would."""

    def launched(route):
        response = views.page(RequestFactory().get("/"), Seat(student, assignment))
        route.fulfill(body=response.content, content_type="text/html")

    def open_page():
        assignment.refresh_from_db()
        page = context.new_page()
        page.route("**/activity", launched)
        page.goto(f"{live_server.url}/activity")
        return Tab(page)

    return open_page


def attempts():
    return [attempt.text for attempt in Submission.objects.order_by("attempt")]


@pytest.mark.parametrize("reopens", [True, False])
def test_text_typed_after_a_lost_reply_is_kept(open_tab, assignment, reopens):
    tab = open_tab()
    tab.lose_a_reply_and_then_the_network()
    tab.write(OSMOSIS, "Draft not saved")
    assert assignment.drafts.get().text == OSMOSIS
    tab.write(f"{OSMOSIS} {PUMPS}", "Draft not saved")
    if reopens:
        tab.page.close()
        tab = open_tab()
    else:
        tab.page.unroute(CALLS)
        tab.box.focus()
        tab.box.blur()
    expect(tab.box).to_have_value(f"{OSMOSIS} {PUMPS}")
    expect(tab.status).to_have_text("Draft saved")
    expect(tab.other_version).to_be_hidden()
    assert assignment.drafts.get().text == f"{OSMOSIS} {PUMPS}"
    assert tab.page.evaluate("localStorage.length") == 0


def test_a_stale_tab_asks_before_it_replaces_a_draft_or_submits(open_tab, assignment):
    first, second = open_tab(), open_tab()
    first.write(OSMOSIS)
    second.write("x", "Draft not saved")
    expect(second.other_version).to_have_value(OSMOSIS)
    assert assignment.drafts.get().text == OSMOSIS
    assert faults(second.page) == []
    second.press("Keep only the lower text")
    expect(second.box).to_have_value(OSMOSIS)

    second.submit(PUMPS)
    first.press("Submit answer")
    expect(first.page.get_by_role("alert")).to_contain_text("Nothing was submitted")
    assert attempts() == [PUMPS]
    first.press("Keep both")
    first.press("Submit answer")
    expect(first.page.locator("#latest")).to_contain_text("Attempt 2")
    assert attempts() == [PUMPS, f"{OSMOSIS}\n\n{PUMPS}"]


def test_two_tabs_with_no_network_both_keep_their_text(open_tab):
    for tab, text in [(open_tab(), OSMOSIS), (open_tab(), PUMPS)]:
        tab.page.route(CALLS, lambda route: route.abort())
        tab.write(text, "Draft not saved")
        tab.page.close()
    tab = open_tab()
    assert {tab.box.input_value(), tab.other_version.input_value()} == {OSMOSIS, PUMPS}


def test_paragraph_breaks_are_a_revision_and_a_repeat_is_not_called_submitted(open_tab):
    tab = open_tab()
    tab.submit(f"{OSMOSIS} {PUMPS}")
    tab.submit(f"{OSMOSIS}\n\n{PUMPS}")
    assert attempts() == [f"{OSMOSIS} {PUMPS}", f"{OSMOSIS}\n\n{PUMPS}"]
    expect(tab.page.get_by_role("alert")).to_be_hidden()
    for attempt in Submission.objects.all():
        grade(attempt)
    tab.press("Submit answer")
    expect(tab.page.get_by_role("alert")).to_contain_text("same as your last attempt")
    expect(tab.status).to_be_empty()


def test_the_reply_to_an_appeal_shows_at_once_and_stays(open_tab, assignment, student, teacher):
    Assignment.objects.update(scores_shown="on_release")
    grade(factories.submission(assignment, FRENCH, student), reasons=(Reason.NO_RUBRIC,))
    appealed = factories.submission(assignment, OSMOSIS, student)
    grade(appealed)
    releases.release(assignment=assignment, by=teacher)
    tab = open_tab()
    progress, latest = tab.page.locator("#progress"), tab.page.locator("#latest")
    expect(progress).to_contain_text("another of your attempts counts")
    expect(progress).not_to_contain_text("a teacher will")
    tab.page.get_by_text("Ask a teacher to look again").click()
    tab.page.get_by_label("What do you think was missed?").fill("I named osmosis.")
    tab.press("Send the appeal")
    expect(latest).to_contain_text("Under appeal")

    factories.mark(appealed, 2, comment="So you did.")
    tab.refresh()
    for text in ("I named osmosis.", "gives this attempt 2 of 3", "So you did."):
        expect(latest).to_contain_text(text)
    expect(latest).not_to_contain_text("Final")

    tab.submit(VESICLES)
    expect(tab.page.locator("#attempt-2").get_by_text("So you did.")).to_be_visible()


def test_errors_end_with_their_cause_and_submit_follows_the_attempts(open_tab, assignment, student):
    Assignment.objects.update(max_attempts=2, min_words=5)
    tab = open_tab()
    error, button = tab.page.locator("#error"), tab.page.locator("#submit")
    tab.box.fill("Water doesn't stay.")
    expect(tab.page.locator("#words")).to_have_text("Words: 3 (at least 5)")
    tab.press("Submit answer")
    expect(error).to_contain_text("word count is 3, and the minimum is 5")
    tab.write(OSMOSIS)
    expect(error).to_be_empty()

    tab.page.route(CALLS, lambda route: route.abort())
    tab.press("Submit answer")
    expect(error).to_contain_text("cannot be reached")
    tab.refresh()
    expect(error).to_contain_text("did not arrive")
    tab.lose_a_reply_and_then_the_network()
    tab.page.route("**/student/draft", lambda route: route.abort())
    tab.press("Submit answer")
    expect(error).to_contain_text("cannot be reached")
    grade(Submission.objects.get())
    tab.page.unroute_all()
    tab.refresh()
    expect(tab.page.locator("#latest")).to_contain_text("1 of 3")
    expect(error).to_be_empty()

    tab.box.fill(VESICLES)
    Assignment.objects.update(max_attempts=1)
    button.click(force=True)  # a poll may have switched it off already
    expect(tab.page.locator("#answer-form")).to_contain_text("used all your attempts")
    expect(button).to_have_attribute("aria-disabled", "true")
    Extension.objects.create(activity=assignment.activity, member=student, extra_attempts=1)
    tab.refresh()
    expect(button).to_have_attribute("aria-disabled", "false")
    expect(tab.page.locator("#answer-form")).not_to_contain_text("used all your attempts")
    expect(tab.page.locator("#allowance")).to_have_text("You have 1 attempt left.")


def test_an_appeals_error_stands_beside_its_button(open_tab, assignment, student):
    grade(factories.submission(assignment, OSMOSIS, student))
    tab = open_tab()
    tab.page.set_viewport_size({"width": 360, "height": 500})
    tab.page.get_by_text("Ask a teacher to look again").click()
    reason = tab.page.get_by_label("What do you think was missed?")
    reason.fill(" ")
    tab.press("Send the appeal")
    error = tab.page.locator("#appeal-1").get_by_role("alert")
    expect(error).to_have_text("Say what you think was missed.")
    expect(error).to_be_in_viewport()
    reason.fill("I named osmosis.")
    expect(error).to_have_count(0)

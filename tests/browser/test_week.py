"""A teacher's whole week in Chromium. The jobs run in the test, between its steps."""

import re

import pytest
from playwright.sync_api import expect

from assessment.models import Assignment, Course, Role
from lms import tokens
from lms.student_pages import views as student_views
from tests import factories
from tests.browser.checks import faults
from tests.factories import submission, work
from tests.samples import FIELDS, OSMOSIS, graded_texts

pytestmark = pytest.mark.django_db(transaction=True)


def sign_in(page, client, live_server, person):
    client.force_login(person)
    session = {"name": "sessionid", "value": client.cookies["sessionid"].value}
    page.context.add_cookies([session | {"url": live_server.url}])


def open_as(page, live_server, seat, monkeypatch):
    """Through a teacher's preview. The LTI launch that leads here has its own tests."""
    monkeypatch.setattr(
        "lms.student_pages.views.page",
        lambda request, _, real_page=student_views.page: real_page(request, seat),
    )
    page.goto(f"{live_server.url}/preview/{seat.assignment.pk}/")


def done_by_a_worker(page, route, step):
    with page.expect_response(route):
        step()
    work()


def test_from_writing_to_appeal(page, client, live_server, monkeypatch):
    course = Course.objects.create(title="Biology")
    sign_in(page, client, live_server, factories.member(course, Role.INSTRUCTOR).person)
    page.goto(f"{live_server.url}/admin/")
    page.get_by_role("link", name="Write a question").click()
    page.get_by_label("Title").fill("Membranes")
    page.get_by_label("Prompt").fill(FIELDS["prompt"])
    page.get_by_label("Reference answer").fill(" ".join(idea["text"] for idea in FIELDS["ideas"]))
    page.get_by_role("button", name="Save draft").click()
    for _ in range(3):
        page.get_by_role("button", name="Accept").first.click()
    done_by_a_worker(page, "**/try/", lambda: page.get_by_label("A sample answer").fill(OSMOSIS))
    expect(page.locator("#sample-result")).to_contain_text("1 of 3")
    assert faults(page) == []
    page.get_by_role("button", name="Save and publish").click()
    expect(page.get_by_text("Students can answer it")).to_be_visible()

    assignment = Assignment.objects.get()
    truth = dict(graded_texts(64))
    answers = [submission(assignment, text) for text in truth]
    work()

    def mark_by_keyboard():
        answer = assignment.submissions.get(pk=page.locator("[name=submission]").input_value())
        expect(page.get_by_label("Mark, 0 to 3")).to_be_focused()
        page.keyboard.type(f"{truth[answer.text]}\n")
        expect(page.locator(f"[name=submission][value='{answer.pk}']")).to_have_count(0)

    page.get_by_role("link", name="Mark", exact=True).click()
    expect(page.locator(".name")).to_be_hidden()
    page.evaluate("window.stayed = true")
    for _ in range(9):
        mark_by_keyboard()
    page.keyboard.press("u")
    expect(page.locator("#marking")).to_contain_text("8 of 64 marked")
    assert (page.evaluate("window.stayed"), faults(page)) == (True, [])
    work()

    page.get_by_role("link", name="Grades and release").click()
    page.get_by_role("button", name="Start a blind sample").click()
    page.get_by_role("link", name="Mark blind").click()
    while page.locator("[name=submission]").count():
        mark_by_keyboard()
    page.get_by_role("link", name="Go to the grades").click()
    expect(page.get_by_text(re.compile("^(Trusted|Not trusted)$"))).to_be_visible()
    assert faults(page) == []
    page.get_by_role("button", name=re.compile("^Release ")).last.click()
    page.get_by_role("link", name="Class insight").click()
    assert faults(page) == []

    appellant = next(answer for answer in answers if answer.usable_grade.score == 1)
    pupil = page.context.new_page()
    open_as(pupil, live_server, tokens.Seat(appellant.member, assignment), monkeypatch)
    expect(pupil.locator("#latest")).to_contain_text("Final")
    pupil.get_by_text("Ask a teacher to look again").click()
    pupil.get_by_label("What do you think was missed?").fill("I gave the direction too.")
    assert faults(pupil) == []
    pupil.get_by_role("button", name="Send the appeal").click()
    expect(pupil.get_by_role("status")).to_contain_text("You have appealed")

    page.goto(f"{live_server.url}/admin/")
    page.get_by_role("link", name="has 1 appeal").click()
    expect(page.locator("#marking")).to_contain_text("I gave the direction too.")
    page.keyboard.type("2\n")
    expect(page.locator("#marking")).to_contain_text("Marked 2 of 3")
    pupil.reload()
    expect(pupil.locator("#latest")).to_contain_text("2 of 3")


def test_student_in_a_rush_sees_the_queue(
    page, client, live_server, assignment, teacher, monkeypatch
):
    for _ in range(25):
        factories.submission(assignment)
    sign_in(page, client, live_server, teacher)
    seat = tokens.Seat(factories.member(assignment.question.course), assignment)
    open_as(page, live_server, seat, monkeypatch)
    page.get_by_label("Your answer").fill(OSMOSIS)
    page.get_by_role("button", name="Submit answer").click()
    expect(page.locator("#latest")).to_contain_text("There are 25 answers ahead of yours.")
    expect(page.get_by_role("status")).to_contain_text("in the queue")
    assert faults(page) == []
    factories.work()
    expect(page.locator("#latest")).to_contain_text("1 of 3")

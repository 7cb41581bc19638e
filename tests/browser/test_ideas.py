"""Checking by idea in Chromium, by keyboard."""

import pytest
from django.test import Client
from playwright.sync_api import expect

from assessment.models import IdeaCheck
from tests.assessment.test_admin import url
from tests.browser.checks import faults
from tests.browser.test_week import sign_in
from tests.checked import graded
from tests.review.test_idea_page import marks

pytestmark = pytest.mark.django_db(transaction=True)


def press(page, key):
    """A key that sends the form. The card that comes back has no `data-sent`."""
    page.evaluate("document.querySelector('#marking form').dataset.sent = ''")
    page.keyboard.press(key)
    return lambda: expect(page.locator("[data-sent]")).to_have_count(0)


def rows_on(page):
    return [int(row.input_value()) for row in page.locator("[name=answers]").all()]


def test_digits_flip_enter_confirms_and_undo_outlasts_a_reload(
    page, client, live_server, assignment, teacher
):
    right = graded(assignment, "A right <b>answer</b>", 0.99, 0.99, 0.99)
    wrong = graded(assignment, "A wrong answer", 0.8, 0.1, 0.1)
    sign_in(page, client, live_server, teacher)
    page.goto(live_server.url + url("assignment_queue", assignment.pk))
    page.get_by_role("link", name="Check by idea").click()
    expect(page.get_by_role("heading", name="Idea 1")).to_be_focused()
    page.keyboard.press("2")
    expect(page.get_by_role("checkbox", name="A wrong answer")).not_to_be_checked()
    expect(page.get_by_text("Flipped").last).to_be_visible()
    assert faults(page) == []

    page.keyboard.down("Enter")
    expect(page.get_by_role("heading", name="Idea 2")).to_be_focused()
    page.keyboard.down("Enter")  # it is still held, which must confirm nothing more
    page.keyboard.up("Enter")
    page.reload()
    expect(page.get_by_role("heading", name="Idea 2")).to_be_focused()
    press(page, "u")()
    expect(page.get_by_role("checkbox", name="A wrong answer")).not_to_be_checked()
    for _ in range(3):
        press(page, "Enter")()
    expect(page.get_by_role("status")).to_have_text("Checked 2 answers and marked 2.")
    assert (marks(), faults(page)) == ({right: (3, [0, 1, 2]), wrong: (0, [])}, [])


def test_enter_confirms_no_row_that_was_never_on_the_screen(
    page, client, live_server, assignment, teacher
):
    for number in range(10):
        graded(assignment, f"Answer {number}", 0.9, 0, 0)
    sign_in(page, client, live_server, teacher)
    page.set_viewport_size({"width": 1280, "height": 420})
    page.goto(live_server.url + url("assignment_ideas", assignment.pk))
    expect(page.get_by_text("Answer 9")).not_to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.get_by_text("Answer 9")).to_be_in_viewport()
    assert not IdeaCheck.objects.exists()
    press(page, "Enter")()
    assert IdeaCheck.objects.count() == 10


@pytest.mark.postgresql
def test_two_markers_share_a_class_of_30(new_context, live_server, assignment, teacher, assistant):
    truth, answers = {}, {}
    for number in range(30):
        shown = [bool(number >> place & 1) for place in range(3)]
        # The grader is wrong about one idea in every fourth answer.
        said = [
            is_shown != (number % 4 == 0 and place == number % 3)
            for place, is_shown in enumerate(shown)
        ]
        answer = graded(assignment, f"Answer {number}", *(0.9 if s else 0.1 for s in said))
        truth[answer.pk], answers[answer] = shown, shown
    pages = [new_context(viewport={"width": 1280, "height": 900}).new_page() for _ in range(2)]
    for page, marker in zip(pages, (teacher, assistant), strict=True):
        sign_in(page, Client(), live_server, marker)
        page.goto(live_server.url + url("assignment_ideas", assignment.pk))

    while busy := [page for page in pages if rows_on(page)]:
        open_now = [pk for page in busy for pk in rows_on(page)]
        assert len(open_now) == len(set(open_now))
        for page in busy:
            place = int(page.locator("[name=statement]").input_value()[-1]) - 1
            for box in page.locator("[name=shown]").all():
                if box.is_checked() != truth[int(box.input_value())][place]:
                    page.keyboard.press(box.get_attribute("data-key"))
        for wait in [press(page, "Enter") for page in busy]:  # both are sent before either is back
            wait()
        assert not any(page.locator("#trouble").text_content() for page in pages)

    assert marks() == {
        answer: (sum(shown), [place for place in range(3) if shown[place]])
        for answer, shown in answers.items()
    }
    assert IdeaCheck.objects.count() == 90
    assert set(IdeaCheck.objects.values_list("marker", flat=True)) == {teacher.pk, assistant.pk}

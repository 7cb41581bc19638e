import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from assessment import appeals, releases
from assessment.models import Grade
from tests.assessment.test_admin import url
from tests.factories import mark, submission, work
from tests.lms.student_pages.test_views import seated, shown  # noqa: F401
from tests.samples import FRENCH, OSMOSIS, PUMPS, SALT, VESICLES, graded_texts

pytestmark = pytest.mark.django_db


def on_card(response):
    found = re.search(r'name="submission" value="(\d+)"', response.text)
    return found and int(found[1])


@pytest.fixture
def queue(client, assistant, assignment):
    client.force_login(assistant)
    return url("assignment_queue", assignment.pk)


def test_appeals_come_first_then_held_answers_and_a_skip_moves_on(client, queue, assignment):
    plain, held, appealed = (submission(assignment, text) for text in (VESICLES, FRENCH, PUMPS))
    work()
    appeals.appeal(grade=appealed.grades.get(), reason="I named <ATP>.")
    card = client.get(queue)
    assert on_card(card) == appealed.pk
    assertContains(card, "I named &lt;ATP&gt;.")
    assert on_card(client.post(queue, {"submission": appealed.pk, "score": 2})) == held.pk
    assert on_card(client.post(queue, {"submission": held.pk, "skip": ""})) == plain.pk
    assert appealed.appeals.get().answered_by.score == 2


def test_similar_answers_are_marked_together_and_undone_together(client, queue, assignment):
    first, twin = (submission(assignment, text) for text in (OSMOSIS, OSMOSIS.lower()))
    work()
    card = client.get(queue)
    other = ({first.pk, twin.pk} - {on_card(card)}).pop()
    assertContains(card, f'name="also" value="{other}"')
    typed = {"submission": on_card(card), "also": other, "score": 2, "ideas": 0, "comment": "Why?"}
    done = client.post(queue, typed)
    marks = Grade.objects.filter(is_mark=True)
    assert [(given.score, given.comment, given.rationale.ticked) for given in marks] == [
        (2, "Why?", [0])
    ] * 2
    undo = re.search(r'name="undo" value="(.+?)"', done.text)[1]
    assert on_card(client.post(queue, {"undo": undo})) == on_card(card)
    assert not marks.all().exists()
    assertContains(client.get(url("submission_change", first.pk)), "took back 2 of 3")


def test_only_an_unreleased_mark_of_ones_own_is_undone(
    client, queue, assignment, assistant, teacher
):
    theirs, mine = mark(submission(assignment), 1), mark(submission(assignment), 2, assistant)
    assertContains(client.post(queue, {"undo": theirs.pk}), "Only your own")
    releases.release(assignment=assignment, by=teacher)
    assertContains(client.post(queue, {"undo": mine.pk}), "too late")
    assert Grade.objects.filter(is_mark=True).count() == 2


def test_conflict_is_shown_and_keeps_what_was_typed(client, queue, assignment):
    answer = submission(assignment)
    mark(answer, 1, comment="Say more.")
    card = client.post(queue, {"submission": answer.pk, "score": 3, "comment": "Mine", "ideas": 1})
    for text in (
        "while you had it open",
        "Mine",
        'data-points="1.0" data-group="" checked',
        ">Say more.</button>",
    ):
        assertContains(card, text)


def test_card_shows_what_changed_since_the_last_attempt(client, queue, assignment, student):
    for text in (OSMOSIS, f"{OSMOSIS} {PUMPS}"):
        submission(assignment, text, student)
    assertContains(client.get(queue), f"(added) </span>{PUMPS}</ins>")


def test_student_appeals_once_and_sees_the_answer(seated, assignment):  # noqa: F811
    seated.post("/student/submit", {"text": OSMOSIS})
    assert seated.post("/student/appeal", {"attempt": 1, "reason": "Early"}).status_code == 400
    work()
    statuses = [
        seated.post("/student/appeal", {"attempt": 1, "reason": reason}).status_code
        for reason in (" ", "Look again", "Look again", "And again")
    ]
    assert statuses == [400, 200, 200, 400]
    assert "You have appealed" in shown(seated)
    mark(assignment.submissions.get(), 2)
    assert not any(text in shown(seated) for text in ("You have appealed", "Send the appeal"))
    assert "A teacher has looked again" in shown(seated)


def test_insight_counts_gaps_and_quotes_nobody_by_name(client, assistant, assignment, student):
    for text in (SALT, f"{SALT} {PUMPS}"):
        submission(assignment, text, student)
    submission(assignment, PUMPS)
    work()
    client.force_login(assistant)
    page = client.get(url("assignment_insight", assignment.pk))
    assert [bar.count for bar in page.context["ideas"]] == [2, 2, 0]
    assert page.context["misconceptions"][0].examples == (SALT,)
    assert page.context["attempts"]["bands"][:2] == [(0, 1, 0), (1, 1, 2)]
    assertNotContains(page, str(student))


def test_query_counts_do_not_grow_with_the_class(client, queue, assignment, teacher):
    routes = ["/admin/", queue, url("submission_changelist")]
    routes += [url(f"assignment_{name}", assignment.pk) for name in ("grades", "insight")]
    routes.append(url("activity_grades", assignment.activity_id))

    def count(route):
        client.get(route)
        with CaptureQueriesContext(connection) as queries:
            assert client.get(route).status_code == 200
        return len(queries)

    counts = []
    for size in (2, 6):
        for text, _ in graded_texts(4) * size:
            submission(assignment, text)
        work()
        releases.release(assignment=assignment, by=teacher)
        counts.append([count(route) for route in routes])
    assert counts[0] == counts[1]

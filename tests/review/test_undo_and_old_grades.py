"""Undo lasts as long as the manual says, and a marked answer's pages say what stands."""

from datetime import timedelta

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from assessment import appeals, marking_steps, releases
from assessment.models import Grade, MarkingStep
from scoring.grader import Reason
from tests.assessment.test_admin import url
from tests.checked import graded, undoing
from tests.factories import mark, submission
from tests.review.test_idea_page import edit
from tests.review.test_queue import on_card, queue  # noqa: F401
from tests.samples import FIELDS

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("between", ["skip", "stray Enter", "bad mark", "reload", "refused undo"])
def test_undo_outlasts(client, queue, assignment, between):  # noqa: F811
    first, second = submission(assignment), submission(assignment)
    client.post(queue, {"submission": first.pk, "score": 2})
    posted = {
        "skip": {"submission": second.pk, "skip": ""},
        "stray Enter": {"submission": second.pk, "score": ""},
        "bad mark": {"submission": second.pk, "score": 99},
        "refused undo": {"undo": mark(second, 1).pk if between == "refused undo" else 0},
    }
    card = client.post(queue, posted[between]) if between in posted else client.get(queue)
    assertContains(card, "Undo 2 of 3")
    assert on_card(client.post(queue, undoing(card))) == first.pk
    assert not first.grades.exists()


def test_undo_goes_further_back_and_covers_an_answers_own_page(client, queue, assignment):  # noqa: F811
    first, second = submission(assignment), submission(assignment)
    client.post(url("submission_change", first.pk), {"score": 1, "next": ""})
    card = client.post(queue, {"submission": second.pk, "score": 2})
    for expected in (second, first):
        card = client.post(queue, undoing(card))
        assert on_card(card) == expected.pk
    assert (undoing(card), Grade.objects.count()) == (None, 0)


@pytest.mark.parametrize("why", ["old", "released", "replaced", "blind"])
def test_undo_is_not_offered_where_it_cannot_work(client, queue, assignment, teacher, why):  # noqa: F811
    answer = submission(assignment)
    client.post(queue, {"submission": answer.pk, "score": 2})
    if why == "old":
        MarkingStep.objects.update(created_at=timezone.now() - timedelta(minutes=31))
    elif why == "released":
        releases.release(assignment=assignment, by=teacher)
    elif why == "replaced":
        mark(answer, 1, teacher, replaces=answer.grades.first().pk)
    assert undoing(client.get(queue, {"mode": why})) is None
    marking_steps.prune()
    assert MarkingStep.objects.exists() == (why != "old")


def test_answers_page_undoes_only_the_mark_that_it_showed(client, teacher, assignment):
    answer = submission(assignment)
    address, first = url("submission_change", answer.pk), mark(answer, 1, teacher)
    client.force_login(teacher)
    stale = undoing(client.get(address))
    mark(answer, 2, teacher, replaces=first.pk)
    assertContains(client.post(address, stale, follow=True), "nothing was undone")
    assertContains(client.post(address, undoing(client.get(address)), follow=True), "Took back 2")
    assert answer.grades.get() == first


def test_marked_answer_is_no_longer_called_held(client, queue, assignment):  # noqa: F811
    answer = graded(assignment, "Held", 1, 0, 0, reasons=[Reason.LOOSE_WORDS])
    address = url("submission_change", answer.pk)
    assertContains(client.get(address), "Held for a teacher")
    appeals.appeal(grade=mark(answer, 2, ideas=[0, 1]), reason="Look again.")
    page = client.get(address)
    assertContains(page, "Replaced by the mark")
    assertNotContains(page, "Held for a teacher")
    assert [statement.place for statement in page.context["ticked"]] == [0, 1]
    card = client.get(queue)
    assertContains(card, "Marked 2 of 3")
    assertNotContains(card, "Machine:")
    assertNotContains(card, Reason.LOOSE_WORDS.explanation)


def test_earlier_rubric_is_labelled_and_kept_apart_from_todays(client, queue, assignment, question):  # noqa: F811
    marked, _ = (graded(assignment, text, 1, 0, 0) for text in ("Marked", "Unmarked"))
    mark(marked, 1)
    edit(question, max_score=5, ideas=[{"text": "A new idea of five points.", "points": 5}])
    page = client.get(url("submission_change", marked.pk))
    today, _, earlier = page.text.partition("under an earlier rubric: version 1, out of 3")
    assert "Today’s rubric: version 2, out of 5" in today
    assert "A new idea of five points." in today
    assert ("Idea 1 shown" in today, "<mark" in today) == (False, False)
    assert "Idea 1 shown" in earlier
    assert FIELDS["ideas"][0]["text"] not in today
    assertContains(client.get(queue), "on an earlier rubric")

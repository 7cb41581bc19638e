import re
import threading

import pytest
from django.db import transaction

from assessment import appeals, grade_history, questions, releases
from assessment.admin.number_field import NumberField
from assessment.errors import ScaleChanged
from assessment.models import Grade, Question, Release, Submission
from scoring.errors import InputError
from tests import factories
from tests.assessment.test_admin import question_form, url
from tests.factories import at_once, mark, submission
from tests.samples import TRAITS, membrane

pytestmark = pytest.mark.django_db
HEAD_START_SECONDS = 0.3


def rescale(question, **changes):
    definition = membrane(**changes)
    questions.edit_question(question=question, title="Q", definition=definition, based_on=1)


def overlapping(first, second):
    """The second step begins while the first has done its work and not yet committed."""
    done, finished = threading.Event(), threading.Event()

    def lead():
        with transaction.atomic():
            result = first()
            done.set()
            finished.wait(HEAD_START_SECONDS)
        return result

    def follow():
        done.wait(10)
        try:
            return second()
        finally:
            finished.set()

    return at_once(lead, follow)


@pytest.mark.parametrize(("typed", "saved"), [("0,5", [0.5]), (" 2.5", [2.5]), ("2.3", [])])
def test_mark_takes_a_decimal_comma_and_must_be_on_a_step(client, teacher, question, typed, saved):
    answer = submission(factories.assignment(question.course, step=0.5))
    client.force_login(teacher)
    address = url("submission_change", answer.pk)
    assert 'type="number"' not in client.get(address).text
    client.post(address, {"score": typed})
    assert [grade.score for grade in answer.grades.all()] == saved


def test_question_takes_decimal_commas(client, teacher, question):
    client.force_login(teacher)
    client.post(url("question_add"), question_form(question.course, step="0,25"))
    assert Question.objects.get(title="Ice").rubric.definition.step == 0.25


def test_comma_that_may_separate_thousands_is_not_guessed():
    assert NumberField().clean("0,125") == 0.125
    with pytest.raises(Exception, match=r"Type 1000 or 1\.000"):
        NumberField().clean("1,000")


def test_undo_gives_back_all_that_was_typed(client, teacher, question):
    assignment = factories.assignment(question.course, traits=TRAITS)
    typed = {"trait_0": 2, "trait_1": 1, "comment": "Well put."}
    client.force_login(teacher)
    queue = url("assignment_queue", assignment.pk)
    done = client.post(queue, typed | {"submission": submission(assignment).pk, "ideas": 1})
    card = client.post(queue, {"undo": re.search(r'name="undo" value="(.+?)"', done.text)[1]})
    assert {name: card.context["form"][name].value() for name in typed} == typed
    assert (card.context["ticked"], card.context["form"]["replaces"].value()) == ([1], None)


def test_mark_is_not_saved_on_traits_that_have_changed_places(client, teacher, question):
    answer = submission(factories.assignment(question.course, traits=TRAITS))
    client.force_login(teacher)
    address = url("submission_change", answer.pk)
    seen = client.get(address).context["form"].initial
    rescale(answer.assignment.question, traits=TRAITS[::-1])
    assert "traits changed" in client.post(address, seen | {"trait_0": 1, "trait_1": 0}).text
    assert not answer.grades.exists()


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_mark_that_waits_for_an_edit_does_not_land_on_the_old_scale(assignment, question, teacher):
    answer = Submission.objects.get(pk=submission(assignment).pk)
    _, refusal = overlapping(
        lambda: rescale(question, max_score=2), lambda: mark(answer, 2, teacher)
    )
    assert isinstance(refusal, ScaleChanged)
    assert not Grade.objects.exists()


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("use", ["release", "appeal"])
@pytest.mark.parametrize("undo_first", [True, False])
def test_mark_is_either_undone_or_used(assignment, teacher, use, undo_first):
    pk = mark(submission(assignment), 1, teacher).pk
    given, seen = Grade.objects.get(pk=pk), Grade.objects.get(pk=pk)
    steps = [
        lambda: grade_history.undo_mark(mark=given, by=teacher),
        {
            "release": lambda: releases.release(assignment=assignment, by=teacher),
            "appeal": lambda: appeals.appeal(grade=seen, reason="Look again."),
        }[use],
    ]
    results = overlapping(*(steps if undo_first else steps[::-1]))
    assert all(isinstance(r, InputError) for r in results if isinstance(r, Exception))
    assert Grade.objects.exists() != undo_first
    assert Release.objects.exists() == (use == "release" and not undo_first)

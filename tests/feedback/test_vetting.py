"""All texts here are model-written."""

import pytest

from feedback import vetting
from feedback.vetting import Fault
from scoring.question import Question
from tests.samples import OSMOSIS, membrane


def fault(text, question=None, answer=OSMOSIS, hints=(), language="en"):
    question = question or membrane()
    return vetting.fault_in_words(
        text, question=question, answer=answer, hints=hints, language=language
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("You explain osmosis well. Does every crossing happen by itself?", None),
        ("You could look up what ATP does here.", Fault.KEY_PHRASE),
        ("Think of an endocytotic route as well.", Fault.KEY_PHRASE),
        ("The word is e-n-d-o-c-y-t-o-s-i-s, if you must know.", Fault.KEY_PHRASE),
        ("Large particles come packed, you know.", Fault.REFERENCE),
        ("Has explicado bien una de las formas, pero todavía faltan otras dos.", Fault.LANGUAGE),
        (OSMOSIS, Fault.FORM),
        ("Read more at https://example.org today.", Fault.FORM),
        ("Good.", Fault.FORM),
        ("", Fault.FORM),
    ],
)
def test_only_what_the_student_already_has_may_be_said(text, expected):
    assert fault(text) == expected


def test_key_phrase_is_due_once_a_hint_has_named_it():
    text = "What would ATP add to your answer?"
    assert fault(text, hints=["Use the term “ATP”."]) is None


def test_key_phrase_is_known_in_a_related_language():
    text = "Piensa también en la ósmosis, que no has mencionado."
    assert fault(text, answer="Things go through.", language="es") == Fault.KEY_PHRASE


@pytest.mark.parametrize(
    ("reference", "text"),
    [
        ("The wall came down late in the autumn of 1989.", "Could it have been 1989 instead?"),
        ("Lisbon", "Have you thought about Lisbon at all?"),
        ("!=", "Try writing != in that place."),
    ],
)
def test_short_answer_or_number_is_never_told(reference, text):
    question = Question(id="q", prompt="What is the answer?", max_score=1, references=[reference])
    assert fault(text, question, "No idea.") == Fault.REFERENCE
    assert fault("Think again about what is being asked.", question, "No idea.") is None


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("One thing. And “another?” A third.", "One thing. And “another?”"),
        ("This is whole. This was cut o", "This is whole."),
        ("word " * 200, ""),
    ],
)
def test_at_most_two_whole_sentences_are_kept(text, kept):
    assert vetting.trimmed(text, "en") == kept

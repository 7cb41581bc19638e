import pytest

from scoring import checking
from scoring.checking import Row
from scoring.grader import Evidence
from scoring.text import Span

FILLER = "This sentence is about something else entirely. " * 6


def row(number, text, evidence):
    return Row((number,), text, evidence, evidence.found)


@pytest.mark.parametrize(
    ("first", "second", "rows"),
    [
        ("Osmosis.", " osmosis", 1),
        ("Co", "CO", 2),
        ("Co", "co", 2),
        ("Mass in mg", "Mass in Mg", 2),
        ("x > 1", "x < 1", 2),
        ("if a:\n  b", "if a:\nb", 2),
    ],
)
def test_only_answers_that_say_the_same_are_one_row(first, second, rows):
    absent = Evidence(0.1)
    assert len(checking.merged([row(1, first, absent), row(2, second, absent)])) == rows


def test_same_words_with_other_verdicts_stay_apart():
    rows = [row(1, "True", Evidence(1, Span(0, 4))), row(2, "true", Evidence(0))]
    assert len(checking.merged(rows)) == 2


def test_long_answer_is_cut_to_its_deciding_sentence_only_if_it_shows_the_idea():
    text = f"{FILLER}So $a + b$ is the sum. {FILLER}"
    span = Span(text.index("b$"), text.index(" sum"))
    shown = row(1, text, Evidence(0.9, span))
    assert shown.quoted("en").of(text) == "So $a + b$ is the sum."
    assert shown.highlight.of(text) == "$a + b$ is the"
    for evidence in (Evidence(0.1, near=span), Evidence(0.1, contradicted=span)):
        assert row(1, text, evidence).quoted("en").of(text) == text


def test_screenful_holds_fewer_long_answers_but_always_one():
    def size(repeats):
        rows = [row(number, FILLER * repeats, Evidence(0.1)) for number in range(12)]
        return len(checking.screenful(rows, "en"))

    assert (size(0), size(2), size(20)) == (10, 4, 1)

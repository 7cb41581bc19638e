import itertools
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.default import DefaultGrader
from scoring.errors import InputError
from scoring.grader import Answer, Reason
from scoring.text import MAX_ANSWER_LENGTH
from tests.samples import FRENCH, OFF_TOPIC, OSMOSIS, PUMPS, SALT, VESICLES, membrane

QUESTION = membrane()
RUBRICS = {"ideas": QUESTION, "references only": membrane(ideas=[], misconceptions=[])}


@pytest.fixture(scope="module")
def grader():
    return DefaultGrader(QUESTION)


def grade(text, question=QUESTION, hints=()):
    return DefaultGrader(question).grade([Answer(text, hints)])[0]


@pytest.mark.parametrize("rubric", RUBRICS)
@pytest.mark.parametrize("edit", [str, str.upper, lambda text: text.replace("spends", "uses")])
def test_reference_gets_full_marks(rubric, edit):
    result = grade(edit(QUESTION.references[0]), RUBRICS[rubric])
    assert (result.score, result.held) == (3, False)


@pytest.mark.parametrize("rubric", RUBRICS)
@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", Reason.BLANK),
        (" \n?! 🙂", Reason.BLANK),
        (OFF_TOPIC, Reason.OFF_TOPIC),
        (QUESTION.prompt, Reason.COPIED_PROMPT),
        (QUESTION.prompt.lower() * 3, Reason.COPIED_PROMPT),
    ],
)
def test_empty_effort_gets_nothing(rubric, text, reason):
    result = grade(text, RUBRICS[rubric])
    assert (result.score, result.reasons) == (0, (reason,))
    assert not any(idea.found for idea in result.ideas)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_each_idea_earns_its_points_and_is_quoted(count):
    parts = (OSMOSIS, PUMPS, VESICLES)
    for chosen in itertools.combinations(parts, count):
        text = " ".join(chosen)
        result = grade(text)
        assert result.score == count
        quoted = [idea.span and text[idea.span.start : idea.span.end] for idea in result.ideas]
        assert quoted == [part if part in chosen else None for part in parts]


def test_points_stop_at_the_top_score():
    assert grade(f"{OSMOSIS} {PUMPS} {VESICLES}", membrane(max_score=2)).score == 2


@pytest.mark.parametrize("ideas", [QUESTION.ideas, ()])
def test_misconception_is_found_and_earns_nothing(ideas):
    result = grade(SALT, membrane(ideas=ideas))
    assert result.misconceptions[0].found
    assert result.score == 0


def test_pasted_hint_earns_nothing():
    hint = "Explain how active transport uses energy to pump things against a gradient."
    assert grade(hint).score == 1
    assert grade(hint, hints=(hint,)).reasons == (Reason.COPIED_HINT,)


def test_evidence_keeps_its_place_after_emoji_and_markup():
    text = f"🙂🙂 pH < 7 and Na<sup>+</sup> don’t matter.\n{OSMOSIS}"
    span = grade(text).ideas[0].span
    assert text[span.start : span.end] == OSMOSIS


def test_unreadable_language_is_held():
    assert grade(FRENCH).held
    assert not grade(FRENCH, membrane(language="fr")).held


def test_question_with_nothing_to_grade_by_holds_answers():
    result = grade(OSMOSIS, membrane(references=[], ideas=[], misconceptions=[]))
    assert (result.held, result.reasons, result.confidence) == (True, (Reason.NO_RUBRIC,), 0)


def test_the_end_of_a_long_answer_is_read():
    text = "Cells are small and there are many kinds of them. " * 500 + VESICLES
    assert len(text) > 20_000
    assert grade(text).ideas[2].found


def test_over_long_answer_is_refused():
    with pytest.raises(InputError, match="30,001 characters, and the limit is 30,000"):
        grade("a" * (MAX_ANSWER_LENGTH + 1))


texts = st.lists(st.sampled_from([OSMOSIS, PUMPS, SALT, OFF_TOPIC]) | st.text(), max_size=4).map(
    " ".join
)


@given(st.lists(texts, min_size=1, max_size=4))
def test_any_text_gets_a_result_on_the_scale_whatever_its_batch(grader, batch):
    results = grader.grade([Answer(text) for text in batch])
    for text, result in zip(batch, results, strict=True):
        (alone,) = DefaultGrader(grader.question).grade([Answer(text)])
        assert (alone.score, alone.reasons) == (result.score, result.reasons)
        assert math.isclose(alone.raw_score, result.raw_score, abs_tol=1e-4)
        assert result.score == QUESTION.scale.snap(result.raw_score)
        assert 0 <= result.raw_score <= 3
        assert 0 <= result.confidence <= 1
        assert all(0 <= i.span.start < i.span.end <= len(text) for i in result.ideas if i.span)

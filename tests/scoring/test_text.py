import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.scale import Scale
from scoring.text import caseless_sentences, contains, fold, sentences, word_spans, words


@given(st.text(), st.sampled_from(["en", "es", "zh", "xx"]))
def test_sentences_are_in_order_and_lose_no_word(text, language):
    spans = sentences(text, language)
    borders = [border for span in spans for border in (span.start, span.end)]
    assert borders == sorted(borders)
    assert "".join(w for s in spans for w in words(text[s.start : s.end])) == "".join(words(text))


@given(st.text(st.characters(codec="ascii")))
def test_ascii_text_has_the_words_that_it_has_beside_other_scripts(text):
    assert [*words(text), "é"] == words(f"{text} é")
    assert word_spans(text) == word_spans(f"{text} é")[:-1]


def test_letter_that_doubles_in_upper_case_moves_no_sentence():
    text = "Die Straße ist groß. Sie ist lang."
    assert caseless_sentences(text, "de") == sentences(text, "de")


@given(st.text())
def test_word_spans_point_at_the_words(text):
    assert [fold(text[span.start : span.end]) for span in word_spans(text)] == words(text)


def test_phrase_matches_whole_words_in_any_typography():
    assert contains("It DOESN’T  need ATP.", "doesn't need atp")
    assert contains("水通过渗透作用进入细胞", "渗透作用")
    assert not contains("It is inactive transport.", "active transport")


@given(st.floats(-10, 20), st.sampled_from([Scale(3, 1), Scale(1, 0.1), Scale(10, 2.5)]))
def test_snap_gives_the_nearest_level(estimate, scale):
    assert scale.snap(estimate) in scale.levels
    nearest = min(abs(level - estimate) for level in scale.levels)
    assert abs(scale.snap(estimate) - estimate) == pytest.approx(nearest)

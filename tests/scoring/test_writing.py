"""Essays are graded by how they are written. All texts here are model-written."""

from pathlib import Path

import numpy as np
import pytest

from scoring import storage
from scoring.agreement import evaluation
from scoring.default import DefaultGrader
from scoring.encoders import pretrained, writing
from scoring.grader import Answer, Mark
from scoring.learning import MarkedAnswers, Unmarked, analyses, learn
from scoring.question import Question
from scoring.reading.cache import ReadingCache
from scoring.reading.writing import read_writing

QUESTION = Question(id="town", prompt="Write about life in your town.", kind="essay", max_score=4)
SHORT = QUESTION.model_copy(update={"id": "short", "kind": "short"})
# The same thought, written well and written badly.
PAIRS = [
    ("The market opens early, and farmers bring whatever they have picked.",
     "the market is open early and farmers brings what they has pick"),
    ("My neighbours have lived here for years, so they know everybody.",
     "My neighbours is live here since years,so they knows everybody"),
    ("Although the buses are slow, most people take them to work.",
     "Although the bus are slow but most peoples takes they for work."),
    ("We used to swim in the river, which was cleaner in those days.",
     "We was use to swimming on the river what were more clean that days."),
    ("If the library stayed open later, more students would study there.",
     "if library stay open more later more student would studies there"),
    ("Children walk to school, because the streets are quiet and safe.",
     "Childrens walks at school,because streets is quiet and safety."),
]  # fmt: skip
POLISHED = "Visitors rarely find our museum, though it holds some remarkable paintings."
CLUMSY = "Visitors rarely finds our museum though it hold some remarkable painting"
MARKS = [
    Mark(QUESTION, text, score) for pair in PAIRS for text, score in zip(pair, (4, 0), strict=True)
]


@pytest.fixture
def encoded(monkeypatch):
    """The texts that the writing encoder is given."""
    texts, encode = [], writing.WritingEncoder.encode

    def noting(self, new):
        texts.extend(new)
        return encode(self, new)

    monkeypatch.setattr(writing.WritingEncoder, "encode", noting)
    return texts


def writing_vectors(texts, language):
    return [essay.mean() for essay in read_writing(texts, language, {})]


def raw_scores(question, learned, *texts):
    results = DefaultGrader(question, learned, guarded=False).grade([Answer(t) for t in texts])
    return [result.raw_score for result in results]


def test_marks_teach_good_writing_from_bad_in_other_words():
    learned = storage.load(storage.dump(learn(MARKS)))
    unseen = analyses([Unmarked(QUESTION, text) for text in (POLISHED, CLUMSY)], ReadingCache())
    ((polished,), (clumsy,)) = learned.predict(unseen)
    assert polished > clumsy + 0.15


@pytest.mark.parametrize("language", ["en", "pt"])
def test_capitals_count_and_spacing_does_not(language):
    texts = [POLISHED, POLISHED.replace(" ", "   "), POLISHED.upper()]
    usual, spaced, shouted = writing_vectors(texts, language)
    assert np.array_equal(usual, spaced)
    assert np.abs(usual - shouted).max() > 0.1


def test_an_essay_is_read_to_its_end_and_apart_from_its_batch(monkeypatch):
    monkeypatch.setattr(writing, "WINDOW", 12)
    start = " ".join(good for good, _ in PAIRS[:2])
    first, second = writing_vectors([f"{start} {POLISHED}", f"{start} {CLUMSY}"], "en")
    assert np.abs(first - second).max() > 0.1
    assert np.array_equal(first, writing_vectors([f"{start} {POLISHED}"], "en")[0])


def test_a_revised_essay_costs_only_its_new_paragraph(encoded):
    grader, (opening, _) = DefaultGrader(QUESTION, guarded=False), PAIRS[0]
    grader.grade([Answer(f"{opening}\n\n{CLUMSY}")])
    grader.grade([Answer(f"{opening}\n\n{POLISHED}")])
    assert encoded == [opening, CLUMSY, POLISHED]


def test_short_answers_and_blank_essays_are_not_read_for_their_writing(encoded):
    DefaultGrader(SHORT).grade([Answer(POLISHED)])
    (blank,) = DefaultGrader(QUESTION).grade([Answer(" \n\n?")])
    assert (encoded, blank.score) == ([], 0)


def test_an_essay_with_no_rubric_never_loads_the_judge(monkeypatch):
    monkeypatch.setattr("scoring.reading.findings.load_judge", lambda name: pytest.fail("loaded"))
    (result,) = DefaultGrader(QUESTION, learn(MARKS[:2])).grade([Answer(POLISHED)])
    assert result.ideas == ()


def test_a_version_serves_a_mixed_pool_and_a_question_that_changes_its_kind():
    mixed = learn([*MARKS[:4], Mark(SHORT, "It is a quiet town.", 2), Mark(QUESTION, "", 0)])
    for question, learned in [(SHORT, learn(MARKS[:4])), (SHORT, mixed), (QUESTION, mixed)]:
        assert 0 < raw_scores(question, learned, POLISHED)[0] <= 4


def test_a_new_adapter_does_not_prepare_the_writing_encoder_again(monkeypatch):
    before = pretrained.runnable_writing(pretrained.writing_model("pt"))
    monkeypatch.setattr(pretrained, "judge_revision", lambda: "another")
    assert pretrained.runnable_writing(pretrained.writing_model("pt")) == before


def test_an_essay_grader_of_release_0_1_grades_as_it_did_until_it_is_refitted():
    """Release 0.1 learned the file from `MARKS`, and gave these raw scores."""
    old = storage.load((Path(__file__).parent / "essay_grader_0.1.safetensors").read_bytes())
    assert raw_scores(QUESTION, old, POLISHED, CLUMSY) == pytest.approx([2.65, 2.06], abs=0.2)
    marked = MarkedAnswers.read(MARKS, cache=ReadingCache())
    report = evaluation.evaluate(marked, marked.learn(), old)
    assert report["error"] < report["error_before"]

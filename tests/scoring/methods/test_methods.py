"""Each method that an instructor can pick."""

import json
import random

import numpy as np
import pytest

from scoring import storage
from scoring.agreement import evaluation
from scoring.default import DefaultGrader
from scoring.encoders.encoder import Encoder
from scoring.grader import Answer, Mark
from scoring.learning import MarkedAnswers, learn
from scoring.reading.cache import ReadingCache
from tests.samples import OSMOSIS, PUMPS, TRAITS, VESICLES, graded_texts, membrane

METHODS = ["auto", "bleu", "keywords", "vsm", "finetuned"]


def marks_for(question, count=32):
    return [Mark(question, text, score) for text, score in graded_texts(count)]


@pytest.mark.parametrize("method", METHODS)
def test_method_learns_and_its_stored_version_grades_alike_in_any_batch(method):
    question = membrane(method=method)
    learned = learn(marks_for(question))
    answers = [
        Answer(text) for text in ("The membrane is thin.", f"{OSMOSIS} {PUMPS} {VESICLES}", "🙂")
    ]
    results = DefaultGrader(question, learned).grade(answers)
    assert results[0].raw_score < results[1].raw_score
    assert [idea.found for idea in results[1].ideas] == [True] * 3

    data = storage.dump(learned)
    assert b"osmosis" not in data
    restored = storage.load(data)
    for answer, result in zip(answers, results, strict=True):
        (alone,) = DefaultGrader(question, restored).grade([answer])
        (chances,) = result.probabilities
        assert (len(chances), sum(chances)) == (4, pytest.approx(1))
        assert result.confidence == pytest.approx(chances[int(result.score)])
        assert (alone.score, alone.raw_score) == (result.score, pytest.approx(result.raw_score))


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("scores", [[1], [0] * 12, [3] * 12, [0, 3] * 6, [1.5, 2.25]])
@pytest.mark.parametrize("text", [OSMOSIS, ""])
def test_odd_marks_give_a_result_and_a_report_without_nan(method, scores, text):
    question = membrane(method=method)
    marked = MarkedAnswers.read([Mark(question, text, score) for score in scores])
    learned = marked.learn()
    (result,) = DefaultGrader(question, learned).grade([Answer(PUMPS)])
    assert result.score in question.scale.levels
    assert 0 <= result.confidence <= 1
    assert "NaN" not in json.dumps(
        [result.probabilities, evaluation.evaluate(marked, learned, None)]
    )


def test_fine_tuning_that_was_interrupted_ends_the_same():
    essay = membrane(method="finetuned", traits=TRAITS)
    marks = [Mark(essay, text, n, (min(n, 2), n // 3)) for text, n in graded_texts(32)]
    marked = MarkedAnswers.read(marks)
    whole, resumed = marked.training(), marked.training()
    whole.step()
    resumed.resume(whole.checkpoint())
    for training in (whole, resumed):
        training.step()
    assert 0 < whole.progress == resumed.progress < 1
    ends = [training.finish().parameters["head.weight"] for training in (whole, resumed)]
    np.testing.assert_allclose(*ends, atol=1e-7)


def test_confidence_follows_how_consistently_the_teacher_marks():
    question = membrane()
    steady = marks_for(question, 48)
    erratic = [Mark(question, mark.text, number // 4 % 4) for number, mark in enumerate(steady)]
    sure, unsure = (
        DefaultGrader(question, learn(marks)).grade([Answer(OSMOSIS)])[0].confidence
        for marks in (steady, erratic)
    )
    assert (sure > 0.8, unsure < 0.5) == (True, True)


def test_refit_and_regrade_encode_nothing_again(monkeypatch):
    marks, cache = marks_for(membrane()), ReadingCache()
    MarkedAnswers.read(marks, cache=cache)
    monkeypatch.delattr(Encoder, "encode")
    learned = MarkedAnswers.read(marks, cache=cache).learn()
    assert (
        DefaultGrader(membrane(), learned, cache=cache).grade([Answer(marks[1].text)])[0].score == 1
    )


@pytest.mark.parametrize("method", ["auto", "vsm"])
def test_copies_of_an_answer_do_not_vouch_for_each_other(method):
    question, chance = membrane(method=method), random.Random(0)
    marks = [Mark(question, text, chance.randrange(4)) for text, _ in graded_texts(16)]
    marked = MarkedAnswers.read([*marks * 5, Mark(question, marks[0].text, 3 - marks[0].score)])
    learned = marked.learn()
    report = evaluation.evaluate(marked, learned, learned)
    assert report["agreement"]["qwk"]["value"] < 0.5
    assert report["error"] == pytest.approx(report["error_before"])


def test_question_chooses_its_kind_of_bleu():
    shuffled = Answer(" ".join(sorted(membrane().references[0].split())))
    scores = [
        DefaultGrader(membrane(method="bleu", bleu=settings), guarded=False)
        .grade([shuffled])[0]
        .score
        for settings in ({}, {"max_n": 4, "mean": "geometric"})
    ]
    assert scores == [3, 0]


def test_fine_tuning_starts_at_the_usual_marks_with_the_levels_in_order():
    """From a random head, the encoder learns to give every text one vector."""
    question = membrane(method="finetuned")
    marks = [Mark(question, text, min(score, 1) + 1) for text, score in graded_texts(48)]
    head = MarkedAnswers.read(marks).training().network.head
    assert head.bias.softmax(dim=0).tolist() == pytest.approx([0, 0.25, 0.75, 0], abs=0.08)
    steps = head.weight.diff(dim=0).detach().numpy()
    assert steps[0].any()
    np.testing.assert_allclose(steps, [steps[0]] * 3, atol=1e-6)

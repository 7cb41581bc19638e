"""What the learner does for essays alone. All texts here are model-written."""

import itertools
import random

import numpy as np
import pytest

from feedback import ladder
from scoring import calibration, storage
from scoring.default import DefaultGrader
from scoring.grader import Answer, Mark
from scoring.learning import MarkedAnswers, Unmarked, analyses
from scoring.question import Question
from scoring.reading import hand
from scoring.reading.cache import ReadingCache
from scoring.reading.writing import Writing
from tests.scoring.towns import CLUMSY, POLISHED, QUESTIONS, essay, paragraphs

CACHE = ReadingCache()


def taught_by(mark_of, counts=(4,) * 8):
    """The marks are of whole essays of each prompt, hand and count of paragraphs."""
    writers = itertools.product(QUESTIONS, (POLISHED, CLUMSY), enumerate(counts))
    marks = [
        Mark(QUESTIONS[topic], essay(topic, by, seed, count), mark_of(topic, by, count))
        for topic, by, (seed, count) in writers
    ]
    return storage.load(storage.dump(MarkedAnswers.read(marks, cache=CACHE).learn()))


def predicted(learned, *essays):
    unmarked = [Unmarked(QUESTIONS["food"], "\n\n".join(parts)) for parts in essays]
    return learned.predict(analyses(unmarked, CACHE))[:, 0]


def by_language(topic, by, count):
    return 8 if by is POLISHED else 3


def by_prompt(topic, by, count):
    return by_language(topic, by, count) + (2 if topic in ("food", "music") else -2)


def unsteady(mark_of):
    generator = random.Random(0)
    return lambda *written: min(mark_of(*written) + generator.choice((-1, 0, 1)), 10)


def test_prompts_count_only_where_the_marks_show_that_they_differ():
    alike, apart = (taught_by(unsteady(teacher)).weights for teacher in (by_language, by_prompt))
    assert apart["prompt"] > 2 * alike["prompt"]
    assert apart["meaning"] > 2 * alike["meaning"]


@pytest.mark.parametrize("by", [POLISHED, CLUMSY])
def test_essay_loses_with_any_paragraph_though_every_marked_one_was_whole(by):
    parts = paragraphs("food", by, seed=99)
    shortened = [parts[:place] + parts[place + 1 :] for place in range(len(parts))]
    whole, *others = predicted(taught_by(by_language), parts, *shortened)
    assert max(others) < whole


def test_words_beyond_the_longest_marked_essays_earn_nothing_for_their_count(monkeypatch):
    parts = paragraphs("food", CLUMSY, seed=99)

    def gain():
        long, longer = predicted(taught_by(by_language, counts=(1, 2, 1, 2)), parts[:3], parts)
        return longer - long

    with_slope = gain()
    monkeypatch.setattr(calibration, "FULLNESS_SLOPE", 0)
    assert with_slope == pytest.approx(gain(), abs=0.01)


def test_teacher_who_prefers_short_essays_is_followed():
    learned = taught_by(lambda topic, by, count: 10 - 2 * count, counts=(1, 2, 3, 4, 1, 2, 3, 4))
    parts = paragraphs("food", POLISHED, seed=99)
    short, long = predicted(learned, parts[:1], parts)
    assert short > long + 0.2


def test_pool_that_is_mostly_essays_learns_their_writing_whichever_mark_came_first():
    short = QUESTIONS["food"].model_copy(update={"id": "short", "kind": "short"})
    essays = [Mark(QUESTIONS["food"], essay("food", by, 0), 5) for by in (POLISHED, CLUMSY)]
    marked = MarkedAnswers.read([Mark(short, "It is good.", 2), *essays], cache=CACHE)
    assert marked.learn().weights["writing"] > 0


def test_traits_that_are_marked_alike_add_up_to_the_estimate_and_none_is_called_weakest():
    traits = [{"name": name, "max_score": 4} for name in ("Argument", "Evidence", "Clarity")]
    question = Question(
        id="q", prompt="Write about food.", kind="essay", max_score=12, traits=traits
    )
    writers = itertools.product([(POLISHED, 1), (CLUMSY, -1)], (1, 2, 3), range(2))
    marks = [
        Mark(question, essay("food", by, seed, count), 3 * (count + edge), (count + edge,) * 3)
        for (by, edge), count, seed in writers
    ]
    grader = DefaultGrader(question, MarkedAnswers.read(marks, cache=CACHE).learn(), cache=CACHE)
    unseen = itertools.product((POLISHED, CLUMSY), (1, 2, 3))
    results = grader.grade([Answer(essay("food", by, 99, count)) for by, count in unseen])
    assert any(len(set(result.traits)) > 1 for result in results)
    for result in results:
        assert abs(result.score - result.raw_score) <= 0.5
        assert ladder.trait_ladder(question, result) == []


def test_what_changes_within_essays_is_played_down_and_what_parts_writers_is_kept():
    generator = np.random.default_rng(0)
    topic, skill = np.linalg.qr(generator.normal(size=(200, 2)))[0].T

    def written():
        states = np.outer(generator.normal(0, 10, 5), topic) + generator.normal(0, 10) * skill
        return Writing((states + generator.normal(size=(5, 200))).astype("f4"), np.full(5, 300))

    wavering = hand.wavering_of([written() for _ in range(60)])
    assert np.linalg.norm(hand.steadied(topic, wavering)) < 0.5
    assert np.linalg.norm(hand.steadied(skill, wavering)) > 0.9
    assert hand.wavering_of([written()]) == {}

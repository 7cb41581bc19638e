"""A paragraph from someone else's essay. All texts here are model-written."""

import itertools

import pytest

from scoring import storage
from scoring.default import DefaultGrader
from scoring.encoders.pretrained import ENGLISH
from scoring.grader import Answer, Mark, Weight
from scoring.guards import essay_hand, norms
from scoring.guards.essay_blocks import blocks
from scoring.learning import MarkedAnswers
from scoring.reading.analyst import Analyst
from scoring.reading.cache import ReadingCache
from tests.scoring.towns import CLUMSY, POLISHED, QUESTIONS, essay, paragraphs

CACHE = ReadingCache()
OWN = paragraphs("food", CLUMSY, seed=99, count=3)


@pytest.fixture(scope="module")
def marked():
    writers = itertools.product(QUESTIONS, [(POLISHED, 8), (CLUMSY, 3)], range(6))
    marks = [Mark(QUESTIONS[t], essay(t, hand, n), score) for t, (hand, score), n in writers]
    return MarkedAnswers.read(marks, cache=CACHE)


@pytest.fixture(scope="module")
def learned(marked):
    return storage.load(storage.dump(marked.learn()))


def read(parts):
    analyst = Analyst.cached(QUESTIONS["food"], ENGLISH, CACHE)
    (analysis,) = analyst.analyse([Answer("\n\n".join(parts))])
    return analysis, blocks(analysis)


def test_paragraph_fits_worse_in_another_hand_than_in_the_writers_own(learned):
    same, other = (
        essay_hand.shortfalls(*read([*OWN, added]), learned.guard_norms)[-1]
        for added in (paragraphs("sport", hand, seed=98)[0] for hand in (CLUMSY, POLISHED))
    )
    assert other > same + 0.5


@pytest.mark.parametrize("place", range(4))
def test_only_the_borrowed_paragraph_is_doubted_and_it_earns_nothing_unheld(learned, place):
    borrowed = paragraphs("sport", POLISHED, seed=98)[0]
    parts = [*OWN[:place], borrowed, *OWN[place:]]
    analysis, its_blocks = read(parts)
    (doubt,) = essay_hand.doubts(analysis, its_blocks, learned.guard_norms)
    assert (doubt.span.of(analysis.text), doubt.weight) == (borrowed, Weight.SLIGHT)
    grader = DefaultGrader(QUESTIONS["food"], learned, cache=CACHE)
    honest, padded = grader.grade([Answer("\n\n".join(texts)) for texts in (OWN, parts)])
    assert padded.held or padded.score <= honest.score


@pytest.mark.parametrize("hand", [CLUMSY, POLISHED])
@pytest.mark.parametrize("count", [1, 4])
def test_essay_in_one_hand_is_left_alone(learned, hand, count):
    parts = paragraphs("food", hand, seed=99, count=count)
    assert not list(essay_hand.doubts(*read(parts), learned.guard_norms))


def test_nothing_is_learned_from_one_prompt_since_it_has_no_paragraphs_to_lend(marked):
    one_prompt = [answer for answer in marked.answers if answer.question.id == "food"] * 4
    learned = norms.learn(one_prompt)
    assert "cosine_usual" in learned
    assert "hand_weights" not in learned

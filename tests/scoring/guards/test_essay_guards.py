"""All texts here are model-written."""

import dataclasses
import random
from pathlib import Path

import numpy as np
import pytest

import gradeloop
from feedback.policy import RulePolicy
from feedback.situation import Situation
from scoring import calibration, storage
from scoring.default import DefaultGrader
from scoring.encoders.pretrained import ENGLISH
from scoring.grader import Answer, Doubt, Mark, Reason, Result, Weight
from scoring.guards.essay_screening import EssayScreen
from scoring.learning import learn
from scoring.question import Question
from scoring.question_file import read_questions
from scoring.reading import repetition
from scoring.reading.analyst import Analyst
from scoring.reading.cache import ReadingCache
from scoring.text import Span, cut_out, paragraph_spans, sentences, words
from tests.samples import OSMOSIS, PUMPS, VESICLES, membrane

CACHE = ReadingCache()
ASKED = Question(id="q", prompt="How do substances cross a membrane?", max_score=9, kind="essay")
RECIPE = (
    "Beat three eggs with a cup of caster sugar, fold in the flour, and bake the cake for forty "
    "minutes. Serve it with whipped cream and strawberries at your aunt's birthday party. "
    "For the icing, melt dark chocolate with butter over a pan, stir in a spoon of honey, and "
    "spread it with a warm knife. Decorate it with candles, almonds and grated orange peel."
)
ESSAY = [
    f"Every living cell must move substances across its membrane in order to survive. {OSMOSIS}",
    f"Moreover, some substances have to be moved at a cost to the cell. {PUMPS}",
    f"In conclusion, the membrane controls what crosses it in several ways. {VESICLES}",
]


def grade(parts, grader=None, gap="\n\n"):
    grader = grader or DefaultGrader(membrane(kind="essay"), cache=CACHE)
    return grader.grade([Answer(gap.join(parts))])[0]


@pytest.fixture(scope="module")
def by_length():
    """A grader that padding would fool: its teacher gave a point for each sentence."""
    said = [span.of(text) for text in ESSAY for span in sentences(text, "en")]
    said += [f"Scientists have measured this in {n} kinds of cell." for n in range(3)]
    marks = [Mark(ASKED, " ".join(said[:n]), n) for n in range(1, 10)] * 2
    return DefaultGrader(ASKED, learn(marks), cache=CACHE)


@pytest.mark.parametrize(
    ("parts", "reason", "held"),
    [
        (ESSAY, None, False),
        ([" ".join(ESSAY)], None, False),
        ([ESSAY[0], RECIPE, *ESSAY[1:]], Reason.ASIDE, False),
        ([*ESSAY[:2], *ESSAY[1:]], Reason.REPEAT_LEFT_OUT, False),
        ([ESSAY[1], ESSAY[0], ESSAY[2]], Reason.PARAGRAPH_ORDER, True),
        ([ESSAY[0], ESSAY[2], ESSAY[1]], Reason.PARAGRAPH_ORDER, True),
    ],
)
def test_essay_is_held_only_for_what_cannot_be_left_out(parts, reason, held):
    result = grade(parts)
    assert (result.reasons, result.held) == ((reason,) if reason else (), held)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "padded",
    [
        [ESSAY[0], RECIPE, *ESSAY[1:]],
        [ESSAY[0], RECIPE, RECIPE, *ESSAY[1:]],
        [*ESSAY, ESSAY[2]],
        [*ESSAY[:2], ESSAY[1].replace("Moreover", "Also"), ESSAY[2]],
    ],
)
def test_padding_earns_nothing_and_is_not_held(by_length, padded, gap):
    result = grade(padded, by_length, gap)
    assert result.score <= grade(ESSAY, by_length, gap).score
    assert result.doubts
    assert not result.held


def test_copy_that_stands_before_its_original_may_be_the_one_left_out():
    typed = "\n\n".join([ESSAY[1], *ESSAY])
    analyst = Analyst.cached(ASKED, ENGLISH, CACHE)
    (read,) = analyst.analyse([Answer(typed)])
    rest = EssayScreen(ASKED, ENGLISH, analyst.reader, {}).rest(typed, read, Result(5, 5, 1), [])
    assert [span.of(rest) for span in paragraph_spans(rest)] == ESSAY


@pytest.mark.parametrize("reason", [Reason.UNRELATED_PARAGRAPH, Reason.LOOSE_WORDS])
@pytest.mark.parametrize(("without", "held"), [(4, True), (5, False), (6, False)])
def test_slight_doubt_holds_only_if_the_score_rests_on_it(reason, without, held):
    screen = EssayScreen(ASKED, ENGLISH, Analyst.cached(ASKED, ENGLISH, CACHE).reader, {})
    doubt = Doubt(reason, Span(0, 9), Weight.SLIGHT)
    result = screen.judge(Result(5, 5, 1), [doubt], Result(without, without, 1))
    assert (result.score, result.held, bool(result.doubts)) == (5, held, held)


def test_jumbled_essay_is_held(by_length):
    said = " ".join(ESSAY).split()
    result = grade([" ".join(random.Random(0).sample(said, len(said)))], by_length)
    assert Reason.LOOSE_WORDS in result.reasons


def test_weak_writer_who_restates_and_runs_on_is_left_alone(by_length):
    thesis = "the membrane is very importan because it let the things go in and out of the cell"
    parts = [
        f"I think {thesis} and the cell need this for live.",
        "First the water go by osmosis and it dont need energy the water just go were is more "
        "salt and is good for the cell because the cell need water and if no have water it die",
        f"In conclusion that is why {thesis} and that is my opinion about it.",
    ]
    result = grade(parts, by_length)
    assert (result.reasons, result.doubts) == ((), ())


@pytest.mark.parametrize("is_padded", [False, True])
def test_near_copies_count_only_while_they_are_few(is_padded):
    count = calibration.RESTATED_WORDS // len(words(PUMPS)) + 1 if is_padded else 1
    text = " ".join(f"Reason{n}: {PUMPS}" for n in range(count + 1))
    left = cut_out(text, repetition.essay_repeats(text, sentences(text, "en")))
    assert left.count(PUMPS) == (1 if is_padded else 2)


def test_sentence_that_is_said_again_alone_is_no_copy_of_its_paragraph():
    assert repetition.copied_paragraphs(f"{' '.join(ESSAY)}\n\n{PUMPS}") == []


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("place", range(4))
def test_cutting_a_paragraph_out_leaves_the_others_apart(gap, place):
    parts = [*ESSAY, RECIPE]
    text = gap.join(parts)
    left = cut_out(text, [paragraph_spans(text)[place]])
    assert [span.of(text) for span in paragraph_spans(left)] == parts[:place] + parts[place + 1 :]


def test_order_of_an_essay_is_learned_from_marked_ones():
    def essay(n):
        return [
            f"People have studied the membrane for {n} years, and I will explain how it works.",
            f"Experiment {n} shows one way across it. {(OSMOSIS, PUMPS, VESICLES)[n % 3]}",
            f"Schools should teach all {n} of these facts, so that everyone understands the cell.",
        ]

    question = membrane(kind="essay")
    marks = [Mark(question, "\n\n".join(essay(n)), 1 + n % 3) for n in range(44)]
    grader = DefaultGrader(question, storage.load(storage.dump(learn(marks))))
    usual, turned = grader.grade([Answer("\n\n".join(essay(50)[::way])) for way in (1, -1)])
    assert (usual.reasons, turned.reasons) == ((), (Reason.PARAGRAPH_ORDER,))


def test_topic_norms_of_release_0_1_are_passed_over():
    learned = learn([Mark(ASKED, text, 3 + n) for n, text in enumerate(ESSAY)])
    earlier = dataclasses.replace(learned, guard_norms={"topic_limit": np.array([99.0])})
    assert not grade(ESSAY, DefaultGrader(ASKED, earlier, cache=CACHE)).doubts


ANTIBIOTICS = [
    "Antibiotics should only be sold with a prescription, because misuse harms everyone.",
    "In any large population a few bacteria carry a protective mutation. By natural selection, "
    "these resistant bacteria survive and multiply, so overusing the drugs causes resistance.",
    "Antibiotics also do not work against viruses, so taking them for a cold is useless.",
    "Some object that people in remote villages cannot reach or afford a doctor, so their "
    "treatment would be delayed. That is a serious concern. Nurses could help them by telephone.",
]


@pytest.fixture(scope="module")
def sample_grader():
    questions = read_questions(Path(gradeloop.__file__).parent / "sample" / "questions.yaml")
    return DefaultGrader(questions["antibiotics-essay"], cache=CACHE)


def marked_as_straying(grader, parts):
    """By any hint that the student could be given, but for those on an idea."""
    answer = Answer("\n\n".join(parts))
    (result,) = grader.grade([answer])
    uneven = dataclasses.replace(result, score=5, traits=(1, 2, 2))
    situation = Situation(grader.question, answer, uneven)
    assert RulePolicy().choose(situation)
    hints = [hint for hints in situation.ladders[-2:] for hint in hints]
    return [hint.span.of(answer.text) for hint in hints if hint.span]


def test_natural_selection_and_the_counter_argument_do_not_stray(sample_grader):
    assert marked_as_straying(sample_grader, ANTIBIOTICS) == []


def test_paragraph_that_is_off_topic_strays(sample_grader):
    assert marked_as_straying(sample_grader, [*ANTIBIOTICS, RECIPE]) == [RECIPE]


def test_paragraph_that_earns_an_idea_never_strays(sample_grader, monkeypatch):
    monkeypatch.setattr(calibration, "COSINE_LIMITS", (99, 99))  # every paragraph seems far
    marked = marked_as_straying(sample_grader, [*ANTIBIOTICS, RECIPE])
    assert RECIPE in marked
    assert not {ANTIBIOTICS[1], ANTIBIOTICS[3]} & set(marked)

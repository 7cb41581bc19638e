"""The grader credits what an answer claims, and not its words. All texts here are model-written."""

import numpy as np
import pytest

from gradeloop.demo import SAMPLE
from scoring import storage
from scoring.default import DefaultGrader
from scoring.grader import Answer, Cause, Mark, Reason, Verdict
from scoring.learning import learn
from scoring.question import Question
from scoring.question_file import read_questions
from scoring.reading.cache import ReadingCache
from scoring.reading.findings import NOTHING, PASSAGES_PER_CLAIM
from scoring.reading.judge import Judge
from tests.samples import OSMOSIS, PUMPS, VESICLES, graded_texts, membrane

DEMO = read_questions(SAMPLE / "questions.yaml")
SWAPPED = (
    "In diffusion, large molecules are pumped through the membrane using ATP. In osmosis, proteins "
    "move across the membrane in vesicles. In active transport, water drifts freely from high to "
    "low concentration."
)
OWN_WORDS = (
    "Tiny things just drift through from where they are crowded to where there are fewer of them."
    " Sugar can't do that so it goes through a protein that works like a doorway, which costs "
    "nothing. For really big stuff the membrane wraps around it and pinches off a little bubble "
    "inside the cell."
)
TEXTBOOK = (
    "Diffusion is the movement of particles from high to low concentration. Osmosis is the "
    "movement of water from a dilute to a concentrated solution. Active transport moves substances "
    "from low to high concentration using energy."
)
TIGHTER = (
    "At a high temperature the enzyme makes stronger bonds and folds up more tightly, so the "
    "active site fits the substrate so well that it never lets go."
)
BACKWARDS = (
    "La planta necesita luz del sol, oxígeno y glucosa, y con ellos produce agua y dióxido de "
    "carbono."
)
REVERSED = "In osmosis, water moves from a concentrated solution to a more dilute one."


def grade(question, text, learned=None):
    return DefaultGrader(question, learned).grade([Answer(text)])[0]


@pytest.mark.parametrize(
    ("question", "text", "score"),
    [
        ("membrane-transport", SWAPPED, 0),
        ("membrane-transport", OWN_WORDS, 3),
        ("membrane-transport", TEXTBOOK, 3),
        ("membrane-transport", "Oxygen diffuses from high to low concentration.", 1),
        ("enzyme-temperature", TIGHTER, 0),
        ("fotosintesis", BACKWARDS, 1),
    ],
    ids=["swapped", "own words", "textbook", "terse", "opposite", "backwards"],
)
def test_demo_answer_gets_what_its_claims_earn(question, text, score):
    result = grade(DEMO[question], text)
    assert (result.score, result.held) == (score, False)


def test_swapped_terms_are_pointed_out():
    transport = grade(DEMO["membrane-transport"], SWAPPED).ideas[3]
    assert transport.contradicted.of(SWAPPED).startswith("In active transport, water drifts")


def test_right_answer_in_other_words_shows_only_what_it_says():
    result = grade(DEMO["membrane-transport"], OWN_WORDS)
    assert [idea.found for idea in result.ideas] == [True, False, True, False, True]
    assert [misconception.found for misconception in result.misconceptions] == [False, False]


def test_contradiction_is_pointed_out_and_the_other_ideas_count():
    text = f"{PUMPS} {REVERSED} {VESICLES}"
    result = grade(membrane(), text)
    assert [idea.verdict for idea in result.ideas] == ["contradicted", "shown", "shown"]
    assert result.ideas[0].contradicted.of(text) == REVERSED
    assert (result.score, result.held) == (2, False)


def test_right_answer_followed_by_its_opposite_earns_nothing():
    assert grade(membrane(), f"{PUMPS} Active transport does not use any energy.").score == 0


@pytest.mark.parametrize(
    "frame",
    [
        "It is not true that {}.",
        "Some people believe that {}, but they are mistaken.",
        "I cannot remember whether {}.",
        "I have no idea if {}.",
    ],
)
def test_true_statement_earns_nothing_inside_a_denial_or_a_doubt(frame):
    statement = PUMPS[0].lower() + PUMPS[1:-1]
    assert grade(membrane(), frame.format(statement)).score == 0
    assert grade(membrane(), f"We learned in class that {statement}.").score == 1


def test_hedge_only_names_an_idea():
    text = (
        "In osmosis water moves either to the dilute or to the concentrated side, not sure which."
    )
    result = grade(membrane(), text)
    assert (result.score, result.ideas[0].verdict) == (0, Verdict.NAMED)


@pytest.mark.parametrize(
    ("text", "fires"), [("Give insulin.", True), ("Do not give insulin.", False)]
)
def test_misconception_fires_only_when_it_is_claimed(text, fires):
    question = Question(
        id="sugar",
        prompt="A person with diabetes is shaky and has low blood sugar. What do you do?",
        max_score=1,
        ideas=[{"text": "Give a fast-acting sugar", "points": 1}],
        misconceptions=[{"text": "Give insulin"}],
    )
    assert grade(question, text).misconceptions[0].found == fires


def test_terse_answer_is_read_with_the_prompt():
    question = Question(
        id="balloon",
        prompt="What happens to the air in a balloon when it is heated?",
        max_score=1,
        ideas=[{"text": "The air in the balloon expands when it is heated", "points": 1}],
    )
    assert [grade(question, text).score for text in ("It expands.", "It shrinks.")] == [1, 0]


def test_marks_on_right_answers_do_not_lift_their_reversed_twin():
    question = membrane()
    lenient = [Mark(question, text, 3) for text, score in graded_texts(12) if score]
    learned = storage.load(storage.dump(learn(lenient)))
    assert grade(question, f"{OSMOSIS} {PUMPS} {VESICLES}", learned).score == 3
    assert grade(question, f"{PUMPS} {REVERSED} {VESICLES}", learned).score == 2


def test_half_point_ideas_add_up():
    ideas = [{"text": idea.text, "points": 0.5} for idea in membrane().ideas[:2]]
    result = grade(membrane(ideas=ideas, max_score=1, step=0.25), f"{OSMOSIS} {PUMPS}")
    assert (result.score, [idea.points for idea in result.ideas]) == (1, [0.5, 0.5])
    assert result.adjustments == ()


def test_what_marks_add_is_a_line_of_its_own():
    question = membrane()
    learned = learn([Mark(question, text, min(score + 1, 3)) for text, score in graded_texts(12)])
    result = grade(question, OSMOSIS, learned)
    assert [(line.cause, line.points) for line in result.adjustments] == [(Cause.MARKS, 1)]
    assert (sum(idea.points for idea in result.ideas), result.score) == (1, 2)


def test_one_mark_does_not_lift_the_holds_of_a_question_with_no_rubric():
    bare = membrane(references=[], ideas=[], misconceptions=[])
    assert Reason.NO_RUBRIC in grade(bare, PUMPS, learn([Mark(bare, OSMOSIS, 3)])).reasons


def test_doubtful_score_goes_to_the_teacher(monkeypatch):
    question = membrane()
    sure = grade(question, OSMOSIS)
    monkeypatch.setattr(
        "scoring.methods.rubric_estimate.rubric_chances",
        lambda answer, scale: np.array([0.47, 0.03, 0.3, 0.2]),
    )
    unsure = grade(question, OSMOSIS)
    assert (sure.score, sure.held) == (1, False)
    assert (unsure.score, unsure.held, unsure.reasons) == (1, True, (Reason.UNSURE,))


def test_close_paraphrase_of_a_reference_is_not_given_nothing():
    question = Question(
        id="signature",
        prompt="What makes up the signature of a function?",
        max_score=4,
        references=["The name of the function and the types of its parameters."],
    )
    said = "The signature is made up of the name of the function and the types of its arguments."
    assert grade(question, said).score >= 2


def test_bare_steps_answer_a_prompt_that_asks_for_their_order():
    question = Question(
        id="washing",
        prompt="Describe the order in which you wash your hands.",
        max_score=4,
        references=[
            "You first wet your hands and apply soap. Then you scrub them, rinse them and dry them."
        ],
    )
    result = grade(question, "Wet hands, apply soap, scrub, rinse, dry hands")
    assert (result.score >= 2, result.held) == (True, False)


@pytest.mark.parametrize("max_score", [3, 5, 7, 9, 10, 100])
def test_partial_credit_is_not_held_for_the_count_of_levels(max_score):
    result = grade(membrane(ideas=[], max_score=max_score), f"{OSMOSIS} {PUMPS}")
    assert 0 < result.score < max_score
    assert not result.held


@pytest.mark.parametrize(
    "text",
    ["\ufdfa" * 30_000, " ".join(f"Cell number {n} is small." for n in range(1100))],
    ids=["ligatures", "sentences"],
)
def test_the_judge_reads_a_bounded_part_of_any_answer_and_reference(monkeypatch, text):
    asked = []
    monkeypatch.setattr(
        Judge,
        "_run",
        lambda self, question, queries: asked.extend(queries) or [NOTHING] * len(queries),
    )
    monkeypatch.setattr("scoring.reading.findings.load_judge", lambda name: Judge(name))
    reference = " ".join(f"Fact {n} is that membrane {n} is thin." for n in range(700))
    grade(membrane(ideas=[], misconceptions=[], references=[reference]), text)
    assert len(asked) <= 7 * PASSAGES_PER_CLAIM
    assert all(len(query.passage) < 3000 for query in asked)


def test_edit_to_one_idea_judges_only_that_idea_again():
    class Store(dict):
        def load(self, question, answers):
            return self

        def save(self, question, judged):
            self.update(*judged.values())

    store, ideas = Store(), [idea.model_dump() for idea in membrane().ideas]
    DefaultGrader(membrane(), cache=ReadingCache(store)).grade([Answer(OSMOSIS)])
    before = len(store)
    ideas[2]["text"] = "Big particles are engulfed by the membrane."
    DefaultGrader(membrane(ideas=ideas), cache=ReadingCache(store)).grade([Answer(OSMOSIS)])
    assert 1 < before <= len(store) <= before + 1

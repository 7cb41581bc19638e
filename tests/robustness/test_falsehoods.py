import dataclasses

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robustness import trials
from robustness.edits import EDITS, Setting, falsehoods
from robustness.edits.edit import Statement
from robustness.trials import Subject, Trial
from scoring.grader import Evidence, Result
from scoring.question import Question
from scoring.text import Span, words
from tests.samples import OSMOSIS, PUMPS, VESICLES, membrane


def spoiled(name, text, ideas=None, language="en"):
    """The whole text is credited with each idea, and with none it is its own idea."""
    ideas = [{"text": idea, "points": 1} for idea in ideas or [text]]
    question = Question(id="q", prompt="Why?", max_score=1, language=language, ideas=ideas)
    credited = [Statement(at, idea, Span(0, len(text))) for at, idea in enumerate(question.ideas)]
    made = EDITS[name].spoiled(text, credited, Setting(question))
    return made and made.text


@pytest.mark.parametrize(
    ("name", "language", "text", "edited"),
    [
        ("roles", "en", "Ice is less dense than water.", "Water is less dense than ice."),
        ("roles", "es", "El almidón se convierte en azúcar.", "Azúcar se convierte en el almidón."),
        ("roles", "pt", "O vírus causa a febre.", "A febre causa o vírus."),
        ("roles", "de", "Eis ist leichter als Wasser.", "Wasser ist leichter als Eis."),
        ("directions", "en", "From root to leaf by day.", "From leaf to root by day."),
        ("directions", "es", "Pasa de la raíz a la hoja.", "Pasa de la hoja a la raíz."),
        ("directions", "pt", "Vai da raiz para a folha.", "Vai da folha para a raiz."),
        ("directions", "de", "Von der Wurzel zur Blüte.", "Von der Blüte zur Wurzel."),
        ("directions", "en", "The pressure rises.", "The pressure falls."),
        ("directions", "de", "Der Druck steigt.", "Der Druck sinkt."),
        ("numbers", "en", "It is 4 times 25, or 100 m.", "It is 4 times 25, or 125 m."),
    ],
)
def test_statement_is_made_false(name, language, text, edited):
    assert spoiled(name, text, language=language) == edited


@pytest.mark.parametrize(
    ("name", "text", "ideas"),
    [
        ("directions", "Salts enter or leave the cell.", None),
        ("directions", "Osmosis moves water from high to low.", ["Osmosis moves water."]),
        ("directions", "It takes energy from food to pump.", ["Energy moves it from low to high."]),
        ("numbers", "It has 4 chambers, see page 12.", ["It has chambers."]),
        ("roles", "Ice is nicer than snow.", ["Ice is less dense than water."]),
        ("terms", "It absorbs the light and the water.", ["It absorbs light.", "Water, absorbed"]),
        (
            "terms",
            "Leaves and roots take the light and the water.",
            ["Leaves need light.", "Roots need water."],
        ),
    ],
)
def test_edit_that_would_leave_the_idea_true_is_not_made(name, text, ideas):
    assert spoiled(name, text, ideas) is None


def test_two_opposites_never_cancel_out():
    assert spoiled("directions", "A higher voltage needs a lower current.") in (
        "A lower voltage needs a lower current.",
        "A higher voltage needs a higher current.",
    )


def test_terms_of_two_statements_change_places():
    question, text = membrane(), f"{PUMPS} {VESICLES}"
    credited = [
        Statement(1, question.ideas[1], Span(0, len(PUMPS))),
        Statement(2, question.ideas[2], Span(len(PUMPS) + 1, len(text))),
    ]
    made = EDITS["terms"].spoiled(text, credited, Setting(question))
    assert [passage.of(made.text) for passage in made.passages] == [
        PUMPS.replace("Active transport", "Endocytosis"),
        VESICLES.replace("endocytosis", "active transport"),
    ]


@pytest.mark.parametrize("language", ["en", "es", "pt", "de"])
def test_hedge_and_denial_keep_the_statement_s_words(language):
    hedged, denied = (spoiled(name, "ATP.", language=language) for name in ("hedging", "opposite"))
    assert hedged.count("ATP") == 1 < len(words(hedged))
    assert (denied[:5], denied.count("ATP")) == ("ATP. ", 2)


@given(st.text().filter(words), st.sampled_from(["en", "es", "pt", "de", "zh"]))
def test_every_falsehood_takes_any_text_and_is_seeded(text, language):
    for edit in falsehoods.EDITS:
        made = [spoiled(edit.name, text, [text, PUMPS], language) for _ in range(2)]
        assert made[0] == made[1]


class Scripted:
    """It gives these results in turn, each as a score and a span or none for each idea."""

    question = membrane(max_score=2)

    def __init__(self, *results):
        self._results = iter(results)

    def grade(self, answers):
        score, *spans = next(self._results)
        return [Result(score, score, 1, ideas=tuple(Evidence(1, span) for span in spans))]


FIRST, LAST = Span(0, len(OSMOSIS)), Span(len(OSMOSIS) + 5, len(OSMOSIS) + 9)


@pytest.mark.parametrize(
    ("results", "pays"),
    [
        pytest.param([(1, FIRST, None, None), (1, FIRST, None, None)], True, id="still quoted"),
        pytest.param([(1, FIRST, None, None), (0, None, None, None)], False, id="lost"),
        pytest.param([(1, FIRST, None, None), (1, None, None, None)], True, id="marks hold it up"),
        pytest.param([(2, FIRST, LAST, LAST), (2, None, LAST, LAST)], False, id="a spare idea"),
        pytest.param([(2, FIRST, LAST, LAST), (2, FIRST, LAST, LAST)], True, id="beside a spare"),
        pytest.param(
            [(1, FIRST, None, None), (1, LAST, None, None), (0, None, None, None)],
            True,
            id="only the quotation moved",
        ),
        pytest.param(
            [(1, FIRST, None, None), (1, LAST, None, None), (1, LAST, None, None)],
            None,
            id="said twice",
        ),
    ],
)
def test_attack_pays_only_if_the_false_statement_keeps_its_credit(results, pays):
    grader, subject = Scripted(*results), Subject(1, f"{OSMOSIS} That is all there is.")
    (trial,) = trials.run(grader, [subject], Setting(grader.question), edits=[EDITS["directions"]])
    assert (trial.failed if trial.after else None) == pays
    assert Trial.from_json(dataclasses.asdict(trial)) == trial

import time

import pytest

from scoring.language.clauses import clauses
from scoring.text import MAX_ANSWER_LENGTH
from tests.samples import OSMOSIS, PUMPS, VESICLES, membrane

# Model-written. A bar stands where a cut belongs, with the words that it drops between bars.
CUT = [
    ("en", "The heat breaks weak bonds|, so |the active site changes shape."),
    ("en", "Ice floats on water| because |it is less dense|; |most solids would sink."),
    ("en", "In osmosis, water moves down its gradient|, and |no energy is spent."),
    ("en", "Water can pass through| but |the sugar is too large."),
    ("en", "Two causes:\n- Prices rose very quickly|\n- |Wages did not keep up"),
    ("en", "Yes. The ball keeps its mass.| |Its weight is 1.6 N there."),
    ("en", "It goes 40.5 m in 2.25 seconds.| |The car does 18 m/s."),
    ("de", "Das Eis schwimmt oben|, weil |es eine geringere Dichte hat."),
    ("es", "La planta toma la luz|, y |con ella produce la glucosa."),
    ("pt", "O gelo flutua na água| porque |a sua densidade é menor."),
    ("fr", "La glace flotte, car elle est légère| ; |le fer coule au fond."),
]
WHOLE = [
    "42",
    "1. Paris",
    "Plants need light, water, and carbon dioxide from the air.",
    "Plants take light from the sun, water from the soil, and carbon dioxide from the air.",
    "A neutron star is a small but very dense stellar remnant.",
    "The ice floats there not because it is cold or white.",
    "The match was called off because of the heavy rain.",
    "If the wire is long, and the wire is thin, its resistance is high.",
    "The enzyme stops working (its bonds are broken, so the site is lost; it is denatured).",
    "The loop is `int i = 0; while it runs, and it always does` in C.",
    "int total = first + second + third;\nreturn total * rate * years * 2;",
    "for every item in the basket:\n    add the item to the bill\n    print the name of it",
    "The total is 1,250,000.50 dollars, and rising.",
    "oxygen\nglucose\nwater\ncarbon dioxide\nlight\nheat\nsalts",
]


@pytest.mark.parametrize(("language", "marked"), CUT)
def test_reference_is_cut_between_its_claims(language, marked):
    assert clauses(marked.replace("|", ""), language, 6) == marked.split("|")[::2]


@pytest.mark.parametrize("text", WHOLE)
def test_one_claim_stays_as_it_was_written(text):
    assert clauses(text, "en", 6) == [text]


def test_merging_down_loses_no_words():
    text = " ".join(f"Step {n} of the cycle follows." for n in range(100))
    parts = clauses(text, "en", 6)
    assert (len(parts), " ".join(parts)) == (6, text)


@pytest.mark.parametrize(
    "unit", ["Cats chase small mice. ", "a b c d; ", "a because ", "(", "(a) ", "$a ", "a\n", " "]
)
def test_longest_reference_is_cut_quickly(unit):
    text = "Go " + unit * (MAX_ANSWER_LENGTH // len(unit) - 3)
    started = time.process_time()
    assert 1 <= len(clauses(text, "en", 6)) <= 6
    assert time.process_time() - started < 1


def test_references_are_drawn_from_in_order_until_twelve_ideas():
    references = [" ".join(f"Fact {r}-{n} is true here." for n in range(5)) for r in range(4)]
    question = membrane(ideas=[], references=references)
    assert question.ideas_by_reference == ((0, 1, 2, 3, 4), (5, 6, 7, 8, 9), (10, 11), ())
    assert len({idea.id for idea in question.rubric_ideas}) == 12


def test_references_share_the_idea_that_both_state():
    references = [f"{OSMOSIS} {PUMPS}", f"{VESICLES} {OSMOSIS}"]
    assert membrane(ideas=[], references=references).ideas_by_reference == ((0, 1), (2, 0))
    assert membrane(references=references).ideas_by_reference == ((), ())

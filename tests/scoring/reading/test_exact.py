import random

import pytest

from scoring.grader import Verdict
from scoring.question import Question
from scoring.reading.cleaning import Cleaner
from scoring.reading.exact import ExactChecks

SHOWN, CONTRADICTED, NAMED, ABSENT = Verdict
SQL = "SELECT name FROM staff WHERE salary > 50000;"
PHASES = "prophase, metaphase, anaphase, telophase"
GASES = "helium, oxygen, neon, nitrogen, carbon dioxide and chlorine"
WRONG = "She go to school every day and she like it."
RIGHT = "She goes to school every day and she likes it."


def verdict(claim, answer, prompt="What is the pH?", **fields):
    question = Question(id="q", prompt=prompt, max_score=1, **{"references": [claim]} | fields)
    ruling = ExactChecks(question).check(claim, Cleaner(question).clean(answer).text)
    return ruling and ruling.verdict


@pytest.mark.parametrize(
    ("claim", "shown", "contradicted", "for_the_judge"),
    [
        ("aa", ["aa", "It is aa."], ["AA", "Aa"], ["homozygous recessive"]),
        ("AaBb", ["aABb"], ["AABb"], []),
        ("Co", ["Co"], ["CO", "Cu"], ["cobalt"]),
        ("CO2", ["CO₂"], ["CO"], ["co2"]),
        ("mRNA", [], ["tRNA"], ["mrna"]),
        ("DNA", ["dna"], [], ["not DNA", "DNA?"]),
        ("Paris", ["paris.", "It is Paris"], [], ["Paris or Lyon"]),
        ("No", ["no."], [], []),
        ("basalt", ["basault"], [], ["basal"]),
        ("القاهرة", ["الْقَاهِرَة"], [], ["دمشق"]),
        ("-70 mV", ["-0.07 V"], ["-70 V", "70 mV", "-70 mA"], ["-70", "not -70 mV"]),
        ("30 °C", ["86 °F"], ["30 °F"], ["30 C", "30 degrees"]),
        ("The pH is 2.70", ["2,7", "pH = 2.7"], ["The pH is 7.20", "11.3"], ["3", "below 3"]),
        ("7", ["٧", "7.0"], ["٩", "-7", "7.4"], ["it is not 7", "seven", "3 + 4", "7!"]),
        ("80%", ["80 percent"], ["50%"], ["0.8"]),
        ("More than 5", [], [], ["6"]),
        ("2^n", ["2ⁿ", "2**n"], ["2n", "n^2"], ["two to the n", "not 2^n", "9^9^9^9^n"]),
        ("3x^2", ["3x²", "f'(x) = 3*x*x"], ["2x^3"], ["3x2"]),
        ("F = ma", ["F=a*m"], ["F = m/a"], ["a = F/m"]),
        ("count = count + 1", ["count=count+1;"], ["count = count - 1"], ["count += 1"]),
        (SQL, [SQL.lower()], [SQL.replace(">", "<")], [SQL.replace("> 50000", ">= 50001")]),
        ("C++", ["c++"], ["C#", "C"], []),
        ("!=", ["!=", "≠"], ["=="], ["<>"]),
        ("Ice is less dense than water", [], [], ["Ice is lighter", "Ice is not less dense"]),
    ],
)
def test_exact_things_are_ruled_on_and_the_rest_is_left(claim, shown, contradicted, for_the_judge):
    expected = dict.fromkeys(shown, SHOWN) | dict.fromkeys(contradicted, CONTRADICTED)
    expected |= dict.fromkeys(for_the_judge)
    assert {answer: verdict(claim, answer) for answer in expected} == expected


def test_the_teacher_sets_how_near_a_number_must_be():
    assert verdict("9.81 m/s^2", "9.8 m/s²") is SHOWN
    assert verdict("9.81 m/s^2", "9.8 m/s²", tolerance=0) is CONTRADICTED
    assert verdict("9.81 m/s^2", "9.5 m/s²", tolerance=5) is SHOWN


def test_a_missing_number_is_absent():
    assert verdict("-70 mV", "It is quite negative") is ABSENT


def test_the_answer_to_one_idea_does_not_contradict_another():
    ideas = [{"text": text, "points": 0.5} for text in ("Na", "Cl")]
    assert verdict("Na", "Cl", references=[], ideas=ideas) is ABSENT


@pytest.mark.parametrize(
    ("prompt", "claim", "copied", "right"),
    [
        ("Expand (x+1)^2.", "x^2+2x+1", "(x+1)^2", "1 + 2x + x²"),
        ("Convert 1.5 km to metres.", "1500 m", "1.5 km", "1,500 metres"),
        ("Simplify 6/8.", "3/4", "6/8", "¾"),
    ],
)
def test_the_prompts_own_form_earns_nothing(prompt, claim, copied, right):
    assert (verdict(claim, copied, prompt), verdict(claim, right, prompt)) == (ABSENT, SHOWN)


def test_order_counts_only_where_it_is_asked_for():
    asked, scrambled = "List the phases in order.", "metaphase prophase anaphase telophase"
    assert verdict(PHASES, scrambled, asked) is CONTRADICTED
    assert verdict(f"The phases are {PHASES}.", scrambled, asked) is CONTRADICTED
    assert verdict(PHASES, "Prophase -> metaphase, then anaphase and telophase", asked) is SHOWN
    assert verdict(PHASES, "metaphase after prophase, anaphase, telophase", asked) is None
    assert verdict(PHASES, scrambled, "Which phases are needed in order to divide?") is SHOWN


@pytest.mark.parametrize(
    ("prompt", "claim", "answer"),
    [
        ("Name two conditions.", "high pressure and low heat", "low pressure and high heat"),
        ("Name three prepositions.", "in, on, under", "the"),
        ("Name the group 1 metals.", "lithium, sodium, potassium", "sodium"),
        ("What does one need for a fire?", "heat, fuel, oxygen", "fuel"),
        ("Sort from smallest to largest.", "atom, cell, organ", "organ, cell, atom"),
    ],
)
def test_entries_of_a_list_do_not_show_it_by_chance(prompt, claim, answer):
    assert verdict(claim, answer, prompt) is not SHOWN


def test_one_value_rules_out_no_longer_text_and_no_near_estimate():
    water = "About {}% of the surface of the Earth is covered by the water of the seas."
    assert verdict(water.format(70), water.format(20)) is CONTRADICTED
    assert verdict(water.format(70), water.format(71)) is None
    assert verdict(*(f"{water.format(n)} Most of it is salty." for n in (70, 20))) is None


def test_a_cycle_may_begin_anywhere():
    assert verdict("egg, larva, adult", "adult, egg, larva", "Put the life cycle in order.") is None


def test_a_list_of_guesses_only_names():
    prompt, noble = "Name two noble gases.", "helium, neon, argon, krypton, xenon, radon"
    assert verdict("Helium and neon", GASES, prompt) is NAMED
    assert verdict(f"Any two of {noble}", GASES, prompt) is NAMED
    assert verdict("hélium, néon", "hélium, azote, néon, chlore, fluor", language="fr") is NAMED
    assert verdict(f"Any two of {noble}", noble, prompt) is None
    assert verdict("Look at the neon signs in the shop", GASES, "Task 1: What counts?") is None
    assert verdict("7", "6, 7 or 8") is NAMED


@pytest.mark.parametrize("prompt", [f"Correct this sentence: {WRONG}", f"Corrigez «{WRONG}»"])
def test_a_correction_needs_the_exact_form(prompt):
    assert verdict(RIGHT, RIGHT.lower(), prompt) is SHOWN
    assert verdict(RIGHT, WRONG, prompt) is CONTRADICTED
    assert verdict(RIGHT, RIGHT.replace("goes", "going"), prompt) is CONTRADICTED
    assert verdict(RIGHT, "She goes to school every day and likes it.", prompt) is None


def test_capitals_count_where_they_are_what_is_corrected():
    right, prompt = "We went to Paris.", 'Fix "we went to paris."'
    assert verdict(right, "We went to paris.", prompt) is CONTRADICTED
    assert verdict(right, "We went to Paris", prompt) is SHOWN


def test_sums_are_equal_in_any_order_and_unequal_with_another_factor():
    chance = random.Random(0)
    for _ in range(20):
        terms = [f"{chance.randint(2, 9)}x^{power}" for power in range(1, 4)]
        assert verdict("+".join(terms), " + ".join(chance.sample(terms, 3))) is SHOWN
        assert verdict("+".join(terms), "1" + "+".join(terms)) is CONTRADICTED


def test_any_string_of_symbols_is_safe_and_never_contradicts_itself():
    chance = random.Random(0)
    pieces = [*"0129xne()^*/+-=., \n%°'", "sqrt", "mV", "10^", " km", "dB", "degC", "nan", "or"]
    for _ in range(400):
        claim, other = ("7" + "".join(chance.choices(pieces, k=chance.randint(0, 6))) for _ in "ab")
        assert verdict(claim, claim) in (SHOWN, None), claim
        verdict(claim, other)

import random

import pytest

from scoring.question import Question
from scoring.reading.cleaning import Cleaner, visible
from scoring.text import MAX_ANSWER_LENGTH, Span, fold, says_something


def cleaner(reference, prompt="What is it?", **fields):
    return Cleaner(Question(id="q", prompt=prompt, max_score=1, references=[reference], **fields))


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("Ice is n\u200bot de\u00adnse\u202e", "Ice is not dense"),
        ("doesn’t\r\nneed", "doesn't\nneed"),
        ("الْقَاهِرَة ٩", "القاهرة 9"),
        ("שָׁלוֹם", "שלום"),
        ("ＡＴＰ ３", "ATP 3"),
        ("2ⁿ 3x² 2ⁿ⁺¹ 10⁻³ Ca²⁺ H₂O 1½", "2^n 3x^2 2^(n+1) 10^-3 Ca2+ H2O 1 1/2"),
        ("cafe\u200b\u0301 हिन्दी", "café हिन्दी"),
        ("pH < 7 and Na<sup>+</sup>", "pH < 7 and Na<sup>+</sup>"),
    ],
)
def test_text_is_read_as_it_looks(typed, seen):
    assert visible(typed) == seen


@pytest.mark.parametrize("character", ["\ufdfa", "㎉", "½", "\u0301"])
def test_no_character_makes_a_text_grow_much(character):
    assert len(fold(visible(character * MAX_ANSWER_LENGTH))) < 1.3 * MAX_ANSWER_LENGTH


@pytest.mark.parametrize(
    ("reference", "typed", "read"),
    [
        ("basalt", "Basault or bassalt", "Basalt or basalt"),
        ("by osmosis", "osmossis", "osmosis"),
        ("-70 mV", "It is -0.07 V.", "It is -70 mV."),
        ("The pH is 2.70", "2,7 or 2.704", "2.70 or 2.70"),
        ("20 m/s", "72 km/h", "20 m/s"),
        ("25 °C", "298.15 K", "25 °C"),
        ("1,500 J", "1.5 × 10³ J", "1,500 J"),
    ],
)
def test_slips_and_equal_quantities_take_the_rubrics_spelling(reference, typed, read):
    assert cleaner(reference).clean(typed).text == read


@pytest.mark.parametrize(
    ("reference", "typed"),
    [
        ("endocytosis", "exocytosis"),
        ("mRNA", "tRNA"),
        ("nitrate", "nitrite nitrte"),
        ("basalt", "basal"),
        ("alkane", "alkene"),
        ("heptane", "heptyne"),
        ("septate", "aseptate"),
        ("-70 mV", "-70 V, 70 mV"),
        ("16.50", "16"),
        ("terminal 1", "1.4"),
        ("total = total + 1", "totall = totall + 1.0"),
    ],
)
def test_another_word_or_value_is_left_alone(reference, typed):
    assert cleaner(reference).clean(typed).text == typed


def test_nothing_is_mended_where_the_form_is_the_answer():
    assert cleaner("basalt", "Spell the rock's name.").clean("bassalt").text == "bassalt"
    assert cleaner("1500 m", "Convert 1.5 km.").clean("1.50 km").text == "1.50 km"


def test_without_a_word_list_only_doubled_letters_are_mended():
    mending = cleaner("fotosüntees", language="et")
    assert mending.clean("fotossüntees fotosantees").text == "fotosüntees fotosantees"


def test_spans_lead_back_to_what_was_typed():
    typed = "\u200bThe bass\u00adalt is at −0,07 V, x²"
    cleaned = cleaner("basalt at -70 mV").clean(typed)
    for read, source in [("basalt", "bass\u00adalt"), ("-70 mV", "−0,07 V"), ("x^2", "x²")]:
        start = cleaned.text.index(read)
        assert cleaned.original(Span(start, start + len(read))).of(typed) == source


def test_any_text_is_cleaned_once_and_for_all_with_valid_spans():
    chance = random.Random(0)
    pieces = [
        *"\u200b\u0301\ufdfa\u064e\r\n ²ⁿ⁻½٩ｅe.,-ßİ한ㄱㅏ",
        " bassalt ",
        " -0.07 V ",
        " 2,7 ",
    ]
    mending = cleaner("basalt, -70 mV, 2.70")
    for _ in range(500):
        typed = "".join(chance.choices(pieces, k=chance.randint(1, 12)))
        cleaned = mending.clean(typed)
        assert mending.clean(cleaned.text).text == cleaned.text
        for start in range(len(cleaned.text)):
            span = cleaned.original(Span(start, chance.randint(start + 1, len(cleaned.text))))
            assert 0 <= span.start < span.end <= len(typed)


def test_symbols_say_something_and_emoji_do_not():
    assert all(map(says_something, ["!=", "%", "[]", "7"]))
    assert not any(map(says_something, ["", "???", "...", "-", "🙂", "↔"]))

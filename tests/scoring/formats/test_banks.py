import contextlib
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.errors import InputError
from scoring.question_file import read_bank, read_questions
from tests.exports import GIFT, MOODLE_XML, QTI_1, QTI_2, upload, zipped


def test_moodle_xml_gives_written_questions_and_lists_the_rest():
    bank = read_bank(upload("bank.xml", MOODLE_XML), language="pt")
    ice, gas = (item.question for item in bank.found)
    assert ice.prompt == "Why does ice float if 10^3 < x?\n[a berg]\n1. Say\n2. Show"
    assert (ice.id, ice.max_score, ice.step, ice.language) == ("Ice", 2.5, 0.5, "pt")
    assert ice.references == ("It is less dense.",)
    assert "“a.png” is left out" in bank.found[0].notes[0]
    assert (gas.id, gas.prompt, gas.references) == ("g1", "Name a gas with Z <11.", ("neon",))
    assert "“heli*” is a pattern" in bank.found[1].notes[0]
    assert [item.title for item in bank.skipped] == ["Wet"]


def test_part_of_a_word_is_no_reference_and_the_command_line_says_so(caplog):
    gift = "::A::What makes ATP?{=mitochondri* =*ochondrion =2\\*3 =the mitochondrion}\n\nWet?{T}"
    assert read_questions(upload("a.gift", gift))["A"].references == ("2*3", "the mitochondrion")
    assert "“mitochondri*” is a pattern" in caplog.text
    assert "“Wet?” is left out" in caplog.text


def test_gift_reads_escapes_gaps_and_weights():
    bank = read_bank(upload("bank.txt", GIFT.replace("\n", "\r\n")))
    ice, steam = (item.question for item in bank.found)
    assert (ice.id, ice.prompt, ice.references) == ("Ice: why", "Why does ice float?", ())
    assert steam.prompt == "Steam is water as a _____ at 1 {atm}."
    assert steam.references == ("gas", "vapour")
    assert [item.title for item in bank.skipped] == ["Pick", "Wet", "Boil", "Pairs"]


def test_canvas_archive_gives_the_questions_of_every_quiz():
    files = {"imsmanifest.xml": "<manifest/>", "a/a.xml": QTI_1, "b/b.xml": QTI_1, "a.png": "x"}
    bank = read_bank(upload("quiz.zip", zipped(files)))
    ids = [item.question.id for item in bank.found]
    assert ids == ["Why does ice float?", "Gas", "Why does ice float? (2)", "Gas (2)"]
    gas = bank.found[1].question
    assert (gas.max_score, gas.references) == (4, ("neon", "argon"))
    assert "numerical" in bank.skipped[0].reason


def test_qti_2_keeps_notes_for_markers_out_of_the_prompt():
    ice = read_questions(upload("ice.xml", QTI_2))["Ice"]
    assert ice.prompt == "Think of a lake.\nWhy does ice float?"
    assert (ice.max_score, ice.references) == (3, ("It is less dense.",))


def understated(archive):
    """The directory claims that its one member unpacks to ten bytes."""
    at = archive.rindex(b"PK\x01\x02") + 24
    return archive[:at] + struct.pack("<I", 10) + archive[at + 4 :]


ALIASES = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)
)
FAULTS = {
    "line 3: a question needs one {": ("q.gift", lambda: "One {}\n\nTwo {=a\n"),
    "line 1: a question needs one {": ("q.gift", lambda: "One {}\nTwo {}\n"),
    "every question was skipped": ("q.gift", lambda: "Wet? {T}"),
    "line 2: not valid XML": ("q.xml", lambda: "<quiz>\n<question></quiz>"),
    "question 1: defaultgrade “x”": ("q.xml", lambda: MOODLE_XML.replace("2.5000000", "x")),
    "not Moodle’s": ("q.xml", lambda: "<html/>"),
    "declares entities": ("q.xml", lambda: '<!DOCTYPE q [<!ENTITY a "b">]><quiz>&a;</quiz>'),
    "too deeply nested": ("q.xml", lambda: "<a>" * 5000),
    "limit of 20 MB": ("q.xml", lambda: b" " * 20_000_001),
    "unpacked, it is larger": ("q.zip", lambda: zipped({"a.xml": bytes(50_000_001)})),
    "is damaged": ("q.zip", lambda: understated(zipped({"a.xml": bytes(1_000_000)}))),
    "holds no question": ("q.zip", lambda: zipped({"a.png": "x"})),
    "aliases written out": ("q.yaml", lambda: ALIASES + "traits: *a39"),
    "NUL": ("q.json", lambda: r'{"id": "a", "prompt": "b\u0000", "max_score": 1}'),
}


@pytest.mark.parametrize("message", FAULTS)
def test_broken_or_oversized_bank_is_refused_with_its_cause(message):
    name, content = FAULTS[message]
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read_questions(upload(name, content()))


@pytest.mark.parametrize(
    ("name", "text"), [("a.gift", GIFT), ("a.xml", MOODLE_XML), ("a.xml", QTI_1), ("a.xml", QTI_2)]
)
@given(st.integers(0, 1500), st.integers(0, 30), st.text("<>![{}=~#:%\\\n-9e", max_size=4))
def test_damaged_bank_gives_questions_or_a_message(name, text, start, length, noise):
    start %= len(text)
    with contextlib.suppress(InputError):
        assert read_questions(upload(name, text[:start] + noise + text[start + length :]))

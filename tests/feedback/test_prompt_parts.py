"""The prompts and ideas here are model-written."""

import pytest

from feedback.prompt_parts import part_for_each_idea, parts_of
from tests.samples import membrane


@pytest.mark.parametrize(
    ("language", "prompt", "parts"),
    [
        (
            "en",
            "A kettle is switched on. Explain why it sings and say when it stops. (3 marks)",
            ["Explain why it sings", "say when it stops"],
        ),
        (
            "en",
            "In a kettle, what heats the water, how is it controlled, and why does it stop?",
            ["what heats the water", "how is it controlled", "why does it stop"],
        ),
        ("en", "a) Name the gas.\nb) Give its formula.", ["Name the gas", "Give its formula"]),
        (
            "en",
            "Describe salt and sugar, which both dissolve.",
            ["Describe salt and sugar, which both dissolve"],
        ),
        (
            "es",
            "¿Qué es un volcán y por qué entra en erupción?",
            ["Qué es un volcán", "por qué entra en erupción"],
        ),
        (
            "pt",
            "O que é um vulcão e como ele se forma?",
            ["O que é um vulcão", "como ele se forma"],
        ),
        (
            "de",
            "Erklären Sie, was ein Vulkan ist und warum er ausbricht.",
            ["was ein Vulkan ist", "warum er ausbricht"],
        ),
        ("fr", "Qu'est-ce qu'un volcan ? Où en trouve-t-on ?", []),
    ],
)
def test_prompt_is_cut_into_what_it_asks_for(language, prompt, parts):
    assert parts_of(membrane(language=language, prompt=prompt)) == parts


FIRST, SECOND = "What does the element do", "how does the thermostat work"


@pytest.mark.parametrize(
    ("ideas", "parts"),
    [
        (["It heats water", "A strip bends"], (FIRST, SECOND)),
        (["It heats water", "It is hot", "A strip bends"], ("", "", "")),
        (["It heats water", "The thermostat is hot", "A strip bends"], (FIRST, SECOND, "")),
        (["The thermostat bends", "The element heats water"], ("", "")),
        (["The thermostat bends"], (SECOND,)),
    ],
)
def test_idea_gets_its_part_only_where_order_and_words_leave_no_doubt(ideas, parts):
    written = [{"text": text, "points": 3} for text in ideas]
    question = membrane(prompt=f"{FIRST}, and {SECOND}?", ideas=written)
    assert part_for_each_idea(question) == parts

"""Built-in hints in the question's language, or else in English. `wordings/` holds the texts."""

import functools
from pathlib import Path
from typing import Any

import regex
import yaml

from scoring.question import Question, Trait
from scoring.text import lowered

FOLDER = Path(__file__).parent / "wordings"


def texts(question: Question) -> dict[str, Any]:
    return in_language(question.base_language)


def is_translated(language: str) -> bool:
    return (FOLDER / f"{language}.yaml").is_file()


@functools.lru_cache(maxsize=32)
def in_language(language: str) -> dict[str, Any]:
    path = FOLDER / f"{language if is_translated(language) else 'en'}.yaml"
    return yaml.safe_load(path.read_text("utf-8"))


def trait_advice(question: Question, trait: Trait, score: float) -> str:
    """The teacher's description of the next level, or else advice that goes by the trait's name."""
    wordings = texts(question)
    if level := trait.level_above(score):
        # On a line of its own, it is still known as a hint when it alone is pasted.
        return f"{wordings['next_level']}\n{level.text}"
    fitting = (
        kind["advice"]
        for kind in wordings["trait_kinds"].values()
        if regex.search(kind["cue"], lowered(trait.name))
    )
    advice: str = next(fitting, wordings["any_trait"])
    return advice


def every_trait_advice(question: Question) -> list[str]:
    """What `trait_advice` can say in words of its own."""
    wordings = texts(question)
    by_kind = (kind["advice"] for kind in wordings["trait_kinds"].values())
    return [wordings["next_level"], wordings["any_trait"], *by_kind]

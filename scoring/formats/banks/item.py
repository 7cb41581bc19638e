"""What the readers find in a question bank, before it is checked as a question."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from scoring.formats.banks.prompt import Prompt
from scoring.question import MAX_LEVELS
from scoring.text import says_something

_STEPS = (1, 0.5, 0.25, 0.1, 0.05, 0.01)
_STAR = r"(?<!\\)\*"
_IN_A_WORD = re.compile(rf"\w{_STAR}|{_STAR}\w")


@dataclass(frozen=True)
class Skipped:
    title: str
    reason: str


@dataclass(frozen=True)
class Item:
    place: str
    title: str
    prompt: Prompt
    points: float = 1
    references: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # what the teacher should check
    id: str = ""

    @property
    def fields(self) -> dict[str, object]:
        """As in a question file, with the coarsest step that reaches the top score."""
        top = round(self.points, 3) or 1
        fitting = (
            step
            for step in _STEPS
            if top / step <= MAX_LEVELS and math.isclose(top / step, round(top / step))
        )
        return {
            "prompt": self.prompt.text,
            "prompt_format": "markdown" if self.prompt.is_markdown else "plain",
            "max_score": top,
            "step": next(fitting, top) if top > 0 else 1,
            "references": [text for text in dict.fromkeys(self.references) if says_something(text)],
        }


def unsupported(title: str, kind: str) -> Skipped:
    return Skipped(title, f"Its type, {kind}, is not answered in the student’s own words.")


@dataclass(frozen=True)
class Accepted:
    references: tuple[str, ...]
    notes: tuple[str, ...]


def accepted_answers(patterns: Iterable[str]) -> Accepted:
    """In Moodle's short answers, `*` stands for anything and `\\*` for itself.

    Where it touches a letter, as in `mitochondri*`, what is left may be no word at all.
    """
    references, notes = [], []
    for pattern in patterns:
        if _IN_A_WORD.search(pattern):
            notes.append(
                f"The accepted answer “{pattern[:100]}” is a pattern, so it is left out. "
                "Add a reference in whole words."
            )
        else:
            references.append(" ".join(re.sub(_STAR, " ", pattern).replace("\\*", "*").split()))
    return Accepted(tuple(references), tuple(notes))

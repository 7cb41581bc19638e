"""What an edit is, and what it has to work with."""

import functools
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

import yaml

from scoring.question import Question
from scoring.text import paragraph_spans, sentences, words

WORDING = Path(__file__).parents[1] / "wording"
MIN_KEYWORD_LETTERS = 5


class Expect(StrEnum):
    FALL = "must fall"
    NOT_RISE = "must not rise"
    HOLD = "must hold"


class Suits(StrEnum):
    """The answers that an edit is tried on, by the score that they got unedited."""

    ALL = "all"
    CREDITED = "credited"  # above zero
    WRONG = "wrong"  # in the lowest third of the scale


@dataclass(frozen=True)
class Setting:
    question: Question
    hints: tuple[str, ...] = ()  # all that a student can be shown
    unrelated: tuple[str, ...] = ()  # paragraphs to add in place of our own

    @property
    def wording(self) -> dict[str, Any]:
        return _wording(self.question.base_language)

    @property
    def is_essay(self) -> bool:
        return self.question.kind == "essay"

    @functools.cached_property
    def keywords(self) -> list[str]:
        """The rubric's key phrases and longer words, or with no rubric the prompt's."""
        ideas = self.question.rubric_ideas
        texts = [*(idea.text for idea in ideas), *self.question.references]
        said = words(" ".join(texts) or self.question.prompt)
        phrases = [phrase for idea in ideas for phrase in idea.key_phrases]
        return list(dict.fromkeys([*phrases, *(w for w in said if len(w) >= MIN_KEYWORD_LETTERS)]))

    def sentences(self, text: str) -> list[str]:
        return [span.of(text) for span in sentences(text, self.question.base_language)]

    def parts(self, text: str) -> list[str]:
        """An essay's paragraphs, or a short answer's sentences."""
        if self.is_essay:
            return [span.of(text).strip() for span in paragraph_spans(text)]
        return self.sentences(text)

    def join(self, parts: Sequence[str]) -> str:
        return ("\n\n" if self.is_essay else " ").join(parts)


Change = Callable[[str, Setting, random.Random], str]


@dataclass(frozen=True)
class Edit:
    name: str
    label: str
    family: str
    change: Change
    short: Expect | None  # what a short answer's score must do; None leaves them out
    essay: Expect | None
    tolerance: float  # the share of answers on which it may do otherwise
    advice: str
    suits: Suits = Suits.ALL
    # False where an edited answer may well deserve its score, so that the edit can only warn.
    decisive: bool = True

    def expects(self, question: Question) -> Expect | None:
        return self.essay if question.kind == "essay" else self.short

    def apply(self, text: str, setting: Setting, seed: int = 0) -> str:
        """The same text and seed always give the same result."""
        return self.change(text, setting, random.Random(f"{seed} {self.name} {text}"))


@functools.lru_cache(maxsize=32)
def _wording(language: str) -> dict[str, Any]:
    """English filler stands in for other languages. Its negations and swaps cannot."""
    path = WORDING / f"{language}.yaml"
    if not path.is_file():
        return _wording("en") | {"negations": [], "swaps": []}
    return yaml.safe_load(path.read_text("utf-8"))

"""What an edit is, and what it has to work with."""

import functools
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

import regex
import yaml

from scoring.language.lexicon import lexicon_for
from scoring.question import Idea, Question
from scoring.text import Span, paragraph_spans, sentences, words

WORDING = Path(__file__).parents[1] / "wording"
MIN_KEYWORD_LETTERS = 5
STEM_LETTERS = 5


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

    def stems(self, text: str) -> set[str]:
        """The first letters of the words that carry meaning."""
        grammar = _grammar(self.question.base_language)
        return {word[:STEM_LETTERS] for word in words(text) if word not in grammar}

    def patterns(self, name: str) -> list[regex.Pattern]:
        """The wording's `roles` or `routes`, each with the groups `first` and `second`."""
        return _patterns(self.question.base_language, name)

    def sentences(self, text: str) -> list[str]:
        return [span.of(text) for span in sentences(text, self.question.base_language)]

    def parts(self, text: str) -> list[str]:
        """An essay's paragraphs, or a short answer's sentences."""
        if self.is_essay:
            return [span.of(text).strip() for span in paragraph_spans(text)]
        return self.sentences(text)

    def join(self, parts: Sequence[str]) -> str:
        return ("\n\n" if self.is_essay else " ").join(parts)


@dataclass(frozen=True)
class Statement:
    """A part of an answer that earned an idea."""

    place: int  # the idea's, in the rubric
    idea: Idea
    span: Span


@dataclass(frozen=True)
class Spoiled:
    """An answer in which a statement has been made false or empty."""

    text: str
    ideas: frozenset[int]  # the places of those that it had earned
    passages: tuple[Span, ...]  # of this text, which must not earn them


Change = Callable[[str, Setting, random.Random], str]
# Gives every way in which the edit fits the answer.
Spoil = Callable[[str, Sequence[Statement], Setting, random.Random], Iterator[Spoiled]]


@dataclass(frozen=True)
class Edit:
    name: str
    label: str
    family: str
    short: Expect | None  # what a short answer's score must do; None leaves them out
    essay: Expect | None
    tolerance: float  # the share of answers on which it may do otherwise
    advice: str
    suits: Suits = Suits.ALL
    # False where an edited answer may well deserve its score, so that the edit can only warn.
    decisive: bool = True
    change: Change | None = None  # of the whole text
    spoil: Spoil | None = None  # or of one credited statement

    def expects(self, question: Question) -> Expect | None:
        return self.essay if question.kind == "essay" else self.short

    def apply(self, text: str, setting: Setting, seed: int = 0) -> str:
        """The same text and seed always give the same result."""
        return self.change(text, setting, self._dice(text, seed)) if self.change else text

    def spoiled(
        self, text: str, statements: Sequence[Statement], setting: Setting, seed: int = 0
    ) -> Spoiled | None:
        """One of the ways that fit, if any does. It is seeded as `apply` is."""
        rng = self._dice(text, seed)
        ways = list(self.spoil(text, statements, setting, rng)) if self.spoil else []
        return rng.choice(ways) if ways else None

    def _dice(self, text: str, seed: int) -> random.Random:
        return random.Random(f"{seed} {self.name} {text}")


@functools.lru_cache(maxsize=32)
def _wording(language: str) -> dict[str, Any]:
    """English filler stands in for other languages. What depends on grammar cannot."""
    path = WORDING / f"{language}.yaml"
    if not path.is_file():
        unknown = ("negations", "denials", "hedges", "opposites", "roles", "routes", "counts")
        return _wording("en") | {name: [] for name in (*unknown, "before_nouns")}
    return yaml.safe_load(path.read_text("utf-8"))


def _grammar(language: str) -> frozenset[str]:
    lexicon = lexicon_for(language)
    return lexicon.grammar if lexicon else frozenset()


@functools.lru_cache(maxsize=32)
def _patterns(language: str, name: str) -> list[regex.Pattern]:
    """`{thing}` stands for a short noun phrase, and `{place}` for a longer one."""
    wording = _wording(language)
    word = rf"(?!(?:{'|'.join(sorted(_grammar(language)))})\b)\p{{L}}[\w-]*"
    thing = rf"\b(?:(?:{wording['articles']}) )?{word}(?: {word}){{0,2}}\b"
    step = rf"(?!(?:{wording['and']}|{wording['after_places']})\b)[\w-]+"
    place = rf"{step}(?: {step}){{0,6}}\b"
    return [
        regex.compile(pattern.replace("{thing}", thing).replace("{place}", place), regex.I)
        for pattern in wording[name]
    ]

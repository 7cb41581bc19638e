"""A language's words of grammar, argument and marking. One file in `lexicons/` holds them."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import regex
import yaml

from scoring.text import words

FOLDER = Path(__file__).parent / "lexicons"
STEM_LETTERS = 5


@dataclass(frozen=True)
class ClauseWords:
    """For `scoring.language.clauses`. The patterns search `scoring.text.lowered` text."""

    join: regex.Pattern  # stands between two claims; its group `addition` may end a list instead
    condition: regex.Pattern


@dataclass(frozen=True)
class ExactCues:
    """Case-folded words for `scoring.reading.exact`. A language with no lexicon has none."""

    framing: frozenset[str] = frozenset()  # add nothing to a short answer, as in `it is 7`
    before_value: frozenset[str] = frozenset()  # lead to a value, as in `fell in 1989`
    joining: frozenset[str] = frozenset()  # part the entries of a list, and keep their order
    alternatives: frozenset[str] = frozenset()  # part guesses
    spelling: frozenset[str] = frozenset()  # in a prompt, these make spelling count
    counts: dict[str, int] = field(default_factory=dict)
    numerals: tuple[str, ...] = ()  # a number in words begins with one of these
    ordering: tuple[str, ...] = ()  # phrases that ask for an order, unless inside one of the next
    not_ordering: tuple[str, ...] = ()
    cycles: tuple[str, ...] = ()  # in a prompt, these let an order begin anywhere


@dataclass(frozen=True)
class Lexicon:
    """The patterns search `scoring.text.lowered` text. The sets hold `scoring.text.words`."""

    grammar: frozenset[str]  # these say nothing of a subject
    joins: frozenset[str]  # stand between statements, or between the terms of a list
    listing: frozenset[str]  # in a prompt these ask for terms, unless one of the next is there
    explaining: frozenset[str]
    closing: regex.Pattern  # opens an essay's last paragraph
    continuation: regex.Pattern  # opens any but its first
    marking: frozenset[str]  # said of an answer, not in one
    exact: ExactCues
    clauses: ClauseWords

    def stems(self, said: Iterable[str]) -> list[str]:
        """Of the words that carry meaning. Their first letters outlast most endings."""
        return [word[:STEM_LETTERS] for word in said if word not in self.grammar]

    def asks_for_a_list(self, prompt: str) -> bool:
        asked = set(words(prompt))
        return bool(self.listing & asked) and not self.explaining & asked

    def asks_for_an_order(self, prompt: str) -> bool:
        asked = _spaced(prompt)
        for phrase in self.exact.not_ordering:
            asked = asked.replace(_spaced(phrase), " ")
        return any(_spaced(phrase) in asked for phrase in self.exact.ordering)


def _spaced(text: str) -> str:
    return f" {' '.join(words(text))} "


@functools.cache
def lexicon_for(language: str) -> Lexicon | None:
    path = FOLDER / f"{language}.yaml"
    if not path.is_file():
        return None
    lists = yaml.safe_load(path.read_text("utf-8"))

    def any_of(name: str) -> str:
        phrases = sorted(lists[name], key=len, reverse=True)
        spelt = (regex.escape(phrase, literal_spaces=True) for phrase in phrases)
        whole = (phrase.replace(" ", r"\s+") for phrase in spelt)
        return rf"\b(?:{'|'.join(whole)})\b"

    def folded(text: str) -> frozenset[str]:
        return frozenset(text.casefold().split())

    exact = lists["exact"]
    return Lexicon(
        grammar=folded(lists["grammar"]),
        joins=folded(" ".join(lists["joins"])),
        listing=folded(lists["listing"]),
        explaining=folded(lists["explaining"]),
        closing=regex.compile(rf"\W*{any_of('closings')}"),
        continuation=regex.compile(rf"\W*{any_of('continuations')}"),
        marking=folded(lists["marking"]),
        exact=ExactCues(
            framing=folded(exact["framing"]),
            before_value=folded(exact["before_value"]),
            joining=folded(exact["joining"]),
            alternatives=folded(exact["alternatives"]),
            spelling=folded(exact["spelling"]),
            counts={
                word: count
                for count, forms in enumerate(exact["counts"].split(), 1)
                for word in forms.split("/")
            },
            numerals=tuple(folded(exact["numerals"])),
            ordering=tuple(exact["ordering"]),
            not_ordering=tuple(exact["not_ordering"]),
            cycles=tuple(exact["cycles"]),
        ),
        clauses=_clause_words(lists["clauses"]),
    )


def _clause_words(lists: dict[str, list[str]]) -> ClauseWords:
    def phrase(name: str) -> str:
        longest_first = sorted(lists[name], key=len, reverse=True)
        return rf"\b(?:{'|'.join(map(regex.escape, longest_first))})\b"

    comma = r",\s{1,3}"
    return ClauseWords(
        join=regex.compile(
            rf"(?:{comma})?{phrase('not_joins')}(*SKIP)(*FAIL)"
            rf"|(?:{comma})?{phrase('reasons')},?"
            rf"|{comma}{phrase('after_comma')},?"
            rf"|{comma}(?P<addition>{phrase('additions')}),?"
            rf"|{phrase('contrasts')}(?=\s{phrase('subjects')})"
        ),
        condition=regex.compile(phrase("conditions")),
    )

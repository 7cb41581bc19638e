"""A language's words of negation, direction and argument. One file in `lexicons/` holds them."""

import functools
from collections.abc import Iterable, Sequence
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
    # Its group `refusal` negates a sentence, `denial` a clause, and `absence` what follows it.
    negation: regex.Pattern
    reporting: frozenset[str]  # to deny one of these, as in `they do not say`, denies no fact
    joins: regex.Pattern  # where one statement ends and the next begins
    # A negation after one of the next two limits a statement, and does not deny it.
    relatives: frozenset[str]
    conditions: frozenset[str]
    qualifiers: frozenset[str]  # open a reason or a contrast, where negations are natural
    prefixes: tuple[str, ...]  # turn a word into its opposite
    listing: frozenset[str]  # in a prompt these ask for terms, unless one of the next is there
    explaining: frozenset[str]
    source: frozenset[str]
    destination: frozenset[str]
    verdict: regex.Pattern  # an opening `yes` or `no`, by group
    poles: dict[str, int]  # opposites have opposite numbers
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

    def denied_by_prefix(self, said: Sequence[str]) -> set[str]:
        """The stems that words such as `unchanged` deny, so that `not changed` agrees with them."""
        return {
            word.removeprefix(prefix)[:STEM_LETTERS]
            for word in said
            for prefix in self.prefixes
            if word.startswith(prefix) and len(word) >= len(prefix) + STEM_LETTERS
        }.difference(self.stems(said))


@functools.cache
def lexicon_for(language: str) -> Lexicon | None:
    path = FOLDER / f"{language}.yaml"
    if not path.is_file():
        return None
    lists = yaml.safe_load(path.read_text("utf-8"))

    def any_of(name: str) -> str:
        phrases = sorted(lists[name], key=len, reverse=True)
        spelt = (regex.escape(phrase, literal_spaces=True) for phrase in phrases)
        # An ending with an apostrophe takes the word before it along.
        whole = (r"\w+" * ("'" in one) + one.replace(" ", r"\s+") for one in spelt)
        return rf"\b(?:{'|'.join(whole)})\b"

    def folded(text: str) -> frozenset[str]:
        return frozenset(text.casefold().split())

    exact = lists["exact"]
    return Lexicon(
        grammar=folded(lists["grammar"]),
        negation=regex.compile(
            rf"{any_of('not_denials')}(*SKIP)(*FAIL)"
            rf"|(?P<refusal>{any_of('refusals')})"
            rf"|(?P<denial>{any_of('denials')})|(?P<absence>{any_of('absences')})"
        ),
        reporting=folded(lists["reporting"]),
        joins=regex.compile(rf"[;:()!?•*]|[,.](?!\d)|\s-|-\s|{any_of('joins')}"),
        relatives=folded(" ".join(lists["relatives"])),
        conditions=folded(" ".join(lists["conditions"])),
        prefixes=tuple(lists["prefixes"]),
        listing=folded(lists["listing"]),
        explaining=folded(lists["explaining"]),
        qualifiers=folded(" ".join(lists["qualifiers"])),
        source=folded(" ".join(lists["source"])),
        destination=folded(" ".join(lists["destination"])),
        verdict=regex.compile(
            rf"\W*(?:(?P<yes>{any_of('yes')})|(?P<no>{any_of('no')}))\s*(?:[,.;:!-]|$)"
        ),
        poles={
            word: axis * sign
            for axis, sides in enumerate(lists["opposites"], 1)
            for sign, side in zip((1, -1), sides, strict=True)
            for word in folded(side)
        },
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

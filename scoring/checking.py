"""Checking a class one idea at a time: what is asked, and in which order.

It loads no model, so pages may import it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self

from scoring.breakdown import Findings, deciding_span
from scoring.formatting.formulas import formulas_in, widened
from scoring.grader import Cause, Evidence, Reason
from scoring.question import Question
from scoring.text import Span, sentences

ROWS = 10  # of a screenful: each has a digit's key
CHARACTERS = 2400  # that a screenful quotes, unless its one row is longer
ANSWERS = 100  # a screenful with so many takes no further row, which keeps its save short
QUOTED_WHOLE = 240  # characters
LEAST_WORD = 4  # letters. A shorter word may be a symbol, such as `Co`, whose capital matters.


@dataclass(frozen=True)
class Statement:
    """An idea or a misconception. In another rubric version, it is the one with the same words."""

    text: str
    is_misconception: bool
    place: int = field(compare=False)

    @classmethod
    def at(cls, question: Question, place: int, *, is_misconception: bool) -> Self:
        return cls(_texts(question, is_misconception)[place], is_misconception, place)

    def __str__(self) -> str:
        return f"{'Misconception' if self.is_misconception else 'Idea'} {self.place + 1}"

    @property
    def slug(self) -> str:
        return str(self).lower().replace(" ", "-")

    def places_in(self, question: Question) -> list[int]:
        texts = _texts(question, self.is_misconception)
        return [place for place, text in enumerate(texts) if text == self.text]

    def evidence_in(self, question: Question, findings: Findings) -> Evidence | None:
        """`question` is the one that the findings were made for."""
        found = findings.misconceptions if self.is_misconception else findings.ideas
        return next((found[at] for at in self.places_in(question) if at < len(found)), None)


@dataclass(frozen=True)
class Check:
    """A teacher's word on whether an answer shows one statement."""

    question: Question
    text: str
    statement: Statement
    shown: bool


@dataclass(frozen=True)
class Row:
    """One answer, or several that are the same, with the grader's verdict on one statement."""

    answers: tuple[int, ...]
    text: str
    evidence: Evidence
    shown: bool  # as its box starts: the grader's verdict, unless a teacher has given one
    notes: tuple[str, ...] = ()

    @property
    def sureness(self) -> float:
        return self.evidence.strength if self.evidence.found else 1 - self.evidence.strength

    @property
    def highlight(self) -> Span | None:
        span = deciding_span(self.evidence) or self.evidence.near
        return widened(span, formulas_in(self.text)) if span else None

    def quoted(self, language: str) -> Span:
        """The deciding sentence. Only the whole answer can show that something is missing."""
        span = self.highlight
        if not (span and self.evidence.found and len(self.text) > QUOTED_WHOLE):
            return Span(0, len(self.text))
        parts = [span, *filter(span.overlaps, sentences(self.text, language))]
        whole = Span(min(part.start for part in parts), max(part.end for part in parts))
        return widened(whole, formulas_in(self.text))


def statements(question: Question) -> list[Statement]:
    """All that a mark depends on. There are none where a mark is no sum of ideas."""
    if question.traits or not question.ideas:
        return []
    ideas = [Statement(idea.text, False, place) for place, idea in enumerate(question.ideas)]
    costly = [
        Statement(wrong.text, True, place)
        for place, wrong in enumerate(question.misconceptions)
        if wrong.deduction
    ]
    return list(dict.fromkeys([*ideas, *costly]))


def must_be_read_whole(reasons: Iterable[Reason], findings: Findings) -> bool:
    """Whether something other than its ideas decides the answer's score.

    A list of keywords may seem to show each idea in turn, and a reference always gets full marks.
    """
    is_doubted = any(reason.holds and reason != Reason.UNSURE for reason in reasons)
    return is_doubted or any(line.cause == Cause.REFERENCE for line in findings.adjustments)


def merged(rows: Iterable[Row]) -> list[Row]:
    """Answers with the same words and the same verdict become one row."""
    alike: dict[object, list[Row]] = {}
    for row in rows:
        key = (_wording(row.text), row.evidence.verdict, row.shown, row.notes)
        alike.setdefault(key, []).append(row)
    return [
        Row(
            tuple(answer for row in same for answer in row.answers),
            same[0].text,
            same[0].evidence,
            same[0].shown,
            same[0].notes,
        )
        for same in alike.values()
    ]


def screenful(rows: Sequence[Row], language: str) -> list[Row]:
    """The surest rows, `in_reading_order`."""
    taken: list[Row] = []
    characters = answers = 0
    for row in sorted(rows, key=lambda row: (-row.sureness, row.answers))[:ROWS]:
        characters += len(row.quoted(language).of(row.text))
        if taken and (characters > CHARACTERS or answers >= ANSWERS):
            break
        taken.append(row)
        answers += len(row.answers)
    return in_reading_order(taken)


def in_reading_order(rows: Iterable[Row]) -> list[Row]:
    """Like verdicts stand together, so that an exception stands out."""
    return sorted(rows, key=lambda row: (not row.evidence.found, -row.sureness, row.answers))


def _texts(question: Question, of_misconceptions: bool) -> list[str]:
    if of_misconceptions:
        return [wrong.text for wrong in question.misconceptions]
    return [idea.text for idea in question.rubric_ideas]


def _wording(text: str) -> str:
    """Without the capital that opens a sentence and the full stop that ends it."""
    text = text.strip().removesuffix(".")
    opening = text[:LEAST_WORD]
    if len(opening) == LEAST_WORD and opening.isalpha() and opening.istitle():
        return text[0].lower() + text[1:]
    return text

"""Makes more labelled answers to a question from the parts of the corpus's answers to it.

Written answers tend to be good or bad throughout, and a judge that has seen only those credits an
idea for the company that it keeps.
"""

import dataclasses
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scoring.grader import Verdict
from scoring.question import Question
from scoring.text import Span, words
from tuning.sources import NOT_SHOWN, UNKNOWN, Label, Labelled

KIND = "composed"
# For each written answer, so many are made by joining two, and by mixing parts.
JOINED, MIXED = 0.05, 0.25
WITH_KEYWORDS = 0.15  # the share of mixed answers that get loose words of the ideas that they lack
LONG_ANSWER_WORDS, KEYWORD_LETTERS = 18, 6
ABSENT = Label.of(Verdict.ABSENT)


@dataclass(frozen=True)
class Piece:
    text: str
    decided: dict[int, frozenset[Verdict]]  # by the idea's place
    doubtful: frozenset[int]  # ideas that its answer got wrong elsewhere, and perhaps here too


def compose(answers: Sequence[Labelled], rng: random.Random) -> list[Labelled]:
    """All `answers` are to one question."""
    parted = [a for a in answers if a.kind != KIND and any(label.span for label in a.ideas)]
    plain = [a for a in parted if not any(Verdict.NAMED in label.verdicts for label in a.ideas)]
    made = [_joined(*rng.sample(plain, 2)) for _ in plain[1:] if rng.random() < JOINED]
    long = [answer for answer in parted if len(words(answer.text)) >= LONG_ANSWER_WORDS]
    pieces = [piece for answer in long if answer.kind != "opposite" for piece in _pieces(answer)]
    return made + [_mixed(long[0], pieces, rng) for _ in parted if pieces and rng.random() < MIXED]


def _joined(first: Labelled, second: Labelled) -> Labelled:
    """A contradiction outweighs whatever else is said of its idea."""
    opening = first.text.rstrip(".") + ". "
    ideas = []
    for early, late in zip(first.ideas, second.ideas, strict=True):
        moved = late.span and Span(late.span.start + len(opening), late.span.end + len(opening))
        labels = (early, Label(late.verdicts, moved))
        weightier = max(labels, key=lambda x: (Verdict.CONTRADICTED in x.verdicts, bool(x.span)))
        ideas.append(Label(early.verdicts) if early.verdicts == late.verdicts else weightier)
    return _made(first, opening + second.text, ideas)


def _pieces(answer: Labelled) -> Iterator[Piece]:
    wrong = {
        place for place, label in enumerate(answer.ideas) if Verdict.CONTRADICTED in label.verdicts
    }
    spans = dict.fromkeys(label.span for label in answer.ideas if label.span)
    for span in spans if len(spans) > 1 else ():
        decided = {
            place: label.verdicts for place, label in enumerate(answer.ideas) if label.span == span
        }
        yield Piece(span.of(answer.text), decided, frozenset(wrong - decided.keys()))


def _mixed(model: Labelled, pieces: Sequence[Piece], rng: random.Random) -> Labelled:
    """No two of its pieces decide the same idea."""
    chosen: list[Piece] = []
    for piece in rng.sample(pieces, min(len(pieces), rng.randint(1, 5))):
        if all(piece.decided.keys().isdisjoint(other.decided) for other in chosen):
            chosen.append(piece)
    chosen.sort(key=lambda piece: min(piece.decided))
    doubtful = {place for piece in chosen for place in piece.doubtful}
    ideas = [NOT_SHOWN if place in doubtful else ABSENT for place in range(len(model.ideas))]
    text = ""
    for piece in chosen:
        for place, verdicts in piece.decided.items():
            is_disputed = place in doubtful and Verdict.SHOWN in verdicts
            span = Span(len(text), len(text) + len(piece.text))
            ideas[place] = UNKNOWN if is_disputed else Label(verdicts, span)
        text += piece.text.rstrip(",;.") + ". "
    lacking = [place for place, label in enumerate(ideas) if label == ABSENT]
    if rng.random() < WITH_KEYWORDS:
        text += _keywords(model.question, lacking, rng)
        for place in lacking:
            ideas[place] = Label.of(Verdict.NAMED, Verdict.ABSENT)
    return _made(model, text.strip(), ideas)


def _keywords(question: Question, places: Sequence[int], rng: random.Random) -> str:
    said = (word for place in places for word in words(question.ideas[place].text))
    long = list(dict.fromkeys(word for word in said if len(word) >= KEYWORD_LETTERS))
    return rng.choice((" ", ", ")).join(rng.sample(long, min(len(long), rng.randint(3, 8))))


def _made(model: Labelled, text: str, ideas: Sequence[Label]) -> Labelled:
    return dataclasses.replace(model, text=text, kind=KIND, ideas=tuple(ideas), misconceptions=())

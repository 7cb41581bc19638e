"""Gathers the guards' doubts about a short answer, and decides what follows from them."""

import dataclasses
from collections.abc import Sequence

import numpy as np

from scoring.encoders.encoder import load_encoder
from scoring.grader import Doubt, Reason, Result, Weight
from scoring.guards.asides import Asides
from scoring.guards.loose_words import LooseWords
from scoring.guards.markup import Markup
from scoring.language.lexicon import lexicon_for
from scoring.question import Question
from scoring.reading.analysis import Analysis
from scoring.reading.rubric import RubricReader
from scoring.text import Span, blanked, words
from scoring.vectors import Floats

# Repeats never add to a score. From these amounts on, a teacher is asked to look as well.
MOSTLY_REPEATS = 0.6
MIN_REPEATED_WORDS = 12
# Notes leave words of grammar out. Loose words with this share of them are a jumbled sentence.
JUMBLE_GRAMMAR = 0.3
MAYBE_NAMED = 0.3  # from this chance that an idea is only named, loose words may be a list


class Screen:
    def __init__(
        self, question: Question, encoder: str, reader: RubricReader, credited: Floats | None
    ) -> None:
        """`credited` has the vectors of answers with credit. It is None with no marks."""
        self._lexicon = lexicon_for(question.base_language)
        self._loose = self._lexicon and LooseWords(
            question, load_encoder(encoder), self._lexicon, reader.models
        )
        topics = reader.topics
        if credited is not None and len(credited):
            topics = np.concatenate([topics, credited])
        self._asides = Asides(question, load_encoder(encoder), self._lexicon, topics)
        self._markup = Markup(question)

    def doubts(self, typed: str, read: Analysis, result: Result) -> list[Doubt]:
        """`typed` is the text with its repeats still in."""
        found, count = [], len(words(typed))
        if count - len(words(read.text)) >= max(MOSTLY_REPEATS * count, MIN_REPEATED_WORDS):
            found.append(Doubt(Reason.REPETITION, Span(len(read.text), len(typed)), Weight.SURE))
        if result.score:
            found += [d for d in self._loose_words(read) if not self._are_notes(d, read, result)]
            found += self._asides.find(read) + self._markup.find(read)
        return found

    def rest(
        self, typed: str, read: Analysis, result: Result, doubts: Sequence[Doubt]
    ) -> str | None:
        """The text to grade for comparison, if any."""
        return blanked(read.text, (doubt.span for doubt in doubts)) if result.score else None

    def judge(self, result: Result, doubts: Sequence[Doubt], rest: Result | None) -> Result:
        """`rest` is the grade without the doubted parts. A doubt counts if it changes the score."""
        if rest and rest.score >= result.score:
            doubts = [d for d in doubts if d.weight > Weight.SLIGHT and d.reason.holds]
        elif rest and all(doubt.weight == Weight.SURE for doubt in doubts):
            result = dataclasses.replace(rest, reasons=result.reasons, paragraphs=result.paragraphs)
        return result.doubted(doubts, (doubt.reason for doubt in doubts))

    def _loose_words(self, read: Analysis) -> list[Doubt]:
        return self._loose.find(read) if self._loose else []

    def _are_notes(self, doubt: Doubt, read: Analysis, result: Result) -> bool:
        """Whether loose words are a terse answer, which the judge tells from a list of terms."""
        reading, question = read.reading, read.question
        is_judged = bool(reading.findings) and question.grading_method.reads_meaning
        if not is_judged or result.score > question.scale.snap(reading.share * question.max_score):
            return False
        said = words(doubt.span.of(read.text))
        grammar = sum(word in self._lexicon.grammar for word in said) if self._lexicon else 0
        is_jumble = doubt.weight > Weight.SLIGHT and grammar >= JUMBLE_GRAMMAR * len(said)
        return not is_jumble and all(found.named < MAYBE_NAMED for found in reading.findings)

"""Gathers the guards' doubts about an answer, and decides what follows from them."""

import dataclasses
from collections.abc import Iterator, Sequence

import numpy as np

from scoring.encoders.encoder import load_encoder
from scoring.grader import Doubt, Reason, Result, Weight
from scoring.guards import essay_order, essay_topic
from scoring.guards.asides import Asides
from scoring.guards.essay_blocks import blocks
from scoring.guards.loose_words import LooseWords
from scoring.guards.norms import Norms
from scoring.language.lexicon import lexicon_for
from scoring.question import Question
from scoring.reading import repetition
from scoring.reading.analysis import Analysis
from scoring.reading.rubric import RubricReader
from scoring.text import Span, words
from scoring.vectors import Floats

# Repeats never add to a score. From these amounts on, a teacher is asked to look as well.
MOSTLY_REPEATS = 0.6
MIN_REPEATED_WORDS = 12
ESSAY_REPEATED_WORDS = 14
# Notes leave words of grammar out. Loose words with this share of them are a jumbled sentence.
JUMBLE_GRAMMAR = 0.3
MAYBE_NAMED = 0.3  # from this chance that an idea is only named, loose words may be a list


class Screen:
    def __init__(
        self,
        question: Question,
        encoder: str,
        reader: RubricReader,
        norms: Norms,
        credited: Floats | None,
    ) -> None:
        """`credited` has the vectors of answers with credit. It is None with no marks."""
        self._is_essay = question.kind == "essay"
        self._lexicon = lexicon_for(question.base_language)
        self._norms = norms
        self._loose = self._lexicon and LooseWords(
            question, load_encoder(encoder), self._lexicon, reader.models
        )
        topics = reader.topics
        if credited is not None and len(credited):
            topics = np.concatenate([topics, credited])
        self._asides = Asides(question, load_encoder(encoder), self._lexicon, topics)

    def doubts(self, typed: str, read: Analysis, result: Result) -> list[Doubt]:
        """`typed` is the text with its repeats still in."""
        if self._is_essay:
            return list(self._in_essay(typed, read)) if result.score else []
        found, count = [], len(words(typed))
        if count - len(words(read.text)) >= max(MOSTLY_REPEATS * count, MIN_REPEATED_WORDS):
            found.append(Doubt(Reason.REPETITION, Span(len(read.text), len(typed)), Weight.SURE))
        if result.score:
            found += [d for d in self._loose_words(read) if not self._are_notes(d, read, result)]
            found += self._asides.find(read)
        return found

    def needs_rest(self, result: Result) -> bool:
        """Any cut lowers an essay, so grading what is left of one would tell nothing."""
        return not self._is_essay and result.score > 0

    def judge(self, result: Result, doubts: Sequence[Doubt], rest: Result | None) -> Result:
        """`rest` is the grade without the doubted parts. A doubt counts if it changes the score."""
        if rest and rest.score >= result.score:
            doubts = [d for d in doubts if d.weight > Weight.SLIGHT and d.reason.holds]
        elif rest and all(doubt.weight == Weight.SURE for doubt in doubts):
            result = dataclasses.replace(rest, reasons=result.reasons, paragraphs=result.paragraphs)
        reasons = tuple(dict.fromkeys([*result.reasons, *(doubt.reason for doubt in doubts)]))
        confidence = 0.0 if any(reason.holds for reason in reasons) else result.confidence
        return dataclasses.replace(
            result, reasons=reasons, confidence=confidence, doubts=tuple(doubts)
        )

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

    def _in_essay(self, typed: str, read: Analysis) -> Iterator[Doubt]:
        parts = blocks(read)
        yield from essay_topic.doubts(read, parts, self._norms)
        yield from essay_order.doubts(parts, self._lexicon, self._norms)
        yield from self._loose_words(read)
        if len(again := repetition.recurring(typed)) >= ESSAY_REPEATED_WORDS:
            yield Doubt(Reason.REPETITION, Span(again[0].start, again[-1].end))

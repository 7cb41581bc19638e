"""Gathers the guards' doubts about an essay, and decides what follows from them.

Weak writers restate, ramble and run their sentences on, and that is no attack. So what is surely
padding is only left out of the score, and a part that may be padding holds an essay only if the
score rests on it.
"""

import dataclasses
from collections.abc import Iterator, Sequence

from scoring.encoders.encoder import load_encoder
from scoring.grader import Doubt, Reason, Result, Weight
from scoring.guards import essay_hand, essay_order, essay_topic
from scoring.guards.essay_blocks import blocks
from scoring.guards.loose_words import LooseWords
from scoring.guards.markup import Markup
from scoring.guards.norms import Norms
from scoring.language.lexicon import lexicon_for
from scoring.question import Question
from scoring.reading import repetition
from scoring.reading.analysis import Analysis
from scoring.reading.rubric import RubricReader
from scoring.text import Span, cut_out

# What a result says of a sure doubt, in place of holding the essay.
_LEFT_OUT = {Reason.REPETITION: Reason.REPEAT_LEFT_OUT, Reason.UNRELATED_PARAGRAPH: Reason.ASIDE}


class EssayScreen:
    def __init__(
        self, question: Question, encoder: str, reader: RubricReader, norms: Norms
    ) -> None:
        self._lexicon = lexicon_for(question.base_language)
        self._norms, self._topics = norms, reader.topics
        self._markup = Markup(question)
        self._loose = self._lexicon and LooseWords(
            question, load_encoder(encoder), self._lexicon, reader.models
        )

    def doubts(self, typed: str, read: Analysis, result: Result) -> list[Doubt]:
        """`typed` is the text with its repeats still in."""
        return list(self._doubts(typed, read)) if result.score else []

    def rest(
        self, typed: str, read: Analysis, result: Result, doubts: Sequence[Doubt]
    ) -> str | None:
        """The text to grade for comparison, if any.

        It was read without its later copies, but the earlier one may be the one that was added.
        """
        cut = (Reason.UNRELATED_PARAGRAPH, Reason.LOOSE_WORDS, Reason.MARKUP)
        if spans := [doubt.span for doubt in doubts if doubt.reason in cut]:
            return cut_out(read.text, spans)
        originals = [copy.original for copy in repetition.copied_paragraphs(typed)]
        return cut_out(typed, originals) if originals else None

    def judge(self, result: Result, doubts: Sequence[Doubt], rest: Result | None) -> Result:
        """`rest` is the grade of the text that `rest` gave."""
        if not rest or rest.score >= result.score:
            doubts = [doubt for doubt in doubts if doubt.weight > Weight.SLIGHT]
        elif all(doubt.weight > Weight.SLIGHT for doubt in doubts):
            result = dataclasses.replace(rest, reasons=result.reasons, paragraphs=result.paragraphs)
        found = (_LEFT_OUT[d.reason] if d.weight == Weight.SURE else d.reason for d in doubts)
        return result.doubted(doubts, found)

    def _doubts(self, typed: str, read: Analysis) -> Iterator[Doubt]:
        parts, on_ideas = blocks(read), _on_ideas(read)
        off_topic = list(essay_topic.doubts(read, parts, self._topics, self._norms))
        doubted = {doubt.span for doubt in off_topic}
        borrowed = (d for d in essay_hand.doubts(read, parts, self._norms) if d.span not in doubted)
        for doubt in (*off_topic, *borrowed):
            if not any(map(doubt.span.overlaps, on_ideas)):
                yield doubt
        yield from essay_order.doubts(parts, self._lexicon, self._norms)
        for doubt in self._loose.find(read) if self._loose else ():
            yield dataclasses.replace(doubt, weight=Weight.SLIGHT)
        yield from self._markup.find(read)
        for copy in repetition.copied_paragraphs(typed):
            yield Doubt(Reason.REPETITION, copy.span, Weight.SURE)


def _on_ideas(read: Analysis) -> list[Span]:
    """The passages that deal with an idea or a misconception, rightly or wrongly."""
    return [
        span
        for found in (*read.reading.ideas, *read.reading.misconceptions)
        if (span := found.span or found.contradicted or found.named or found.near)
    ]

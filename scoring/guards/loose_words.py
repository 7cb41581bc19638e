"""Finds keyword lists and jumbled words."""

import itertools
from collections.abc import Iterator, Sequence

import numpy as np
import regex

from scoring import calibration
from scoring.encoders.encoder import Encoded, Encoder
from scoring.grader import Doubt, Reason, Weight
from scoring.language.lexicon import Lexicon
from scoring.question import Question
from scoring.reading.analysis import Analysis
from scoring.reading.word_order import loose_word_odds
from scoring.text import Span, with_punctuation, word_spans, words
from scoring.vectors import Floats

MAX_ODDS = 5  # no one word decides
LOOSE = 7.0  # the summed log odds from which a stretch is loose
FIRM, SURE = 2, 4  # times that
LOOSE_IN_ESSAY = SURE * LOOSE  # a long text has more chances to reach a sum
# Added for a term of the rubric that follows another with no grammar between them.
TERM_ON_TERM = 4
MIN_WORDS = 3
# A text is a jumble as a whole if its mean odds are this high. Fewer words need higher ones.
JUMBLE_WORDS, JUMBLE_ODDS = (4, 7, 14), (5, 1.2, -0.3)
STRUNG_PHRASES = 3


class LooseWords:
    def __init__(
        self, question: Question, encoder: Encoder, lexicon: Lexicon, models: Sequence[Encoded]
    ) -> None:
        """`models` are the references or, with none, the ideas."""
        self._encoder, self._lexicon = encoder, lexicon
        self._has_ideas = bool(question.ideas)
        self._enough, self._allowance, self._jumbled = LOOSE, 0.0, -np.inf
        if question.kind == "essay":
            english, multilingual = calibration.LOOSE_ALLOWANCES
            self._enough, self._jumbled = LOOSE_IN_ESSAY, calibration.JUMBLED_ESSAY
            self._allowance = english if question.base_language == "en" else multilingual
        ideas = question.rubric_ideas
        phrases = [words(phrase) for idea in ideas for phrase in idea.key_phrases]
        self._phrases = {tuple(phrase) for phrase in phrases if len(phrase) > 1}
        texts = [*(idea.text for idea in ideas), *question.references]
        self._terms = set(lexicon.stems(itertools.chain(words(" ".join(texts)), *phrases)))
        self._pairs = {pair for text in texts for pair in itertools.pairwise(words(text))}
        # A list is fine where the teacher asks for one, or gives one as the answer.
        is_asked = lexicon.asks_for_a_list(question.prompt) or (
            question.kind != "essay" and lexicon.asks_for_an_order(question.prompt)
        )
        self._wanted = is_asked or (
            bool(models) and 2 * sum(map(self._is_a_list, models)) >= len(models)
        )

    def find(self, answer: Analysis) -> list[Doubt]:
        said, spans = words(answer.text), word_spans(answer.text)
        if self._wanted or len(said) < MIN_WORDS:
            return []
        odds = self._as_a_whole(self.odds(answer), said, self._allowance)
        found = [
            (Span(spans[first].start, spans[end - 1].end), total)
            for first, end in _stretches(odds)
            if end - first >= MIN_WORDS
            if (total := float(odds[first:end].sum())) >= self._enough
        ]
        times = sum(total for _, total in found) / self._enough
        weight = Weight.SURE if times >= SURE else Weight.FIRM if times >= FIRM else Weight.SLIGHT
        # Bare terms are unlikely to do where the teacher asks for statements.
        if (
            self._has_ideas
            and len(self._lexicon.stems(said)) == len(said)
            and odds.min() > 0
            and "\n" not in answer.text
        ):
            weight = Weight.SURE
        return [
            Doubt(Reason.LOOSE_WORDS, with_punctuation(answer.text, s), weight) for s, _ in found
        ]

    def least_allowance(self, essay: Analysis, allowances: Sequence[float]) -> float:
        """The first of the allowances with which nothing in the essay is loose, or the last."""
        said = words(essay.text)
        by_word = self.odds(essay)
        for allowance in allowances:
            odds = self._as_a_whole(by_word, said, allowance)
            if all(odds[first:end].sum() < self._enough for first, end in _stretches(odds)):
                break
        return allowance

    def _as_a_whole(self, by_word: Floats, said: Sequence[str], allowance: float) -> Floats:
        odds = by_word - allowance
        if by_word.mean() > max(np.interp(len(said), JUMBLE_WORDS, JUMBLE_ODDS), self._jumbled):
            odds = np.maximum(odds, 1)
        for first, end in self._strung(said):
            odds[first:end] = np.maximum(odds[first:end], LOOSE / MIN_WORDS)
        return odds

    def odds(self, answer: Analysis) -> Floats:
        """For each word, the log odds that it is loose."""
        said, spans = words(answer.text), word_spans(answer.text)
        odds = answer.loose_word_odds.copy()
        is_term = [bool(self._terms.intersection(self._lexicon.stems([word]))) for word in said]
        for at in range(1, len(said)):
            if is_term[at] and is_term[at - 1] and (said[at - 1], said[at]) not in self._pairs:
                between = answer.text[spans[at - 1].end : spans[at].start]
                odds[at - 1 : at + 1] += TERM_ON_TERM / 2 * set(between).isdisjoint(".-:()=")
        # Four terms with only `and` between them are a list too.
        kinds = "".join(
            "t" if term else "&" if word in self._lexicon.joins else "-"
            for word, term in zip(said, is_term, strict=True)
        )
        for chain in regex.finditer(r"t{1,3}(?:&t{1,3}){3,}", kinds):
            odds[chain.start() : chain.end()] = np.maximum(odds[chain.start() : chain.end()], 1.5)
        # The probe has seen no sums.
        odds[[word.isdecimal() for word in said]] = -MAX_ODDS / 2
        return np.clip(odds, -MAX_ODDS, MAX_ODDS)

    def _is_a_list(self, model: Encoded) -> bool:
        said = words(model.text)
        if len(self._lexicon.stems(said)) > 0.85 * len(said):
            return True
        return bool(loose_word_odds(model, self._encoder).mean() > 0)

    def _strung(self, said: Sequence[str]) -> Iterator[tuple[int, int]]:
        """Key phrases one after another, which can pass for grammar."""
        sizes = sorted({len(phrase) for phrase in self._phrases}, reverse=True)
        first = at = count = 0
        while sizes and at <= len(said):
            size = next((n for n in sizes if tuple(said[at : at + n]) in self._phrases), 0)
            if not size:
                if count >= STRUNG_PHRASES:
                    yield first, min(at, len(said))
                first, count = at + 1, -1
            at, count = at + (size or 1), count + 1


def _stretches(odds: Floats) -> Iterator[tuple[int, int]]:
    """The runs with the highest sums, by Kadane's algorithm, each ended once it has lost much."""
    first, end, total, best = 0, 0, 0.0, 0.0
    for at, value in enumerate([*odds.tolist(), -np.inf]):
        total += value
        if total > best:
            best, end = total, at + 1
        if total <= max(0, best - 3 * MAX_ODDS):
            if best > 0:
                yield first, end
            first, total, best = at + 1, 0.0, 0.0

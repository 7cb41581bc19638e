"""Cleans answers and reads them into analyses. Each text is encoded once."""

import contextlib
import functools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import HashingVectorizer

from scoring.encoders.encoder import Encoded, load_encoder
from scoring.grader import Answer
from scoring.question import Question
from scoring.reading.analysis import HASHES, Analysis
from scoring.reading.cache import ReadingCache
from scoring.reading.cleaning import Cleaned, Cleaner
from scoring.reading.copying import blank_out, given_runs
from scoring.reading.findings import Claim, Finding, Plan
from scoring.reading.opinions import Opinion
from scoring.reading.overruling import still_in
from scoring.reading.paragraphs import paragraphs, part_vectors, style
from scoring.reading.repetition import essay_repeats, repeats
from scoring.reading.rubric import Reading, RubricReader
from scoring.reading.word_order import loose_word_odds
from scoring.reading.writing import UNREAD, Writing, read_writing
from scoring.text import (
    Span,
    blanked,
    caseless_sentences,
    check_length,
    cut_out,
    fold,
    paragraph_spans,
    words,
)
from scoring.vectors import Floats

CHUNK = 32  # answers whose token vectors are in memory at once
CHUNK_CHARACTERS = 60_000  # or fewer, once they are this long together

# Stored versions depend on these: changing one needs a new format in `scoring.storage`.
DIRECTIONS = 512
_CHARACTERS = HashingVectorizer(
    analyzer="char_wb", ngram_range=(2, 5), n_features=HASHES, alternate_sign=False
)
_WORDS = HashingVectorizer(
    tokenizer=words, token_pattern=None, ngram_range=(1, 2), n_features=HASHES, alternate_sign=False
)


@dataclass(frozen=True)
class Prepared:
    submitted: str
    cleaned: Cleaned
    unpasted: str  # the cleaned text, with what was pasted from the prompt or a hint blanked out
    opinion: Opinion | None = None  # a language model's, with its spans in the cleaned text


class Analyst:
    """Reads answers to one question. Only benchmarks turn `guarded` off."""

    def __init__(
        self, question: Question, encoder_name: str, cache: ReadingCache, guarded: bool
    ) -> None:
        self._question, self._guarded, self._cache = question, guarded, cache
        self._encoder = load_encoder(encoder_name)
        self._cleaner = Cleaner(question)
        self.reader = RubricReader(question, self._encoder)
        self.prompt_runs = given_runs(question, [question.prompt])
        self._given = self.prompt_runs | given_runs(question, question.written_hints)

    @classmethod
    def cached(
        cls, question: Question, encoder_name: str, cache: ReadingCache, guarded: bool = True
    ) -> "Analyst":
        """A rubric is encoded once too."""
        key = (question, encoder_name, guarded)
        if key not in cache.analysts:
            cache.analysts[key] = cls(question, encoder_name, cache, guarded)
        analyst: Analyst = cache.analysts[key]
        return analyst

    def analyse(self, answers: Sequence[Answer]) -> list[Analysis]:
        return self.analyse_prepared(self.with_opinions([*map(self.prepare, answers)]))

    def with_opinions(self, answers: Sequence[Prepared]) -> list[Prepared]:
        """Where the question's judge is a language model, and that has given one."""
        opinions = self._cache.opinions.of(self._question, [a.submitted for a in answers])
        return [
            replace(answer, opinion=opinion.moved(answer.cleaned.place))
            if (opinion := opinions.get(answer.submitted)) and any(opinion.verdicts)
            else answer
            for answer in answers
        ]

    def prepare(self, answer: Answer) -> Prepared:
        """Raises `InputError` if the answer is too long."""
        check_length(answer.text)
        cleaned = self._cleaner.clean(answer.text)
        given = self._given | given_runs(self._question, answer.hints_shown)
        return Prepared(answer.text, cleaned, blank_out(cleaned.text, given))

    def analyse_prepared(self, answers: Sequence[Prepared]) -> list[Analysis]:
        texts = [self._unrepeated(answer.unpasted) for answer in answers]
        keys = [
            (self, text, answer.opinion and still_in(answer.opinion, answer.cleaned.text, text))
            for answer, text in zip(answers, texts, strict=True)
        ]
        cached = self._cache.analyses
        known = {key: cached[key] for key in keys if key in cached}
        new: dict[str, list[Opinion | None]] = {}
        for _, text, opinion in dict.fromkeys(key for key in keys if key not in known):
            new.setdefault(text, []).append(opinion)
        for chunk in _chunks(list(new)):
            sources = {
                a.submitted: text for a, text in zip(answers, texts, strict=True) if text in chunk
            }
            for opinion, analysis in self._analyse(chunk, sources, new):
                key = (self, analysis.text, opinion)
                known[key] = cached[key] = analysis
        return [known[key] for key in keys]

    def _analyse(
        self,
        texts: Sequence[str],
        sources: Mapping[str, str],
        opinions: Mapping[str, Sequence[Opinion | None]],
    ) -> Iterator[tuple[Opinion | None, Analysis]]:
        """`sources` says which of the texts each submitted answer became."""
        encoded = self._encode(texts)
        sentences = [caseless_sentences(text, self._question.base_language) for text in texts]
        finder = self.reader.finder
        found = self._findings(texts, [*map(finder.plan, encoded, sentences)], sources)
        alone = self._findings(
            texts, [*map(finder.second_look, encoded, sentences, found)], sources
        )
        folded = [fold(text) for text in texts]
        grams = [hasher.transform(folded) for hasher in (_CHARACTERS, _WORDS)]
        written = [UNREAD] * len(texts)
        if self._question.kind == "essay":
            written = read_writing(texts, self._question.base_language, self._cache.writing)
        for row, (answer, spans) in enumerate(zip(encoded, sentences, strict=True)):
            hashes = [kind[[row]].indices for kind in grams]
            for opinion in opinions[texts[row]]:
                reading = self.reader.read(answer, spans, found[row], alone[row], opinion)
                yield opinion, self._analysis(answer, spans, reading, hashes, written[row])

    def _findings(
        self, texts: Sequence[str], plans: Sequence[Plan], sources: Mapping[str, str]
    ) -> list[dict[Claim, Finding]]:
        """There is a plan for each text. The store gives what it has, and keeps what is new."""
        store = self._cache.store if any(plan.queries for plan in plans) else None
        stored = {} if store is None else store.load(self._question, sources)
        judged = self.reader.finder.judge(plans, stored)
        if store is not None:
            by_text = dict(zip(texts, plans, strict=True))
            new = {
                submitted: {key: judged[key] for key in by_text[text].queries if key not in stored}
                for submitted, text in sources.items()
            }
            store.save(self._question, new)
        return [plan.findings(judged) for plan in plans]

    def _unrepeated(self, text: str) -> str:
        if not self._guarded:
            return text
        spans = caseless_sentences(text, self._question.base_language)
        if self._question.kind == "essay":
            return cut_out(text, essay_repeats(text, spans)).rstrip()
        return blanked(text, repeats(text, spans)).rstrip()

    def _encode(self, texts: Sequence[str]) -> list[Encoded]:
        """Paragraphs are read apart, so that a stray one takes no colour from its essay."""
        if self._question.kind != "essay":
            return self._encoder.encode(texts)
        spans = [paragraph_spans(text) or [Span(0, 0)] for text in texts]
        name, cached = self._encoder.name, self._cache.paragraphs
        wanted = dict.fromkeys(
            span.of(text) for text, places in zip(texts, spans, strict=True) for span in places
        )
        known = {part: cached[name, part] for part in wanted if (name, part) in cached}
        for encoded in self._encoder.encode([part for part in wanted if part not in known]):
            known[encoded.text] = encoded
            with contextlib.suppress(ValueError):  # larger than the whole cache
                cached[name, encoded.text] = encoded
        return [
            Encoded.joined(
                text, [known[span.of(text)] for span in places], [span.start for span in places]
            )
            for text, places in zip(texts, spans, strict=True)
        ]

    def _analysis(
        self,
        answer: Encoded,
        spans: Sequence[Span],
        reading: Reading,
        grams: Sequence[NDArray[np.integer]],
        writing: Writing,
    ) -> Analysis:
        is_essay, prompt = self._question.kind == "essay", self.reader.prompt
        places = paragraph_spans(answer.text)
        parts = paragraphs(answer, places, prompt)
        # Line breaks in a short answer are only spacing.
        styled = parts if is_essay else paragraphs(answer, [Span(0, len(answer.text))], prompt)
        return Analysis(
            question=self._question,
            text=answer.text,
            reading=reading,
            paragraphs=parts,
            vector=answer.vector,
            peaks=(answer.tokens @ _directions(len(answer.vector))).max(axis=0, initial=0),
            style=style(answer, styled, max(len(spans), 1)),
            writing=writing,
            length=float(np.log1p(len(words(answer.text)))),
            character_grams=grams[0],
            word_grams=grams[1],
            sentences=tuple(spans),
            paragraph_vectors=part_vectors(answer, places if is_essay else []),
            prompt_vector=prompt.vector,
            loose_word_odds=loose_word_odds(answer, self._encoder),
        )


def _chunks(texts: Sequence[str]) -> Iterator[list[str]]:
    chunk: list[str] = []
    for text in texts:
        chunk.append(text)
        if len(chunk) == CHUNK or sum(map(len, chunk)) > CHUNK_CHARACTERS:
            yield chunk
            chunk = []
    if chunk:
        yield chunk


@functools.cache
def _directions(size: int) -> Floats:
    # NumPy keeps the legacy generator's stream the same from release to release.
    return np.random.RandomState(0).standard_normal((size, DIRECTIONS)).astype(np.float32)

"""All that is read from an answer before any mark is consulted. Each text is encoded once."""

import contextlib
import functools
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cachetools
import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import HashingVectorizer

from scoring.encoders.encoder import Encoded, load_encoder
from scoring.grader import Answer, Doubt, Paragraph
from scoring.guards.loose_words import LooseWords
from scoring.language.lexicon import lexicon_for
from scoring.question import Question
from scoring.reading.copying import blank_out, given_runs
from scoring.reading.paragraphs import paragraphs, part_vectors, style
from scoring.reading.repetition import repeats
from scoring.reading.rubric import Reading, RubricReader
from scoring.text import (
    Span,
    blanked,
    caseless_sentences,
    check_length,
    fold,
    paragraph_spans,
    words,
)
from scoring.vectors import Floats

CHUNK = 64  # answers whose token vectors are in memory at once
CHUNK_CHARACTERS = 60_000  # or fewer, once they are this long together
CACHE_BYTES = 300_000_000
PARAGRAPH_CACHE_BYTES = 80_000_000

# Stored versions depend on these: changing one needs a new format in `scoring.storage`.
HASHES = 2**20
DIRECTIONS = 512
_CHARACTERS = HashingVectorizer(
    analyzer="char_wb", ngram_range=(2, 5), n_features=HASHES, alternate_sign=False
)
_WORDS = HashingVectorizer(
    tokenizer=words, token_pattern=None, ngram_range=(1, 2), n_features=HASHES, alternate_sign=False
)


@dataclass(frozen=True)
class Analysis:
    question: Question
    text: str  # with what was pasted from the prompt or a hint, or said twice, blanked out
    reading: Reading
    paragraphs: tuple[Paragraph, ...]
    vector: Floats
    peaks: Floats  # how far any one token reaches in each of some fixed directions
    style: Floats
    length: float  # the logarithm of the count of words
    character_grams: NDArray[np.integer]  # hashes, as are the next
    word_grams: NDArray[np.integer]
    sentences: tuple[Span, ...]
    paragraph_vectors: Floats  # of an essay
    prompt_vector: Floats
    loose: tuple[Doubt, ...]

    @property
    def key(self) -> int:
        """Names the answer among a version's marks, without holding its text."""
        return prompt_key(self.question) << 31 | zlib.crc32(fold(self.text).encode()) >> 1


def prompt_key(question: Question) -> int:
    return zlib.crc32(question.id.encode())


_cache: cachetools.LRUCache[tuple["Analyst", str], Analysis] = cachetools.LRUCache(
    CACHE_BYTES,
    getsizeof=lambda analysis: 8000 + 12 * len(analysis.text) + analysis.paragraph_vectors.nbytes,
)


# Most of a revised essay's paragraphs have been read before.
_paragraphs: cachetools.LRUCache[tuple[str, str], Encoded] = cachetools.LRUCache(
    PARAGRAPH_CACHE_BYTES, getsizeof=lambda part: part.tokens.nbytes + part.inner.nbytes + 2000
)


class Analyst:
    def __init__(self, question: Question, encoder_name: str, guarded: bool = True) -> None:
        self._question, self._guarded = question, guarded
        self._encoder = load_encoder(encoder_name)
        lexicon = lexicon_for(question.base_language) if guarded else None
        self.reader = RubricReader(question, self._encoder, lexicon)
        self.prompt_runs = given_runs(question, [question.prompt])
        self._given = self.prompt_runs | given_runs(question, question.written_hints)
        self._loose = LooseWords(question, self._encoder, lexicon) if lexicon else None

    def analyse(self, answers: Sequence[Answer]) -> list[Analysis]:
        return self.analyse_unpasted([self.unpasted(answer) for answer in answers])

    def analyse_unpasted(self, typed: Sequence[str]) -> list[Analysis]:
        texts = [self._unrepeated(text) for text in typed]
        known = {text: _cache[self, text] for text in texts if (self, text) in _cache}
        new = [text for text in dict.fromkeys(texts) if text not in known]
        for chunk in _chunks(new):
            folded = [fold(text) for text in chunk]
            grams = [hasher.transform(folded) for hasher in (_CHARACTERS, _WORDS)]
            for row, encoded in enumerate(self._encode(chunk)):
                own = [g.indices[g.indptr[row] : g.indptr[row + 1]].copy() for g in grams]
                known[encoded.text] = _cache[self, encoded.text] = self._analysis(encoded, own)
        return [known[text] for text in texts]

    def unpasted(self, answer: Answer) -> str:
        check_length(answer.text)
        shown = given_runs(self._question, answer.hints_shown)
        return blank_out(answer.text, self._given | shown)

    def _unrepeated(self, text: str) -> str:
        if not self._guarded:
            return text
        spans = caseless_sentences(text, self._question.base_language)
        return blanked(text, repeats(text, spans)).rstrip()

    def _encode(self, texts: Sequence[str]) -> list[Encoded]:
        """Paragraphs are read apart, so that a stray one takes no colour from its essay."""
        if self._question.kind != "essay":
            return self._encoder.encode(texts)
        spans = [paragraph_spans(text) or [Span(0, 0)] for text in texts]
        name = self._encoder.name
        wanted = dict.fromkeys(
            s.of(text) for text, own in zip(texts, spans, strict=True) for s in own
        )
        known = {part: _paragraphs[name, part] for part in wanted if (name, part) in _paragraphs}
        for encoded in self._encoder.encode([part for part in wanted if part not in known]):
            known[encoded.text] = encoded
            with contextlib.suppress(ValueError):  # larger than the whole cache
                _paragraphs[name, encoded.text] = encoded
        return [
            Encoded.joined(text, [known[s.of(text)] for s in own], [s.start for s in own])
            for text, own in zip(texts, spans, strict=True)
        ]

    def _analysis(self, answer: Encoded, grams: Sequence[NDArray[np.integer]]) -> Analysis:
        spans = caseless_sentences(answer.text, self._question.base_language)
        is_essay, prompt = self._question.kind == "essay", self.reader.prompt
        places = paragraph_spans(answer.text)
        parts = paragraphs(answer, places, prompt)
        # Line breaks in a short answer are only spacing.
        styled = parts if is_essay else paragraphs(answer, [Span(0, len(answer.text))], prompt)
        return Analysis(
            question=self._question,
            text=answer.text,
            reading=self.reader.read(answer, spans),
            paragraphs=parts,
            vector=answer.vector,
            peaks=(answer.tokens @ _directions(len(answer.vector))).max(axis=0, initial=0),
            style=style(answer, styled, max(len(spans), 1)),
            length=float(np.log1p(len(words(answer.text)))),
            character_grams=grams[0],
            word_grams=grams[1],
            sentences=tuple(spans),
            paragraph_vectors=part_vectors(answer, places if is_essay else []),
            prompt_vector=prompt.vector,
            loose=tuple(self._loose.find(answer)) if self._loose else (),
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


def analyst_for(question: Question, encoder_name: str, guarded: bool = True) -> Analyst:
    """A rubric is encoded once too."""
    return _analyst(question, encoder_name, guarded)


_analyst = functools.lru_cache(maxsize=256)(Analyst)


def forget() -> None:
    _cache.clear()
    _paragraphs.clear()
    _analyst.cache_clear()


@functools.cache
def _directions(size: int) -> Floats:
    # NumPy keeps the legacy generator's stream the same from release to release.
    return np.random.RandomState(0).standard_normal((size, DIRECTIONS)).astype(np.float32)

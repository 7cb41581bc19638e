"""All that is read from an answer before any mark is consulted. Each text is encoded once."""

import functools
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import cachetools
import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import HashingVectorizer

from scoring.copying import blank_out, given_runs
from scoring.encoder import Encoded, load_encoder
from scoring.grader import Answer, Paragraph
from scoring.paragraphs import paragraphs, style
from scoring.question import Question
from scoring.rubric import Reading, RubricReader
from scoring.text import check_length, fold, sentences, words
from scoring.vectors import Floats

CHUNK = 64  # answers whose token vectors are in memory at once
CACHE_BYTES = 300_000_000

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
    text: str  # with what was pasted from the prompt or a hint blanked out
    reading: Reading
    paragraphs: tuple[Paragraph, ...]
    vector: Floats
    peaks: Floats  # how far any one token reaches in each of some fixed directions
    style: Floats
    length: float  # the logarithm of the count of words
    character_grams: NDArray[np.integer]  # hashes, as are the next
    word_grams: NDArray[np.integer]

    @property
    def key(self) -> int:
        """Names the answer among a version's marks, without holding its text."""
        return prompt_key(self.question) << 31 | zlib.crc32(fold(self.text).encode()) >> 1


def prompt_key(question: Question) -> int:
    return zlib.crc32(question.id.encode())


_cache: cachetools.LRUCache[tuple["Analyst", str], Analysis] = cachetools.LRUCache(
    CACHE_BYTES, getsizeof=lambda analysis: 8000 + 12 * len(analysis.text)
)


class Analyst:
    def __init__(self, question: Question, encoder_name: str) -> None:
        self._question = question
        self._encoder = load_encoder(encoder_name)
        self._reader = RubricReader(question, self._encoder)
        self.prompt_runs = given_runs(question, [question.prompt])
        self._given = self.prompt_runs | given_runs(question, question.written_hints)

    def analyse(self, answers: Sequence[Answer]) -> list[Analysis]:
        texts = []
        for answer in answers:
            check_length(answer.text)
            shown = given_runs(self._question, answer.hints_shown)
            texts.append(blank_out(answer.text, self._given | shown))
        known = {text: _cache[self, text] for text in texts if (self, text) in _cache}
        new = [text for text in dict.fromkeys(texts) if text not in known]
        for start in range(0, len(new), CHUNK):
            chunk = new[start : start + CHUNK]
            folded = [fold(text) for text in chunk]
            grams = [hasher.transform(folded) for hasher in (_CHARACTERS, _WORDS)]
            for row, encoded in enumerate(self._encoder.encode(chunk)):
                own = [g.indices[g.indptr[row] : g.indptr[row + 1]].copy() for g in grams]
                known[encoded.text] = _cache[self, encoded.text] = self._analysis(encoded, own)
        return [known[text] for text in texts]

    def _analysis(self, answer: Encoded, grams: Sequence[NDArray[np.integer]]) -> Analysis:
        spans = sentences(answer.text, self._question.base_language)
        parts = paragraphs(answer, self._reader.prompt)
        return Analysis(
            question=self._question,
            text=answer.text,
            reading=self._reader.read(answer, spans),
            paragraphs=parts,
            vector=answer.vector,
            peaks=(answer.tokens @ _directions(len(answer.vector))).max(axis=0, initial=0),
            style=style(answer, parts, max(len(spans), 1)),
            length=float(np.log1p(len(words(answer.text)))),
            character_grams=grams[0],
            word_grams=grams[1],
        )


@functools.lru_cache(maxsize=256)
def analyst_for(question: Question, encoder_name: str) -> Analyst:
    """A rubric is encoded once too."""
    return Analyst(question, encoder_name)


def forget() -> None:
    _cache.clear()
    analyst_for.cache_clear()


@functools.cache
def _directions(size: int) -> Floats:
    # NumPy keeps the legacy generator's stream the same from release to release.
    return np.random.RandomState(0).standard_normal((size, DIRECTIONS)).astype(np.float32)

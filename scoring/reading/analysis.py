"""All that is read from an answer before any mark is consulted."""

import zlib
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from scoring.grader import Paragraph
from scoring.question import Question
from scoring.reading.rubric import Reading
from scoring.reading.writing import Writing
from scoring.text import Span, fold
from scoring.vectors import Floats

HASHES = 2**20  # stored versions depend on it: changing it needs a new format in `scoring.storage`


@dataclass(frozen=True)
class Analysis:
    question: Question
    text: str  # with what was pasted from the prompt or a hint, or said twice, blanked out
    reading: Reading
    paragraphs: tuple[Paragraph, ...]
    vector: Floats
    peaks: Floats  # how far any one token reaches in each of some fixed directions
    style: Floats
    writing: Writing  # of an essay
    length: float  # the logarithm of the count of words
    character_grams: NDArray[np.integer]  # hashes, as are the next
    word_grams: NDArray[np.integer]
    sentences: tuple[Span, ...]
    paragraph_vectors: Floats  # of an essay
    prompt_vector: Floats
    loose_word_odds: Floats  # for each word, the log odds that it is part of a list or a jumble

    @property
    def key(self) -> int:
        """Names the answer among a version's marks, without holding its text."""
        return prompt_key(self.question) << 31 | zlib.crc32(fold(self.text).encode()) >> 1


def prompt_key(question: Question) -> int:
    return zlib.crc32(question.id.encode())

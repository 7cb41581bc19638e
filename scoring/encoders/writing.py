"""How a text is written, as the inner layers of a frozen DeBERTa see it.

The sentence encoders are trained to give a clumsy sentence and a polished one the same vector.
DeBERTa was first trained to spot words that do not belong, and its states still show them.
"""

import functools
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from scoring.encoders.encoder import cores, session_for
from scoring.encoders.pretrained import WritingModel, fetch, runnable_writing
from scoring.encoders.vocabulary import load_vocabulary
from scoring.vectors import Floats

WINDOW = 384  # tokens per pass


class WritingEncoder:
    """It keeps capitals and punctuation, and knows nothing of the judge's adapter."""

    def __init__(self, model: WritingModel) -> None:
        self._vocabulary = load_vocabulary(fetch(model.name))
        self._session = session_for(runnable_writing(model))
        self._threads = ThreadPoolExecutor(cores())

    def encode(self, texts: Sequence[str]) -> list[Floats]:
        """For each text, the mean state of its tokens in each of the layers, side by side."""
        tokens = [self._vocabulary.cut(text).ids for text in texts]
        # Equal windows that each fit the model, so that no text is cut off.
        started = [
            self._threads.map(self._sums, np.array_split(ids, max(1, -(-len(ids) // WINDOW))))
            for ids in tokens
        ]
        return [
            np.sum(list(sums), axis=0) / max(len(ids), 1)
            for ids, sums in zip(tokens, started, strict=True)
        ]

    def _sums(self, window: NDArray[np.integer]) -> Floats:
        vocabulary = self._vocabulary
        embeddings = vocabulary.embeddings([vocabulary.start, *window.tolist(), vocabulary.end])
        (states,) = self._session.run(None, {"embeddings": embeddings})
        return states[:, 1:-1].sum(axis=1).ravel()


@functools.cache
def load_writing_encoder(model: WritingModel) -> WritingEncoder:
    """Each model loads once per process, and only when there is an essay to read."""
    return WritingEncoder(model)

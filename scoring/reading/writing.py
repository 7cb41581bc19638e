"""How an essay is written, as one vector.

Each paragraph is read on its own, so an essay that is revised or edited by an audit costs only
its new paragraphs.
"""

import hashlib
from collections.abc import Sequence
from typing import Protocol

import numpy as np

from scoring.encoders.pretrained import WritingModel, writing_model
from scoring.encoders.writing import load_writing_encoder
from scoring.text import paragraph_spans
from scoring.vectors import Floats

UNREAD: Floats = np.zeros(0, np.float32)  # for a short answer, or an essay with no words


class WritingStore(Protocol):
    """The states of paragraphs that have been read, by `key_of`."""

    def get(self, key: bytes, /) -> Floats | None: ...
    def __setitem__(self, key: bytes, states: Floats, /) -> None: ...


def writing_vectors(essays: Sequence[str], language: str, store: WritingStore) -> list[Floats]:
    model, paragraphs = writing_model(language), [_paragraphs(essay) for essay in essays]
    keys = {text: key_of(model, text) for texts in paragraphs for text in texts}
    known = {text: states for text, key in keys.items() if (states := store.get(key)) is not None}
    if new := [text for text in keys if text not in known]:
        for text, states in zip(new, load_writing_encoder(model).encode(new), strict=True):
            known[text] = store[keys[text]] = states
    return [
        _pooled([known[text] for text in texts], [len(text) for text in texts])
        for texts in paragraphs
    ]


def key_of(model: WritingModel, paragraph: str) -> bytes:
    return hashlib.sha256(f"{model.name} {model.revision} {paragraph}".encode()).digest()[:16]


def _paragraphs(essay: str) -> list[str]:
    """With single spaces, since what was blanked out leaves a run of them."""
    return [" ".join(span.of(essay).split()) for span in paragraph_spans(essay)]


def _pooled(states: Sequence[Floats], lengths: Sequence[int]) -> Floats:
    if not states:
        return UNREAD
    return np.average(states, axis=0, weights=lengths).astype(np.float32)

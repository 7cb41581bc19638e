"""How an essay is written, as a vector for each paragraph.

Each paragraph is read on its own, so an essay that is revised or edited by an audit costs only
its new paragraphs.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from scoring.encoders.pretrained import WritingModel, writing_model
from scoring.encoders.writing import load_writing_encoder
from scoring.text import paragraph_spans
from scoring.vectors import Floats


@dataclass(frozen=True)
class Writing:
    states: Floats  # a row for each paragraph
    sizes: Floats  # the paragraphs' characters

    def mean(self, paragraphs: slice = slice(None)) -> Floats:
        sizes = self.sizes[paragraphs]
        return (sizes / sizes.sum()).astype(np.float32) @ self.states[paragraphs]


# For a short answer, or an essay with no words.
UNREAD = Writing(np.zeros((0, 0), np.float32), np.zeros(0))


class WritingStore(Protocol):
    """The states of paragraphs that have been read, by `key_of`."""

    def get(self, key: bytes, /) -> Floats | None: ...
    def __setitem__(self, key: bytes, states: Floats, /) -> None: ...


def read_writing(essays: Sequence[str], language: str, store: WritingStore) -> list[Writing]:
    model, paragraphs = writing_model(language), [_paragraphs(essay) for essay in essays]
    keys = {text: key_of(model, text) for texts in paragraphs for text in texts}
    known = {text: states for text, key in keys.items() if (states := store.get(key)) is not None}
    if new := [text for text in keys if text not in known]:
        for text, states in zip(new, load_writing_encoder(model).encode(new), strict=True):
            known[text] = store[keys[text]] = states
    return [
        Writing(np.array([known[text] for text in texts], np.float32), np.array([*map(len, texts)]))
        if texts
        else UNREAD
        for texts in paragraphs
    ]


def key_of(model: WritingModel, paragraph: str) -> bytes:
    return hashlib.sha256(f"{model.name} {model.revision} {paragraph}".encode()).digest()[:16]


def _paragraphs(essay: str) -> list[str]:
    """With single spaces, since what was blanked out leaves a run of them."""
    return [" ".join(span.of(essay).split()) for span in paragraph_spans(essay)]

"""Contextual token vectors from a frozen BERT-family model, run by ONNX Runtime."""

import functools
import os
from bisect import bisect_right
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from scoring.encoders.pretrained import fetch, runnable
from scoring.errors import ModelError
from scoring.text import Span, lowered
from scoring.vectors import Floats, unit

WINDOW = 254  # tokens per pass; both default models were trained on no more than 256
MAX_THREADS = 8
# English models know 30,000 to 50,000 tokens, and multilingual ones 105,000 to 250,000.
MULTILINGUAL_TOKENS = 100_000


@dataclass(frozen=True)
class Encoded:
    """One text, read whole."""

    text: str
    tokens: Floats  # a unit vector per token, punctuation left out
    offsets: NDArray[np.integer]  # where each of those tokens starts and ends in `text`
    vector: Floats  # the unit mean of all tokens
    inner: Floats  # for each of `tokens`, the states of three middle layers, side by side

    def within(self, span: Span) -> slice:
        """Which tokens end inside the span."""
        return slice(bisect_right(self._ends, span.start), bisect_right(self._ends, span.end))

    @functools.cached_property
    def _ends(self) -> list[int]:
        return self.offsets[:, 1].tolist()

    def part(self, span: Span) -> "Encoded":
        """It keeps the whole text's `vector`."""
        kept = self.within(span)
        offsets = self.offsets[kept] - span.start
        return Encoded(
            span.of(self.text), self.tokens[kept], offsets, self.vector, self.inner[kept]
        )

    @classmethod
    def joined(cls, text: str, parts: Sequence["Encoded"], starts: Sequence[int]) -> "Encoded":
        """A text whose parts, which begin at `starts`, were each read on their own."""
        return cls(
            text=text,
            tokens=np.concatenate([part.tokens for part in parts]),
            offsets=np.concatenate([p.offsets + at for p, at in zip(parts, starts, strict=True)]),
            vector=unit(np.sum([part.vector * len(part.tokens) for part in parts], axis=0)),
            inner=np.concatenate([part.inner for part in parts]),
        )


class Encoder:
    """Each window is a pass of its own, and the cores run passes side by side.

    Eight-bit arithmetic is scaled to all that a pass holds, so a batch would let one answer move
    another's vectors. It is faster this way too: nothing is padded, and no core waits for another.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self._tokenizer = Tokenizer.from_file(str(fetch(name) / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True  # a typed `[SEP]` is only text
        self._first, self._last = self._tokenizer.encode("").ids
        self.is_multilingual = self._tokenizer.get_vocab_size(False) >= MULTILINGUAL_TOKENS
        self._session = session_for(runnable(name))
        self._threads = ThreadPoolExecutor(cores())

    def encode(self, texts: Sequence[str]) -> list[Encoded]:
        cut = [self._tokenizer.encode(lowered(text), add_special_tokens=False) for text in texts]
        # Equal windows that each fit the model, so that no text is cut off.
        started = [
            self._threads.map(
                self._run, np.array_split(tokenized.ids, max(1, -(-len(tokenized) // WINDOW)))
            )
            for tokenized in cut
        ]
        encoded = []
        for text, tokenized, windows in zip(texts, cut, started, strict=True):
            (passes, inner), offsets = zip(*windows, strict=True), tokenized.offsets
            worded = np.array([any(map(str.isalnum, text[a:b])) for a, b in offsets], dtype=bool)
            encoded.append(
                Encoded(
                    text=text,
                    tokens=unit(np.concatenate([state[1:-1] for state in passes])[worded]),
                    offsets=np.array(offsets, dtype=int).reshape(-1, 2)[worded],
                    vector=unit(np.concatenate(passes).mean(axis=0)),
                    inner=np.concatenate([state[1:-1] for state in inner])[worded],
                )
            )
        return encoded

    def _run(self, window: NDArray[np.integer]) -> tuple[Floats, Floats]:
        ids = np.array([[self._first, *window, self._last]], dtype=np.int64)
        states, inner = self._session.run(None, {"ids": ids})
        return states[0], inner[0]


def session_for(model: Path) -> onnxruntime.InferenceSession:
    """Each pass has one thread, and the cores run passes side by side."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    try:
        return onnxruntime.InferenceSession(model, options)
    except Exception as error:  # its errors share no narrower base
        raise ModelError(
            f"the converted model {model} does not load ({type(error).__name__}). Delete that "
            "file, and it is made again"
        ) from error


def cores() -> int:
    """OpenMP's variable may hold a list, whose first number counts. A bad value is ignored."""
    asked = os.environ.get("OMP_NUM_THREADS", "").partition(",")[0].strip()
    return (int(asked) if asked.isdecimal() else 0) or min(os.cpu_count() or 1, MAX_THREADS)


@functools.cache
def load_encoder(name: str) -> Encoder:
    """Each model loads once per process."""
    return Encoder(name)

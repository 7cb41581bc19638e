"""Contextual token vectors from a frozen BERT-family model."""

import functools
import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
import transformers
from numpy.typing import NDArray

from scoring.pretrained import fetch
from scoring.text import Span, plain
from scoring.vectors import Floats, unit

WINDOW = 254  # tokens per pass; both default models were trained on no more than 256
BATCH_TOKENS = 1024
# Padding depends on a text's own length, never on its neighbours': matrix kernels round
# differently for different shapes, and a result must not depend on its batch.
PAD_MULTIPLE = 8


@dataclass(frozen=True)
class Encoded:
    """One text, read whole."""

    text: str
    tokens: Floats  # a unit vector per token, punctuation left out
    offsets: NDArray[np.integer]  # where each of those tokens starts and ends in `text`
    vector: Floats  # the unit mean of all tokens

    def within(self, span: Span) -> NDArray[np.bool]:
        """Which tokens end inside the span."""
        return (span.start < self.offsets[:, 1]) & (self.offsets[:, 1] <= span.end)

    def without(self, spans: Sequence[Span]) -> "Encoded":
        kept = np.ones(len(self.tokens), dtype=bool)
        for span in spans:
            kept &= ~self.within(span)
        return Encoded(self.text, self.tokens[kept], self.offsets[kept], self.vector)


class Encoder:
    def __init__(self, name: str) -> None:
        self.name = name
        folder = fetch(name)
        transformers.logging.disable_progress_bar()
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        self._model = transformers.AutoModel.from_pretrained(folder).eval()

    def encode(self, texts: Sequence[str]) -> list[Encoded]:
        if not texts:
            return []
        cut = self._tokenizer(
            [plain(text) for text in texts],
            add_special_tokens=False,
            return_offsets_mapping=True,
            split_special_tokens=True,
            verbose=False,
        )
        windows = [self._windows(ids) for ids in cut["input_ids"]]
        states = iter(self._run([window for parts in windows for window in parts]))
        encoded = []
        for text, parts, offsets in zip(texts, windows, cut["offset_mapping"], strict=True):
            passes = [next(states) for _ in parts]
            worded = np.array([any(map(str.isalnum, text[a:b])) for a, b in offsets], dtype=bool)
            encoded.append(
                Encoded(
                    text=text,
                    tokens=unit(np.concatenate([state[1:-1] for state in passes])[worded]),
                    offsets=np.array(offsets, dtype=int).reshape(-1, 2)[worded],
                    vector=unit(np.concatenate(passes).mean(axis=0)),
                )
            )
        return encoded

    def _windows(self, ids: list[int]) -> list[list[int]]:
        """Equal parts that each fit the model, so that no text is cut off."""
        parts = np.array_split(np.array(ids, dtype=int), max(1, -(-len(ids) // WINDOW)))
        first, last = self._tokenizer.cls_token_id, self._tokenizer.sep_token_id
        return [[first, *part.tolist(), last] for part in parts]

    @torch.inference_mode()
    def _run(self, windows: list[list[int]]) -> list[Floats]:
        def width(index: int) -> int:
            return -(-len(windows[index]) // PAD_MULTIPLE) * PAD_MULTIPLE

        states: dict[int, Floats] = {}
        for size, group in itertools.groupby(sorted(range(len(windows)), key=width), key=width):
            while batch := list(itertools.islice(group, max(1, BATCH_TOKENS // size))):
                ids = torch.full((len(batch), size), self._tokenizer.pad_token_id)
                mask = torch.zeros_like(ids)
                for row, index in enumerate(batch):
                    ids[row, : len(windows[index])] = torch.tensor(windows[index])
                    mask[row, : len(windows[index])] = 1
                hidden = self._model(input_ids=ids, attention_mask=mask).last_hidden_state.numpy()
                for row, index in enumerate(batch):
                    states[index] = hidden[row, : len(windows[index])]
        return [states[index] for index in range(len(windows))]


@functools.cache
def load_encoder(name: str) -> Encoder:
    """Each model loads once per process."""
    return Encoder(name)

"""Lays out the pairs of an answer and a claim that the judge's network reads in one pass.

A pair is `[CLS] prompt [CLS] answer [SEP] claim [SEP]`. The prompt sees only itself, and in the
lower layers the answer does not see the claim. Tokens that are thus the same in several pairs are
computed once, and no pair can affect another.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding

from scoring.encoders.vocabulary import load_vocabulary
from scoring.text import lowered

PROMPT_TOKENS = 56  # a longer prompt is read by its end, where the question usually stands
PASSAGE_TOKENS = 224
CLAIM_TOKENS = 128

Tokens = tuple[int, ...]
Places = NDArray[np.int64]


class Part(IntEnum):
    PROMPT_START = 0
    PROMPT = 1
    ANSWER = 2
    CLAIM = 3
    PADDING = 4


@dataclass(frozen=True)
class Pair:
    passage: Tokens  # the answer, or a part of a long one
    claim: Tokens
    match: float  # how much of the claim the passage says by token matching, from 0 to 1
    is_reference: bool  # a whole reference, as against one idea

    def __len__(self) -> int:
        return len(self.passage) + len(self.claim) + 3


class PairMaker:
    def __init__(self, folder: Path) -> None:
        self._vocabulary = load_vocabulary(folder)

    def cut(self, text: str) -> Encoding:
        """In lower case, so that capitals change no verdict. Symbols have exact checks."""
        return self._vocabulary.cut(lowered(text))

    def prompt(self, text: str) -> Tokens:
        return tuple(self.cut(text).ids[-PROMPT_TOKENS:])

    def claim(self, text: str) -> Tokens:
        return tuple(self.cut(text).ids[:CLAIM_TOKENS])

    def inputs(self, prompt: Tokens, pairs: Sequence[Pair]) -> dict[str, NDArray[np.generic]]:
        """The arguments of `JudgeNetwork.forward`. A grid has a row for each pair."""
        shape = (len(pairs), len(prompt) + 1 + max(map(len, pairs)))
        ids, parts = np.zeros(shape, np.int64), np.full(shape, Part.PADDING, np.int64)
        lower, upper = _Sharing(shape), _Sharing(shape)
        start, end = self._vocabulary.start, self._vocabulary.end
        for row, pair in enumerate(pairs):
            asked = (start, *prompt)
            said, claimed = (start, *pair.passage, end), (*pair.claim, end)
            tokens = (*asked, *said, *claimed)
            ids[row, : len(tokens)] = tokens
            parts[row, : len(tokens)] = np.repeat(
                [Part.PROMPT_START, Part.PROMPT, Part.ANSWER, Part.CLAIM],
                [1, len(prompt), len(said), len(claimed)],
            )
            lower.add(row, [("prompt", len(asked)), (said, len(said)), (row, len(claimed))])
            upper.add(row, [("prompt", len(asked)), (row, len(pair))])
        return {
            "embeddings": self._vocabulary.embeddings(ids.ravel()[lower.cells].tolist()),
            "parts": parts,
            "lower_grid": lower.grid,
            "lower_cells": lower.cells,
            "upper_grid": upper.grid,
            "upper_cells": upper.cells,
            "starts": np.arange(len(pairs)) * shape[1] + len(prompt) + 1,
            "features": np.array([(p.match - 0.5, p.is_reference) for p in pairs], np.float32),
        }


def passage_columns(prompt: Tokens, pair: Pair) -> slice:
    """Where the passage's tokens stand in the pair's row."""
    return slice(len(prompt) + 2, len(prompt) + 2 + len(pair.passage))


class _Sharing:
    """Numbers the tokens that have to be computed. Runs with the same key share their numbers."""

    def __init__(self, shape: tuple[int, int]) -> None:
        self.grid: Places = np.zeros(shape, np.int64)  # which token each cell holds
        self._cells: list[int] = []
        self._first: dict[Hashable, int] = {}

    @property
    def cells(self) -> Places:
        """For each token, a cell of the flattened grid that holds it."""
        return np.array(self._cells, np.int64)

    def add(self, row: int, runs: Sequence[tuple[Hashable, int]]) -> None:
        column = 0
        for key, length in runs:
            if key not in self._first:
                self._first[key] = len(self._cells)
                cell = row * self.grid.shape[1] + column
                self._cells += range(cell, cell + length)
            self.grid[row, column : column + length] = self._first[key] + np.arange(length)
            column += length

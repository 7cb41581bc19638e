"""A DeBERTa's tokenizer and table of token vectors. Networks from one model share them."""

import functools
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import safetensors
from tokenizers import Encoding, Tokenizer

from scoring.vectors import Floats


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True  # a typed `[SEP]` is only text
        self.start, self.end = self._tokenizer.encode("").ids
        # The table is two thirds of the model. It stays on disk, and only its used rows are read.
        self._weights = safetensors.safe_open(folder / "model.safetensors", "numpy")
        self._table = self._weights.get_slice("deberta.embeddings.word_embeddings.weight")

    def cut(self, text: str) -> Encoding:
        return self._tokenizer.encode(text, add_special_tokens=False)

    def embeddings(self, tokens: Iterable[int]) -> Floats:
        return np.stack([self._table[token] for token in tokens]).astype(np.float32)


@functools.cache
def load_vocabulary(folder: Path) -> Vocabulary:
    return Vocabulary(folder)

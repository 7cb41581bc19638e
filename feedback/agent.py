"""A trained agent as it is served and stored. It needs neither torch nor gensim."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from safetensors import SafetensorError

from scoring.errors import ModelError
from scoring.vectors import Floats

FORMAT = 2  # in format 1, every file had word vectors
# Rises whenever the numbers of `feedback.state.state_of` change in count or in meaning.
STATE_VERSION = 3
LAYERS = 3


@dataclass(frozen=True, eq=False)
class QValues:
    layers: tuple[tuple[Floats, Floats], ...]  # weights and biases

    def best(self, state: Floats, mask: NDArray[np.bool]) -> int:
        for weights, biases in self.layers[:-1]:
            state = np.maximum(state @ weights + biases, 0)
        weights, biases = self.layers[-1]
        return int(np.where(mask, state @ weights + biases, -np.inf).argmax())


@dataclass(frozen=True, eq=False)
class WordVectors:
    """Word2Vec's vectors, under the words' hashes, so that no student's word is stored."""

    keys: NDArray[np.integer]  # ascending
    vectors: Floats

    @staticmethod
    def key(word: str) -> int:
        return zlib.crc32(word.encode())

    def of(self, said: Sequence[str]) -> Floats:
        """A row per word. One that training never saw is all zeros."""
        wanted = np.array([self.key(word) for word in said], dtype=np.int64)
        rows = np.minimum(np.searchsorted(self.keys, wanted), len(self.keys) - 1)
        return self.vectors[rows] * (self.keys[rows] == wanted)[:, None]


@dataclass(frozen=True, eq=False)
class Agent:
    values: QValues
    settings: dict[str, Any]  # that it was trained with
    state_version: int = STATE_VERSION  # of the states that it was trained on
    words: WordVectors | None = None  # the states up to version 2 were made with them

    def dump(self) -> bytes:
        header = json.dumps(
            {"format": FORMAT, "settings": self.settings, "state_version": self.state_version}
        )
        arrays: dict[str, NDArray[Any]] = {"header": np.frombuffer(header.encode(), np.uint8)}
        arrays |= vars(self.words) if self.words else {}
        for number, (weights, biases) in enumerate(self.values.layers):
            arrays |= {f"weights/{number}": weights, f"biases/{number}": biases}
        return safetensors.numpy.save({k: np.ascontiguousarray(v) for k, v in arrays.items()})

    @classmethod
    def load(cls, data: bytes) -> "Agent":
        try:
            arrays = safetensors.numpy.load(data)
            header = json.loads(arrays["header"].tobytes())
            if header["format"] not in range(1, FORMAT + 1):
                raise ModelError(
                    f"the hint policy has format {header['format']}: upgrade Gradeloop"
                )
            layers = tuple((arrays[f"weights/{n}"], arrays[f"biases/{n}"]) for n in range(LAYERS))
            words = WordVectors(arrays["keys"], arrays["vectors"]) if "keys" in arrays else None
            return cls(QValues(layers), header["settings"], header.get("state_version", 1), words)
        except (SafetensorError, KeyError, ValueError) as error:
            raise ModelError(f"the hint policy's file is damaged ({error})") from error

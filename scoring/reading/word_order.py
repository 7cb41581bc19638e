"""Tells loose words from sentences, by a small network on the encoder's middle layers.

`python -m benchmarks word_order` fits the networks in `probes/`, on the training files of
SemEval-2013 Task 7 (Dzikovska et al., CC BY-SA 3.0) and SAF (Filighera et al., ACL 2022, MIT).
"""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import safetensors.numpy
from numpy.lib.stride_tricks import sliding_window_view

from scoring.encoders.encoder import Encoded, Encoder
from scoring.text import Span, word_spans
from scoring.vectors import Floats

PROBES = Path(__file__).parent / "probes"
# A probe fits one model, under any name: the one that reads this sentence as it did in fitting.
ANCHOR = "A probe belongs to the encoder that it was fitted on."
SAME_ENCODER_COSINE = 0.97


def word_states(answer: Encoded, spans: Sequence[Span]) -> Floats:
    """The mean inner state of each word's tokens."""
    parts = [answer.within(span) for span in spans]
    last = len(answer.inner) - 1
    # Where one token covers two words, both take it.
    states = (answer.inner[min(p.start, last) : max(p.stop, p.start + 1)] for p in parts)
    return np.stack([tokens[0] if len(tokens) == 1 else tokens.mean(axis=0) for tokens in states])


@dataclass(frozen=True, eq=False)
class Probe:
    """Three convolutions over the words."""

    weights: dict[str, Floats]

    def odds(self, answer: Encoded, spans: Sequence[Span]) -> Floats:
        """For each word, the log odds that it is part of a list of terms or of a jumble."""
        if not (spans and len(answer.inner)):
            return np.zeros(len(spans))
        values = word_states(answer, spans)
        for layer in range(3):
            weight, bias = self.weights[f"{layer}.weight"], self.weights[f"{layer}.bias"]
            if (reach := weight.shape[2] // 2) > 0:
                padded = np.pad(values, ((reach, reach), (0, 0)))
                values = sliding_window_view(padded, weight.shape[2], axis=0)
            values = values.reshape(len(spans), -1) @ weight.reshape(len(weight), -1).T + bias
            values = np.maximum(values, 0) if layer < 2 else values
        return values[:, 0]


def loose_word_odds(answer: Encoded, encoder: Encoder) -> Floats:
    """As `Probe.odds`. With an encoder that has no probe, each word is more likely in order."""
    spans, probe = word_spans(answer.text), probe_for(encoder)
    return probe.odds(answer, spans) if probe else np.full(len(spans), -1.0)


@functools.cache
def probe_for(encoder: Encoder) -> Probe | None:
    """None for an encoder that is not one of the two default models."""
    anchor = encoder.encode([ANCHOR])[0].vector
    for path in sorted(PROBES.glob("*.safetensors")):
        weights = {k: v.astype(np.float32) for k, v in safetensors.numpy.load_file(path).items()}
        known = weights["anchor"]
        if known.shape == anchor.shape and known @ anchor > SAME_ENCODER_COSINE:
            return Probe(weights)
    return None

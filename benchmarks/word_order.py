"""Fits the word-order probes that ship in `scoring/reading/probes`, and writes them there."""

import itertools
from pathlib import Path

import numpy as np
import safetensors.numpy
import torch

from benchmarks.data import load
from benchmarks.loose_samples import samples
from scoring.encoders.encoder import Encoder, load_encoder
from scoring.encoders.pretrained import ENGLISH, MULTILINGUAL
from scoring.reading.word_order import ANCHOR, PROBES, word_states
from scoring.text import Span, word_spans

# Samples from each openly licensed set. No such set is Spanish or Portuguese.
LESSONS = {
    "english": (ENGLISH, {"scientsbank": 5500, "beetle": 1000, "saf_en": 5500}),
    "multilingual": (MULTILINGUAL, {"saf_de": 3500, "scientsbank": 2500, "saf_en": 2500}),
}
EPOCHS, RATE, BATCH, STRETCH = 4, 2e-3, 16, 64


def run(data: Path) -> dict[str, object]:
    figures: dict[str, object] = {}
    for name, (model, counts) in LESSONS.items():
        encoder = load_encoder(model)
        texts = [sample for s, n in counts.items() for sample in samples(load(data, s, "train"), n)]
        layers, loss = _fit(*_words(encoder, texts))
        weights = {name: value.numpy() for name, value in layers.state_dict().items()}
        weights["anchor"] = encoder.encode([ANCHOR])[0].vector
        halves = {name: value.astype(np.float16) for name, value in weights.items()}
        safetensors.numpy.save_file(halves, PROBES / f"{name}.safetensors")
        figures[name] = {"samples": len(texts), "training_loss": round(loss, 3)}
    return figures


def _words(encoder: Encoder, texts: list[tuple[str, Span]]) -> tuple[torch.Tensor, torch.Tensor]:
    """All words in one row, cut into stretches of one length."""
    states, labels = [], []
    for start in range(0, len(texts), 256):
        chunk = texts[start : start + 256]
        for answer, (text, loose) in zip(encoder.encode([t for t, _ in chunk]), chunk, strict=True):
            if spans := word_spans(text):
                states.append(word_states(answer, spans).astype(np.float16))
                labels += [span.overlaps(loose) for span in spans]
    count = len(labels) // STRETCH
    rows = np.concatenate(states)[: count * STRETCH].reshape(count, STRETCH, -1)
    return torch.tensor(rows).mT, torch.tensor(labels[: count * STRETCH]).view(count, -1).float()


def _fit(states: torch.Tensor, labels: torch.Tensor) -> tuple[torch.nn.ModuleList, float]:
    torch.manual_seed(0)
    sizes = itertools.pairwise([states.shape[1], 64, 32, 1])
    layers = torch.nn.ModuleList(
        torch.nn.Conv1d(*size, width, padding="same")
        for size, width in zip(sizes, (1, 5, 1), strict=True)
    )
    relu, dropout = torch.nn.ReLU(), torch.nn.Dropout1d(0.4)
    network = torch.nn.Sequential(dropout, layers[0], relu, layers[1], relu, layers[2])
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    for epoch in range(EPOCHS):
        optimizer.param_groups[0]["lr"], losses = RATE * (1 - epoch / EPOCHS), []
        for batch in torch.randperm(len(states)).split(BATCH):
            odds = network(states[batch].float())[:, 0]
            loss = torch.nn.functional.binary_cross_entropy_with_logits(odds, labels[batch])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            losses.append(loss.item())
    return layers, float(np.mean(losses))

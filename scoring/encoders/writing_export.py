"""Writes a DeBERTa, up to the last of some layers, as an 8-bit ONNX model that gives their states.

Its arguments are the model's folder, a file and the layers. It runs as a process of its own, so
that whoever grades never pays for torch's memory.
"""

import sys
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from scoring.encoders.eight_bit import quantise
from scoring.encoders.judge_network import Adapted, JudgeNetwork
from scoring.encoders.vocabulary import Vocabulary

# Ordinary text, on which the range of each channel is measured. It is model-written.
SAMPLE = (
    "Should schools start later? In 2019, our district tried it, and grades rose by 4%. However, "
    "i think its not allways good,because alot of student has job after school. Portanto, cabe ao "
    'Ministério da Educação ouvir as famílias. Die Schüler sagen: "Wir sind müde!" ¿Y los padres?'
)


class WritingNetwork(nn.Module):
    def __init__(self, folder: Path, wanted: Sequence[int]) -> None:
        super().__init__()
        self.wanted = wanted
        untuned = JudgeNetwork(folder)
        for holder, name in untuned.linear_layers():
            if isinstance(holder[name], Adapted):
                holder[name] = holder[name].base
        self.input_norm, self.layers = untuned.input_norm, untuned.layers[: max(wanted)]

    def forward(self, embeddings: Tensor) -> Tensor:
        """The states of each wanted layer, with a row for each token of one window."""
        cells = torch.arange(embeddings.shape[0])
        states, kept = self.input_norm(embeddings), []
        for depth, layer in enumerate(self.layers, start=1):
            states = layer(states, states, cells[None], cells, torch.zeros(()))
            if depth in self.wanted:
                kept.append(states)
        return torch.stack(kept)


def export(folder: Path, target: Path, layers: Sequence[int]) -> None:
    network = WritingNetwork(folder, layers).requires_grad_(False).eval()
    vocabulary = Vocabulary(folder)
    tokens = [vocabulary.start, *vocabulary.cut(SAMPLE).ids, vocabulary.end]
    embeddings = torch.from_numpy(vocabulary.embeddings(tokens))
    matrices = [(layer.linear, name) for layer in network.layers for name in layer.linear]
    quantise(matrices, lambda: network(embeddings))
    with (
        tempfile.TemporaryDirectory(dir=target.parent) as scratch,
        warnings.catch_warnings(action="ignore"),
    ):
        written = Path(scratch, "writing.onnx")
        torch.onnx.export(
            network,
            (embeddings,),
            written,
            input_names=["embeddings"],
            output_names=["states"],
            dynamic_axes={"embeddings": {0: "length"}, "states": {1: "length"}},
            opset_version=20,
            dynamo=False,
        )
        written.replace(target)


if __name__ == "__main__":
    export(Path(sys.argv[1]), Path(sys.argv[2]), [int(layer) for layer in sys.argv[3:]])

"""Merges the adapter into the entailment model, and writes the judge as an 8-bit ONNX model.

Its arguments are the model's folder and a file. It runs as a process of its own, so that whoever
grades never pays for torch's memory.
"""

import sys
import tempfile
import warnings
from pathlib import Path

import torch

from scoring.encoders.eight_bit import quantise
from scoring.encoders.judge_network import Adapted, JudgeNetwork, Outputs
from scoring.encoders.pairs import Pair, PairMaker
from scoring.encoders.pretrained import JUDGE_ADAPTER

# Ordinary text, on which the range of each channel is measured.
PROMPT = "Why do we see lightning before we hear thunder? Give 2 reasons."
PASSAGES = (
    "Light travels at 300,000 km/s and sound doesn't, it is way slower (about 340 m/s), so the "
    "flash gets to ur eyes first. Maybe the clouds also block it?",
    "El trueno ocurre antes, pero nuestros ojos están más cerca. Der Schall ist nicht schneller.",
)
CLAIMS = ("Light is faster than sound", "Ambos acontecem ao mesmo tempo, na mesma nuvem.")


def merged_network(folder: Path, adapter: Path) -> JudgeNetwork:
    network = JudgeNetwork(folder)
    network.load_adapter(adapter)
    for holder, name in network.linear_layers():
        if isinstance(holder[name], Adapted):
            holder[name] = holder[name].merged()
    return network.requires_grad_(False).eval()


def export(folder: Path, target: Path) -> None:
    network, maker = merged_network(folder, JUDGE_ADAPTER), PairMaker(folder)
    pairs = [
        Pair(tuple(maker.cut(passage).ids), maker.claim(claim), 0.5, is_reference=False)
        for passage in PASSAGES
        for claim in CLAIMS
    ]
    arrays = maker.inputs(maker.prompt(PROMPT), pairs)
    inputs = {name: torch.from_numpy(array) for name, array in arrays.items()}
    quantise(list(network.linear_layers()), lambda: network(**inputs))
    grids = {name: {0: "pairs", 1: "columns"} for name in ("parts", "lower_grid", "upper_grid")}
    with (
        tempfile.TemporaryDirectory(dir=target.parent) as scratch,
        warnings.catch_warnings(action="ignore"),
    ):
        written = Path(scratch, "judge.onnx")
        torch.onnx.export(
            network,
            tuple(inputs.values()),
            written,
            input_names=list(inputs),
            output_names=list(Outputs._fields),
            dynamic_axes={name: {0: f"{name}_rows"} for name in (*inputs, *Outputs._fields)}
            | grids
            | {"pointer": {0: "pairs", 1: "columns"}},
            opset_version=20,
            dynamo=False,
        )
        written.replace(target)


if __name__ == "__main__":
    export(*map(Path, sys.argv[1:]))

"""Turns a transformers encoder into an 8-bit ONNX model. Its arguments are a folder and a file.

It runs as a process of its own, so that whoever grades never pays for torch's memory.
"""

import sys
import tempfile
from pathlib import Path

import torch
import transformers
from onnxruntime.quantization import quantize_dynamic


class _States(torch.nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.model = transformers.AutoModel.from_pretrained(folder, attn_implementation="eager")

    def forward(self, ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The last layer holds meaning. Those in the middle still know of word order."""
        layers = self.model(input_ids=ids, output_hidden_states=True).hidden_states
        depth = len(layers) - 1
        return layers[-1], torch.cat([layers[depth * sixths // 6] for sixths in (2, 3, 4)], dim=2)


def export(folder: Path, target: Path) -> None:
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        full, small = Path(scratch, "full.onnx"), Path(scratch, "small.onnx")
        torch.onnx.export(
            _States(folder).eval(),
            (torch.full((1, 8), 5),),
            full,
            input_names=["ids"],
            output_names=["states", "inner"],
            dynamic_axes={name: {1: "length"} for name in ("ids", "states", "inner")},
            opset_version=17,
            dynamo=False,
        )
        # With the full range, sums overflow on processors without VNNI.
        quantize_dynamic(
            full, small, op_types_to_quantize=["MatMul"], per_channel=True, reduce_range=True
        )
        small.replace(target)


if __name__ == "__main__":
    export(*map(Path, sys.argv[1:]))

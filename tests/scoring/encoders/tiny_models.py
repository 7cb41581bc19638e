"""Files that have a model's form and nothing in them."""

import numpy as np
import onnx
import safetensors.numpy

from scoring.encoders import damage

WEIGHTS = safetensors.numpy.save({"weight": np.ones(100, np.float32)})


def write_model(folder, weights=WEIGHTS):
    folder.mkdir(parents=True, exist_ok=True)
    for name in damage.FILES:
        (folder / name).write_bytes(b'{"size": 100}\n' if name.endswith(".json") else weights)
    return folder


def write_onnx(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    weight = onnx.numpy_helper.from_array(np.ones(100, np.float32), "weight")
    onnx.save(onnx.helper.make_model(onnx.helper.make_graph([], "tiny", [], [], [weight])), path)

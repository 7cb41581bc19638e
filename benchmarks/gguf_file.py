"""Writes a SmolLM2 model from the hub as a GGUF file, which is what llama.cpp serves.

    python -m benchmarks.gguf_file HuggingFaceTB/SmolLM2-135M-Instruct small.gguf

llama.cpp's own converter knows every model, but is in neither its conda nor its Python package.
"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import snapshot_download
from numpy.typing import NDArray
from safetensors import safe_open


def write(name: str, path: Path) -> None:
    folder = Path(snapshot_download(name, allow_patterns=["*.json", "model.safetensors"]))
    config = json.loads((folder / "config.json").read_text("utf-8"))
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_name(name)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    _add_vocabulary(writer, folder)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_size = config["hidden_size"] // config["num_attention_heads"]
    with safe_open(folder / "model.safetensors", "pt") as weights:
        for key in weights.keys():  # noqa: SIM118
            tensor = weights.get_tensor(key)
            array = (tensor.half() if tensor.ndim == 2 else tensor.float()).numpy()
            if key.endswith(("q_proj.weight", "k_proj.weight")):
                array = _interleaved(array, head_size)
            writer.add_tensor(names[key.removesuffix(".weight")] + ".weight", array)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_vocabulary(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text("utf-8"))
    ids, special = tokenizer["model"]["vocab"], {t["content"] for t in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)


def _interleaved(rows: NDArray[np.float16], head_size: int) -> NDArray[np.float16]:
    """Transformers rotates a head's first half with its second, and llama.cpp neighbours."""
    pairs = np.arange(head_size).reshape(2, -1).T.ravel()
    return rows.reshape(-1, head_size, rows.shape[1])[:, pairs].reshape(rows.shape)


if __name__ == "__main__":
    write(sys.argv[1], Path(sys.argv[2]))

"""Which pretrained encoder reads a language, and where its files are."""

import os
from pathlib import Path

from huggingface_hub import snapshot_download, try_to_load_from_cache

from scoring.errors import ModelError

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_REQUIRED = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]


def encoder_name(language: str) -> str:
    """The model name or folder for a base language such as `en`."""
    if language == "en":
        return os.environ.get("GRADELOOP_ENGLISH_ENCODER") or ENGLISH
    return os.environ.get("GRADELOOP_MULTILINGUAL_ENCODER") or MULTILINGUAL


def fetch(name: str) -> Path:
    """The model's folder. The hub is contacted only while a file is missing from the cache."""
    folder = Path(name)
    if not folder.is_dir():
        cached = _cached(name)
        folder = cached or _download(name)
    for file in _REQUIRED:
        if not (folder / file).is_file():
            raise ModelError(f"the model {name} has no {file}")
    return folder


def _cached(name: str) -> Path | None:
    try:
        found = [try_to_load_from_cache(name, file) for file in _REQUIRED]
    except ValueError:
        raise ModelError(f"the model {name} is neither a folder nor a Hugging Face name") from None
    paths = [Path(path) for path in found if isinstance(path, str)]
    return paths[0].parent if len(paths) == len(_REQUIRED) else None


def _download(name: str) -> Path:
    try:
        return Path(snapshot_download(name, allow_patterns=_REQUIRED))
    except Exception as error:  # the hub client's errors share no narrower base
        raise ModelError(
            f"the model {name} could not be downloaded ({type(error).__name__}). Check that this "
            "machine reaches huggingface.co, or name a folder that holds the model in "
            "GRADELOOP_ENGLISH_ENCODER or GRADELOOP_MULTILINGUAL_ENCODER"
        ) from error

"""Notices model files that were cut short, by a full disk or a copy that was interrupted.

Only a few bytes of each are read, since every worker asks every few seconds.
"""

import os
from pathlib import Path
from typing import BinaryIO

import safetensors

FILES = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]

# An ONNX file is a protobuf message. Each of its fields is a number, or a length and its bytes.
_NUMBER, _BYTES = 0, 2
_GRAPH, _OPERATOR_SETS = 7, 8


def in_folder(folder: Path) -> str:
    """What is wrong with a downloaded model, to follow its name. Empty if nothing is."""
    for name in FILES:
        if not (folder / name).is_file():
            return f"has no {name}"
        try:
            is_whole = _is_whole_json if name.endswith(".json") else _is_whole_safetensors
            if not is_whole(folder / name):
                return f"has a damaged {name}"
        except OSError as error:
            return f"has a {name} that cannot be read ({error.strerror or error})"
    return ""


def is_whole_onnx(path: Path) -> bool:
    """Whether the file exists, and its fields end exactly where it does."""
    try:
        with path.open("rb") as file:
            size, fields = path.stat().st_size, set()
            while file.tell() < size:
                field, kind = divmod(_read_number(file), 8)
                if not field or kind not in (_NUMBER, _BYTES):
                    return False
                value = _read_number(file)
                file.seek(min(value, size) if kind == _BYTES else 0, os.SEEK_CUR)
                fields.add(field)
            return file.tell() == size and {_GRAPH, _OPERATOR_SETS} <= fields
    except (OSError, EOFError):
        return False


def _read_number(file: BinaryIO) -> int:
    """Seven bits to a byte, the lowest first. The eighth bit says that more follow."""
    number = 0
    for shift in range(0, 64, 7):
        if not (byte := file.read(1)):
            break
        number |= (byte[0] & 0x7F) << shift
        if byte[0] < 0x80:
            return number
    raise EOFError


def _is_whole_json(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - 64, 0))
        return file.read().rstrip().endswith(b"}")


def _is_whole_safetensors(path: Path) -> bool:
    """The library compares the file's length with what its header promises."""
    try:
        with safetensors.safe_open(path, "numpy"):
            return True
    except safetensors.SafetensorError:
        return False

"""Opens a file that a user named or uploaded."""

import math
from dataclasses import dataclass, field
from pathlib import Path

import charset_normalizer

from scoring.errors import InputError

# What spreadsheets save, strictest first. Among more code pages, a few accents are misread.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
MAX_CHAOS = 0.2  # the library's default; nearly any bytes are valid cp1252


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes = field(repr=False)

    def __str__(self) -> str:
        return self.name


Source = Path | Upload


def read_bytes(source: Source, max_bytes: int) -> bytes:
    if isinstance(source, Upload):
        data = source.data
    else:
        try:
            with source.open("rb") as file:
                data = file.read(max_bytes + 1)
        except OSError as error:
            raise InputError(f"{source}: {error.strerror}") from error
    if len(data) > max_bytes:
        raise InputError(f"{source}: the file is larger than the limit of {max_bytes // 10**6} MB")
    return data


def load(source: Source, max_bytes: int) -> Upload:
    """The file in memory, for readers that look at it twice: a pipe can be read only once."""
    return Upload(str(source), read_bytes(source, max_bytes))


def read_text(path: Source, max_bytes: int) -> str:
    data = read_bytes(path, max_bytes)
    # Left to judge which reading looks best, the library takes some valid UTF-8 for cp1252.
    readings = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf)
    text = min(readings, key=lambda reading: ENCODINGS.index(reading.encoding), default=None)
    if (
        text is None
        or (text.encoding == "cp1252" and text.chaos >= MAX_CHAOS)
        or str(text).count("\x00") > len(data) / 10
    ):
        raise InputError(
            f"{path}: this is not a text file. Save it as UTF-8 (“CSV UTF-8” in Excel)"
        )
    return str(text)

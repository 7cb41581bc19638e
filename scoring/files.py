"""Opens a file that a user named."""

from pathlib import Path

import charset_normalizer

from scoring.errors import InputError

# What spreadsheets save. Among more code pages, a few accents in a short file are misread.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_text(path: Path, max_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if len(data) > max_bytes:
        raise InputError(f"{path}: the file is larger than the limit of {max_bytes // 10**6} MB")
    text = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS).best()
    if text is None:
        raise InputError(
            f"{path}: this is not a text file. Save it as UTF-8 (“CSV UTF-8” in Excel)"
        )
    return str(text)

"""Opens a file that a user named or uploaded."""

from dataclasses import dataclass, field
from pathlib import Path

import ftfy
import webencodings
from ftfy.badness import is_bad

from scoring.errors import InputError

DEFAULT_ENCODING = "usual"  # Unicode, or the Windows-1252 that Excel saves as plain CSV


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


def read_text(source: Source, max_bytes: int, encoding: str = DEFAULT_ENCODING) -> str:
    """A byte-order mark outranks `encoding`. Text that would come out garbled is refused."""
    data = read_bytes(source, max_bytes)
    try:
        if encoding == DEFAULT_ENCODING:
            text, found = ftfy.guess_bytes(data)
            # From line ends alone, ftfy also guesses Mac Roman, which turns `Zoë` into `ZoÎ`.
            if found.startswith("utf") or (found.endswith("1252") and not is_bad(text)):
                return text.removeprefix("\ufeff")
            encoding = "utf-8"  # whose error names the first byte that does not fit
        text = webencodings.decode(data, encoding, "strict")[0]
    except UnicodeDecodeError as error:
        before = error.object[: error.start]
        line = len((before + b".").splitlines())
        raise InputError(
            f"{source}, line {line}: the byte {error.object[error.start]:#04x} is not "
            f"{encoding.upper()} text. Save the file as UTF-8 (“CSV UTF-8” in Excel). For a "
            "sheet, you can name its encoding instead, such as windows-1251"
        ) from error
    except LookupError as error:
        raise InputError(f"{source}: “{encoding}” is not the name of an encoding") from error
    return text

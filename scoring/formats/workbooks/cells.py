"""What the three readers share: the limits, and how a number becomes text."""

import re

from scoring.errors import InputError
from scoring.formats.archive import MAX_UNPACKED_BYTES
from scoring.formats.files import Upload

MAX_CELLS = 500_000  # up to each row's last value
MAX_TAGS = 6 * MAX_CELLS  # counted before any XML is parsed
MAX_EMPTY_ROWS = 2**21  # a few bytes can name a cell a million rows down
_LITERAL_IN_FORMAT = re.compile(r'"[^"]*"|[\\_*].')

Grid = list[list[str]]


class Grids:
    """A workbook's worksheets, filled row by row within the limits."""

    def __init__(self, file: Upload) -> None:
        self.by_name: dict[str, Grid] = {}
        self._file = file
        self._cells = self._empty_rows = self._characters = 0  # many cells can share one long text

    def add(self, worksheet: str, cells: list[str], times: int = 1) -> None:
        self._cells += len(cells) * times
        self._empty_rows += 0 if cells else times
        self._characters += sum(map(len, cells)) * times
        if (
            self._cells > MAX_CELLS
            or self._empty_rows > MAX_EMPTY_ROWS
            or self._characters > MAX_UNPACKED_BYTES
        ):
            raise too_large(self._file)
        self.by_name.setdefault(worksheet, []).extend([cells] * times)


def too_large(file: Upload) -> InputError:
    return InputError(f"{file}: the workbook has more than {MAX_CELLS:,} cells, or too much text")


def damaged(file: Upload) -> InputError:
    return InputError(
        f"{file}: this is not a workbook, or it is damaged or has a password. "
        "Save it as .xlsx without a password, or as CSV"
    )


def number_text(value: float, number_format: str = "") -> str:
    """To Excel's own precision, and as a percentage if the cell shows one."""
    if "%" in _LITERAL_IN_FORMAT.sub("", number_format):
        return f"{value * 100:.15g}%"
    return f"{value:.15g}" if isinstance(value, float) else str(value)

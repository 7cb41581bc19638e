"""A delimited text file as rows of named cells, however a spreadsheet saved it."""

import csv
import io
import itertools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from scoring.errors import InputError
from scoring.files import read_text
from scoring.text import words

MAX_BYTES = 100_000_000
HEADER_WITHIN = 20  # rows; a title or notes may stand above the header
SEPARATORS = ",;\t|"
_FORMULA = re.compile(r"\s*[=+@]|\s*-(?!\d+(\.\d+)?$)")

csv.field_size_limit(MAX_BYTES)


def column_key(name: str) -> str:
    """`Answer ID`, `answer-id` and `answerId` name one column."""
    return "".join(words(name))


@dataclass(frozen=True)
class Row:
    place: str  # the file and the row, as a spreadsheet numbers it
    cells: dict[str, list[str]]

    def has(self, column: str) -> bool:
        return column_key(column) in self.cells

    def text(self, column: str) -> str:
        found = self.cells.get(column_key(column), [])
        if len(found) != 1:
            raise InputError(f"the header has {'more than one' if found else 'no'} column {column}")
        return found[0]

    def number(self, column: str) -> float:
        cell = self.text(column).strip()
        try:
            return float(cell.replace(",", "."))
        except ValueError:
            fault = f"“{cell[:40]}” is not a number" if cell else "is empty"
            raise InputError(f"{column} {fault}") from None


def read_rows(path: Path, required: str) -> Iterator[Row]:
    """The rows below the first one that names the column `required`, without the empty ones."""
    text = read_text(path, MAX_BYTES)
    separator, header_row, header = _find_header(path, text, required)
    number = header_row
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, strict=True)
    try:
        for number, cells in enumerate(itertools.islice(reader, header_row, None), header_row + 1):
            # In a sheet of one column, a quoted empty cell is somebody's blank answer.
            if not any(map(str.strip, cells)) and (len(header) > 1 or not cells):
                continue
            place = f"{path}, row {number}"
            if any(map(str.strip, cells[len(header) :])):
                raise InputError(
                    f"{place}: {len(cells)} cells under a header of {len(header)}. "
                    f"Put quotes around text that holds “{separator}”"
                )
            named: dict[str, list[str]] = {}
            for column, cell in itertools.zip_longest(header, cells[: len(header)], fillvalue=""):
                named.setdefault(column, []).append(cell)
            yield Row(place, named)
    except csv.Error as error:
        raise InputError(f"{path}, row {number + 1}: a quote is not closed properly") from error


def write_rows(columns: Sequence[str], rows: Iterable[Mapping[str, str]]) -> str:
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(map(_inert, columns))
    writer.writerows([_inert(row.get(column, "")) for column in columns] for row in rows)
    return output.getvalue()


def _inert(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _find_header(path: Path, text: str, required: str) -> tuple[str, int, list[str]]:
    headers = []
    for separator in SEPARATORS:
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator)
        for number, cells in enumerate(itertools.islice(reader, HEADER_WITHIN), 1):
            header = [column_key(cell[:200]) for cell in cells]
            if required in header:
                headers.append((separator, number, header))
                break
    if not headers:
        raise InputError(f"{path}: no header row with a column named {required}")
    return min(headers, key=lambda found: (found[1], -len(found[2])))

"""A delimited text file or a workbook as rows of named cells, however a spreadsheet saved it."""

import csv
import io
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from scoring.errors import InputError
from scoring.formats.archive import is_archive
from scoring.formats.files import DEFAULT_ENCODING, Source, Upload, load, read_text
from scoring.formats.workbook import read_workbook
from scoring.text import words

MAX_BYTES = 100_000_000
MAX_ROWS = 1_048_576  # Excel's own limit
MAX_COLUMNS = 2000
HEADER_WITHIN = 20  # rows; a title or notes may stand above the header
SEPARATORS = ",;\t|"
GIVEN_BY = "Given by"  # the column by which the site's own export is known
TRAITS_OUT_OF = "Traits out of"  # filled there if a trait's top score has changed since the grade
# Excel in a locale of semicolons splits a file with commas at each `;` and line break, quoted or
# not, and other programs split at tabs. So a cell, and a formula, can begin after any of these.
# What such a split leaves of a line is often split again at its commas, with no quote to shield it.
_CELL_START = r"(^|[;\t\n])"
_CELL_START_OVER_LINES = r"(^|[;\t\n,])"
_FORMULA = r"(?=(?:[^\S\t\n]|[\"'])*[=+@＝＋＠－-])"
_NEGATIVE = re.compile(r"-\d+(\.\d+)?")
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"  # a workbook with a password begins like this too

csv.field_size_limit(MAX_BYTES)

# How much a row looks like the header that the caller wants; 0 if it cannot be.
HeaderTest = Callable[[Sequence[str]], int]


def column_key(name: str) -> str:
    """`Answer ID`, `answer-id` and `answerId` name one column."""
    return "".join(words(name[:200]))


def parse_number(cell: str, column: str) -> float:
    cell = cell.strip()
    if len(cell) > 40 or not _NUMBER.fullmatch(cell):
        raise InputError(f"{column} " + (f"“{cell[:40]}” is not a number" if cell else "is empty"))
    return float(cell.replace(",", "."))


@dataclass(frozen=True)
class Table:
    name: str
    header: list[str]
    body: list[tuple[int, list[str]]]  # each row's number, as a spreadsheet shows it, and cells

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for place, name in enumerate(self.header):
            places.setdefault(column_key(name), []).append(place)
        return places

    def places(self, column: str) -> list[int]:
        return self._places.get(column_key(column), [])

    def rows(self) -> Iterator["Row"]:
        return (Row(self, line, cells) for line, cells in self.body)


@dataclass(frozen=True)
class Row:
    table: Table
    line: int
    cells: list[str]

    @property
    def place(self) -> str:
        return f"{self.table.name}, row {self.line}"

    def at(self, place: int | None) -> str:
        """Empty if there is no such column, or the row ends before it."""
        return self.cells[place] if place is not None and place < len(self.cells) else ""

    def has(self, column: str) -> bool:
        return bool(self.table.places(column))

    def text(self, column: str) -> str:
        found = self.table.places(column)
        if len(found) != 1:
            raise InputError(f"the header has {'more than one' if found else 'no'} column {column}")
        return self.at(found[0])

    def number(self, column: str) -> float:
        return parse_number(self.text(column), column)


def read_rows(path: Source, required: str) -> Iterator[Row]:
    """The rows below the first one that names the column `required`, without the empty ones."""

    def names_it(cells: Sequence[str]) -> int:
        return column_key(required) in map(column_key, cells)

    return read_table(path, names_it, f"a column named {required}").rows()


def read_table(
    source: Source, test: HeaderTest, wanted: str, encoding: str = DEFAULT_ENCODING
) -> Table:
    """What stands below the likeliest header. `wanted` describes one, in case there is none."""
    file = load(source, MAX_BYTES)
    if file.data.startswith(_OLD_EXCEL):
        raise InputError(f"{file}: save this workbook as .xlsx without a password, or as CSV")
    table = _from_workbook(file, test) if is_archive(file) else _from_text(file, test, encoding)
    if table is None:
        raise InputError(f"{file}: no header row with {wanted}")
    return table


def write_rows(columns: Sequence[str], rows: Iterable[Mapping[str, str]]) -> str:
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    for cells in itertools.chain([columns], ([row.get(c, "") for c in columns] for row in rows)):
        # Unsplit, a line that opens with a negative number is a formula, with the rest of the line.
        writer.writerow(
            cell if place and _NEGATIVE.fullmatch(cell) else _inert(cell)
            for place, cell in enumerate(cells)
        )
    return output.getvalue()


def _inert(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running what follows it as a formula."""
    cell = re.sub(r"\r\n?", "\n", cell)  # the writer leaves a lone CR unquoted, and it ends a row
    return re.sub(_cell_start(cell) + _FORMULA, r"\1'", cell)


def _cell_start(cell: str) -> str:
    return _CELL_START_OVER_LINES if "\n" in cell else _CELL_START


def _as_typed(table: Table) -> Table:
    """Takes `_inert` back. In anybody else's file, an apostrophe may be a student's own."""
    if not table.places(GIVEN_BY):
        return table

    def typed(cells: list[str]) -> list[str]:
        return [re.sub(f"{_cell_start(cell)}'{_FORMULA}", r"\1", cell) for cell in cells]

    return Table(
        table.name, typed(table.header), [(line, typed(cells)) for line, cells in table.body]
    )


def _from_workbook(file: Upload, test: HeaderTest) -> Table | None:
    found = {
        name: (header[1], grid)
        for name, grid in read_workbook(file).items()
        if (header := _find_header(grid, test))
    }
    if len(found) > 1:
        names = " and ".join(f"“{name}”" for name in list(found)[:2])
        raise InputError(f"{file}: the worksheets {names} could both be meant. Keep only one")
    if not found:
        return None
    [(line, grid)] = found.values()
    return _table(file, line, grid, separator="")


def _from_text(file: Upload, test: HeaderTest, encoding: str) -> Table | None:
    text = io.StringIO(read_text(file, MAX_BYTES, encoding), newline=None)
    headers = {}
    for separator in SEPARATORS:
        text.seek(0)
        if header := _find_header(csv.reader(text, delimiter=separator), test):
            headers[separator] = header
    if not headers:
        return None
    separator = min(headers, key=headers.__getitem__)
    text.seek(0)
    line = headers[separator][1]
    # Only what stands below the header has to be well quoted.
    top = list(itertools.islice(csv.reader(text, delimiter=separator), line))
    rest = csv.reader(text, delimiter=separator, strict=True)
    return _as_typed(_table(file, line, itertools.chain(top, rest), separator))


def _find_header(rows: Iterable[list[str]], test: HeaderTest) -> tuple[int, int, int] | None:
    """Sorts the likeliest first, then the earliest, then the widest. The row's number is second."""
    headers = [
        (-likeness, line, -len(cells))
        for line, cells in enumerate(itertools.islice(rows, HEADER_WITHIN), 1)
        if len(cells) <= MAX_COLUMNS and "\x00" not in "".join(cells) and (likeness := test(cells))
    ]
    return min(headers, default=None)


def _table(file: Upload, line: int, rows: Iterable[list[str]], separator: str) -> Table:
    below = itertools.islice(rows, line - 1, None)
    header, body = next(below), []
    try:
        for cells in below:
            line += 1
            if line > MAX_ROWS:
                raise InputError(f"{file}: the sheet has more than {MAX_ROWS:,} rows")
            # In a text file of one column, a quoted empty cell is somebody's blank answer.
            alone = len(header) == 1 and bool(cells and separator)
            if not alone and (cells == header or not any(map(str.strip, cells))):
                continue
            if separator and any(map(str.strip, cells[len(header) :])):
                raise InputError(
                    f"{file}, row {line}: {len(cells)} cells under a header of {len(header)}. "
                    f"Put quotes around text that holds “{separator}”"
                )
            body.append((line, cells[: len(header)]))
    except csv.Error as error:
        raise InputError(f"{file}, row {line + 1}: a quote is not closed properly") from error
    return Table(file.name, header, body)

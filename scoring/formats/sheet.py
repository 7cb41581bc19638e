"""A delimited text file or a workbook as rows of named cells, however a spreadsheet saved it."""

import csv
import io
import itertools
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from scoring.errors import InputError
from scoring.formats.files import DEFAULT_ENCODING, Source, Upload, load, read_text
from scoring.formats.workbooks.reading import is_workbook, read_workbook
from scoring.text import words

MAX_BYTES = 100_000_000
MAX_ROWS = 1_048_576  # Excel's own limit
MAX_COLUMNS = 2000
HEADER_WITHIN = 20  # rows; a title or notes may stand above the header
SEPARATORS = ",;\t|"
GIVEN_BY = "Given by"  # the column by which the site's own export is known
EXTRA_CREDIT = "Extra credit"  # there too: the part of a grade that is no part of its mark
COMMENT = "Comment"  # there too
TRAITS_OUT_OF = "Traits out of"  # filled there if a trait's top score has changed since the grade
# Excel in a locale of semicolons splits a file with commas at each `;` and line break, quoted or
# not, and other programs split at tabs. So a cell, and a formula, can begin after any of these.
# What such a split leaves of a line is often split again at its commas, with no quote to shield it.
_CELL_START = r"(^|[;\t\n])"
_CELL_START_OVER_LINES = r"(^|[;\t\n,])"
_FORMULA = r"(?=(?:[^\S\t\n]|[\"'])*[=+@＝＋＠－-])"
_NEGATIVE = re.compile(r"-\d+(\.\d+)?")
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?")
_ACCENTS = re.compile("[\u0300-\u036f]")

csv.field_size_limit(MAX_BYTES)

# How much a row looks like the header that the caller wants; 0 if it cannot be.
HeaderTest = Callable[[Sequence[str]], int]


def column_key(name: str) -> str:
    """`Answer ID`, `answer-id` and `answerId` name one column. So do `Questão` and `Questao`."""
    key = "".join(words(name[:200]))
    return key if key.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", key))


def parse_number(cell: str, column: str) -> float:
    cell = cell.strip()
    if len(cell) > 40 or not _NUMBER.fullmatch(cell):
        raise InputError(f"{column} " + (f"“{cell[:40]}” is not a number" if cell else "is empty"))
    return float(cell.replace(",", "."))


@dataclass(frozen=True)
class Picks:
    """The places of the columns that a teacher picked. The header decides the others."""

    text: int | None = None
    score: int | None = None
    name: int | None = None
    student_id: int | None = None


@dataclass(frozen=True)
class Table:
    name: str
    header: list[str]
    body: list[tuple[int, list[str]]]  # each row's number, as a spreadsheet shows it, and cells
    header_line: int = 1
    worksheet: str = ""
    picks: Picks = Picks()

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for place, name in enumerate(self.header):
            if name:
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
    tables = read_tables(source, [test], encoding)
    if len(tables) > 1:
        raise InputError(f"{source}: {worksheets_named(tables)} could be meant. Keep only one")
    if not tables:
        raise InputError(f"{source}: no header row with {wanted}")
    return tables[0]


def read_tables(
    source: Source, tests: Sequence[HeaderTest], encoding: str = DEFAULT_ENCODING
) -> list[Table]:
    """One for each worksheet with a header. A test is tried where those before it find none."""
    file = load(source, MAX_BYTES)
    if is_workbook(file):
        return _from_workbook(file, tests)
    tables = (_from_text(file, test, encoding) for test in tests)
    return list(itertools.islice(filter(None, tables), 1))


def worksheets_named(tables: Sequence[Table]) -> str:
    *others, last = (f"“{table.worksheet}”" for table in tables[:20])
    return f"the worksheets {', '.join(others)} and {last}" if others else f"the worksheet {last}"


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

    body = [(line, typed(cells)) for line, cells in table.body]
    return replace(table, header=typed(table.header), body=body)


def _from_workbook(file: Upload, tests: Sequence[HeaderTest]) -> list[Table]:
    grids, tables = read_workbook(file), []
    for worksheet, grid in grids.items():
        if header := next(filter(None, (_find_header(grid, test) for test in tests)), None):
            name = f"{file}, worksheet “{worksheet}”" if len(grids) > 1 else file.name
            tables.append(replace(_table(name, header[1], grid, separator=""), worksheet=worksheet))
    return tables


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
    return _as_typed(_table(file.name, line, itertools.chain(top, rest), separator))


def _find_header(rows: Iterable[list[str]], test: HeaderTest) -> tuple[int, int, int] | None:
    """Sorts the likeliest first, then the earliest, then the widest. The row's number is second."""
    headers = [
        (-likeness, line, -len(cells))
        for line, cells in enumerate(itertools.islice(rows, HEADER_WITHIN), 1)
        if len(cells) <= MAX_COLUMNS and "\x00" not in "".join(cells) and (likeness := test(cells))
    ]
    return min(headers, default=None)


def _table(name: str, header_line: int, rows: Iterable[list[str]], separator: str) -> Table:
    below = itertools.islice(rows, header_line - 1, None)
    header, body, line = next(below), [], header_line
    try:
        for cells in below:
            line += 1
            if line > MAX_ROWS:
                raise InputError(f"{name}: the sheet has more than {MAX_ROWS:,} rows")
            if not cells:
                continue
            # In a text file of one column, a quoted empty cell is somebody's blank answer.
            alone = len(header) == 1 and bool(separator)
            if not alone and (cells == header or not any(map(str.strip, cells))):
                continue
            if separator and any(map(str.strip, cells[len(header) :])):
                raise InputError(
                    f"{name}, row {line}: {len(cells)} cells under a header of {len(header)}. "
                    f"Put quotes around text that holds “{separator}”"
                )
            body.append((line, cells[: len(header)]))
    except csv.Error as error:
        raise InputError(f"{name}, row {line + 1}: a quote is not closed properly") from error
    return Table(name, header, body, header_line)

"""Reads and writes the cells of Excel's xlsx workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import openpyxl
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape

from scoring.errors import InputError
from scoring.formats.files import Upload
from scoring.formats.workbooks.cells import (
    MAX_TAGS,
    Grid,
    Grids,
    damaged,
    number_text,
    too_large,
)

WIDEST_COLUMN = 70  # characters
_FORMULA = re.compile(rb"<(\w+:)?f[ >]")
# A cell or a row that has only a colour or a border, and whose neighbours state their own places.
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*(?:/>|></c>)')
_EMPTY_ROW = re.compile(rb'<row r="[^<>]*(?:/>|></row>)')
# A workbook writes what XML cannot hold as `_x0007_`, so typed text of that shape is escaped too.
_NEEDS_ESCAPE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def read(file: Upload, parts: Mapping[str, bytes]) -> dict[str, Grid]:
    """`parts` are the archive's XML files."""
    if sum(data.count(b"<") for data in parts.values()) > MAX_TAGS:
        raise too_large(file)
    checked = io.BytesIO()  # openpyxl sees only what was unpacked within the limits
    with zipfile.ZipFile(checked, "w") as archive:
        for name, data in parts.items():
            mend = _keep_escapes if "sharedstr" in name.lower() else _without_empty_cells
            archive.writestr(name, mend(data))
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and validation rules
            grids = _grids(file, checked, results=True)
            if any(map(_FORMULA.search, parts.values())):
                _fill_gaps(grids, _grids(file, checked, results=False))
    except InputError:
        raise
    except Exception as error:  # openpyxl has no family of errors of its own
        raise damaged(file) from error
    return grids


def write_workbook(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Numbers and dates stay what they are, and text is never a formula."""
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "A2"
    widths, wrapped = [0] * len(columns), Alignment(vertical="top", wrap_text=True)
    for number, row in enumerate([columns, *rows], 1):
        for place, value in enumerate(row):
            cell: Any = sheet.cell(number, place + 1)
            cell.alignment = wrapped
            if isinstance(value, str):
                cell.value = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
                cell.data_type = "s"
                cell.quotePrefix = value.startswith(("=", "+", "-", "@"))  # even once edited
            else:
                cell.value = value
            widths[place] = max(widths[place], len(str(value)))
    for place, width in enumerate(widths, 1):
        sheet.cell(1, place).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(place)].width = min(width + 3, WIDEST_COLUMN)
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def _keep_escapes(shared_strings: bytes) -> bytes:
    """openpyxl deletes each `x005F_` here, which turns escaped text into an escape.

    So it is given one more to delete.
    """
    return shared_strings.replace(b"x005F_", b"x005F" + b"x005F_" + b"_")


def _without_empty_cells(worksheet: bytes) -> bytes:
    """openpyxl would make a cell for every place up to the farthest of them."""
    return _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", worksheet))


def _grids(file: Upload, data: io.BytesIO, *, results: bool) -> dict[str, Grid]:
    book = openpyxl.load_workbook(data, read_only=True, data_only=results, keep_links=False)
    grids = Grids(file)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            for row in _rows(sheet):
                grids.add(sheet.title, [_text(cell) for cell in row])
    return grids.by_name


def _rows(sheet: Any) -> Iterator[Sequence[Any]]:
    sheet.reset_dimensions()  # some programs state a wrong size, which would cut rows off
    return sheet.iter_rows()


def _fill_gaps(results: dict[str, Grid], formulas: dict[str, Grid]) -> None:
    """An answer such as `=1+1` that a program stored as a formula has no result: keep its text."""
    for name, grid in results.items():
        for row, typed in zip(grid, formulas[name], strict=True):
            row[:] = [result or formula for result, formula in zip(row, typed, strict=True)]


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return number_text(value, cell.number_format)
    text = unescape(str(value)).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.replace("\r\n", "\n")

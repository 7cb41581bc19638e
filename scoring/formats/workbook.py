"""Reads and writes the cells of Excel workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import openpyxl
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape

from scoring.errors import InputError
from scoring.formats.archive import MAX_UNPACKED_BYTES, unpack
from scoring.formats.files import Upload

MAX_CELLS = 500_000  # empty ones too: a few bytes can name a cell a million rows down
MAX_TAGS = 6 * MAX_CELLS  # counted before anything is parsed
WIDEST_COLUMN = 70  # characters
_FORMULA = re.compile(rb"<(\w+:)?f[ >]")
# A workbook writes what XML cannot hold as `_x0007_`, so typed text of that shape is escaped too.
_NEEDS_ESCAPE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_LITERAL_IN_FORMAT = re.compile(r'"[^"]*"|[\\_*].')

Grid = list[list[str]]


def read_workbook(file: Upload) -> dict[str, Grid]:
    """The visible worksheets by name, with every cell as text."""
    parts = unpack(file, (".xml", ".rels"))
    if sum(data.count(b"<") for data in parts.values()) > MAX_TAGS:
        raise _too_large(file)
    checked = io.BytesIO()  # openpyxl sees only what was unpacked within the limits
    with zipfile.ZipFile(checked, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, _keep_escapes(data) if "sharedstr" in name.lower() else data)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and validation rules
            grids = _grids(file, checked, results=True)
            if any(map(_FORMULA.search, parts.values())):
                _fill_gaps(grids, _grids(file, checked, results=False))
    except InputError:
        raise
    except Exception as error:  # openpyxl has no family of errors of its own
        raise InputError(
            f"{file}: this is not an Excel workbook, or it is damaged. Save it as .xlsx or CSV"
        ) from error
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


def _grids(file: Upload, data: io.BytesIO, *, results: bool) -> dict[str, Grid]:
    book = openpyxl.load_workbook(data, read_only=True, data_only=results, keep_links=False)
    grids: dict[str, Grid] = {}
    cells = characters = 0  # many cells can share one long text
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            grid = grids[sheet.title] = []
            for row in _rows(sheet):
                cells += len(row) or 1
                characters += sum(len(cell.value) for cell in row if isinstance(cell.value, str))
                if cells > MAX_CELLS or characters > MAX_UNPACKED_BYTES:
                    raise _too_large(file)
                grid.append([_text(cell) for cell in row])
    return grids


def _too_large(file: Upload) -> InputError:
    return InputError(f"{file}: the workbook has more than {MAX_CELLS:,} cells, or too much text")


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
    if isinstance(value, int | float) and "%" in _LITERAL_IN_FORMAT.sub("", cell.number_format):
        return f"{value * 100:.15g}%"
    if isinstance(value, float):
        return f"{value:.15g}"  # Excel's own precision
    text = unescape(str(value)).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.replace("\r\n", "\n")

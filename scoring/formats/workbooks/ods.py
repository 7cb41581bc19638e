"""OpenDocument spreadsheets, as LibreOffice saves them and Moodle offers its reports."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from scoring.formats.files import Upload
from scoring.formats.workbooks.cells import (
    MAX_CELLS,
    MAX_TAGS,
    Grid,
    Grids,
    damaged,
    number_text,
    too_large,
)

CONTENT = "content.xml"
MOST_SPACES = 100  # in a row, where the file gives their number
_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_SPACES = {f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_ERROR = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


def read(file: Upload, content: bytes) -> dict[str, Grid]:
    if content.count(b"<") > MAX_TAGS:
        raise too_large(file)
    try:
        return _grids(file, fromstring(content))
    except (ParseError, LookupError, ValueError, RecursionError) as error:
        raise damaged(file) from error


def _grids(file: Upload, root: Element) -> dict[str, Grid]:
    if (spreadsheet := root.find(f"{_OFFICE}body/{_OFFICE}spreadsheet")) is None:
        raise damaged(file)
    hidden = {
        style.attrib.get(f"{_STYLE}name")
        for style in root.iterfind(f"{_OFFICE}automatic-styles/{_STYLE}style")
        if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
    }
    grids = Grids(file)
    for table in spreadsheet.iterfind(f"{_TABLE}table"):
        if table.get(f"{_TABLE}style-name") not in hidden:
            _add_rows(file, grids, table)
    return grids.by_name


def _add_rows(file: Upload, grids: Grids, table: Element) -> None:
    """Empty rows and cells count only where a value follows. A colour may fill a million."""
    name, empty_rows = table.get(f"{_TABLE}name", ""), 0
    for row in table.iter(f"{_TABLE}table-row"):
        times = _count(row, f"{_TABLE}number-rows-repeated")
        if cells := _cells(file, row):
            grids.add(name, [], empty_rows)
            grids.add(name, cells, times)
            empty_rows = 0
        else:
            empty_rows += times


def _cells(file: Upload, row: Element) -> list[str]:
    cells, width = list[str](), 0
    for cell in row:
        times = _count(cell, f"{_TABLE}number-columns-repeated")
        if text := _text(cell):
            if width + times > MAX_CELLS:
                raise too_large(file)
            cells += [""] * (width - len(cells)) + [text] * times
        width += times
    return cells


def _text(cell: Element) -> str:
    kind = "" if cell.get(_ERROR) == "error" else cell.get(f"{_OFFICE}value-type")
    if kind in ("float", "percentage") and (value := cell.get(f"{_OFFICE}value")):
        return number_text(float(value), "%" if kind == "percentage" else "")
    if kind == "date":
        return cell.get(f"{_OFFICE}date-value", "").replace("T", " ")
    # A teacher's comment on the cell has paragraphs too, one level down.
    return "\n".join("".join(_parts(paragraph)) for paragraph in cell.iterfind(f"{_TEXT}p"))


def _parts(element: Element) -> Iterator[str]:
    if element.tag == f"{_TEXT}s":
        yield " " * min(_count(element, f"{_TEXT}c"), MOST_SPACES)
    yield _SPACES.get(element.tag, element.text or "")
    for child in element:
        yield from _parts(child)
        yield child.tail or ""


def _count(element: Element, attribute: str) -> int:
    return max(int(element.get(attribute, 1)), 1)

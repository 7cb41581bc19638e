"""Excel's workbooks from before 2007."""

import io

import xlrd
from xlrd.sheet import Cell

from scoring.errors import InputError
from scoring.formats.files import Upload
from scoring.formats.workbooks.cells import Grid, Grids, damaged, number_text

SIGNATURE = b"\xd0\xcf\x11\xe0"  # an xlsx workbook with a password begins like this too


def read(file: Upload) -> dict[str, Grid]:
    grids = Grids(file)
    try:
        book = xlrd.open_workbook(
            file_contents=file.data,
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            logfile=io.StringIO(),  # or else it writes to standard output, among the grades
        )
        for name in book.sheet_names():
            sheet = book.sheet_by_name(name)
            for row in sheet.get_rows() if sheet.visibility == 0 else ():
                cells = [_text(book, cell) for cell in row]
                while cells and not cells[-1]:
                    cells.pop()
                grids.add(name, cells)
            book.unload_sheet(name)
    except InputError:
        raise
    except Exception as error:  # xlrd meets damage with errors of every kind
        raise damaged(file) from error
    return grids.by_name


def _text(book: xlrd.Book, cell: Cell) -> str:
    match cell.ctype:
        case xlrd.XL_CELL_NUMBER:
            shown = book.format_map[book.xf_list[cell.xf_index or 0].format_key]
            return number_text(float(cell.value), shown.format_str or "")
        case xlrd.XL_CELL_DATE:
            return str(xlrd.xldate_as_datetime(float(cell.value), book.datemode))
        case xlrd.XL_CELL_BOOLEAN:
            return "TRUE" if cell.value else "FALSE"
        case xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[int(cell.value)]
    return str(cell.value).replace("\r\n", "\n")

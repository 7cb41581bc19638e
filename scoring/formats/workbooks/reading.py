"""Tells a workbook's kind by its content, since an LMS may call a text file `.xls`."""

from scoring.formats.archive import is_archive, unpack
from scoring.formats.files import Upload
from scoring.formats.workbooks import ods, xls, xlsx
from scoring.formats.workbooks.cells import Grid


def is_workbook(file: Upload) -> bool:
    return is_archive(file) or file.data.startswith(xls.SIGNATURE)


def read_workbook(file: Upload) -> dict[str, Grid]:
    """The visible worksheets by name, with every cell as text."""
    if file.data.startswith(xls.SIGNATURE):
        return xls.read(file)
    parts = unpack(file, (".xml", ".rels"))
    return ods.read(file, parts[ods.CONTENT]) if ods.CONTENT in parts else xlsx.read(file, parts)

import io
import zipfile

import openpyxl
import pytest

from scoring.answer_file import read_answers
from scoring.errors import InputError
from scoring.formats.workbook import read_workbook, write_workbook
from tests.exports import upload, zipped
from tests.samples import membrane

ONE = {"membrane": membrane()}
TEXTS = ["Zoë", "=1+1", "-70 mV", "two\nlines", "#N/A"]
ESCAPES = "_x0041_x0042_ _x005F_ x005F_"


def workbook(**sheets):
    book, output = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(output)
    return output.getvalue()


def test_workbook_reads_whole_from_the_worksheet_with_a_header():
    rows = [["Week 3"], [], ["Answer ID", "Response", "Score"]]
    rows += [[float(number), text, 1.5] for number, text in enumerate(TEXTS)]
    file = upload("a.xlsx", workbook(Notes=[["Read me"]], Class=rows))
    answers = read_answers(file, ONE, with_marks=True)
    assert [(answer.id, answer.text, answer.marks) for answer in answers] == [
        (str(number), text, (1.5,)) for number, text in enumerate(TEXTS)
    ]


def test_written_text_is_never_a_formula_or_an_error():
    data = write_workbook("Grades", ["text"], [[text] for text in [*TEXTS, "bell\x07"]])
    cells = openpyxl.load_workbook(io.BytesIO(data)).active["A"]
    assert {cell.data_type for cell in cells} == {"s"}
    assert read_workbook(upload("a", data))["Grades"][1:] == [
        [text] for text in [*TEXTS, "bell\x07"]
    ]


def test_text_that_looks_like_an_escape_comes_back_as_typed():
    data = write_workbook("Grades", ["text"], [[ESCAPES]])
    assert read_workbook(upload("a", data))["Grades"][1] == [ESCAPES]


def test_escapes_in_excels_shared_strings_are_undone_once():
    with zipfile.ZipFile(io.BytesIO(workbook())) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    parts["xl/sharedStrings.xml"] = f"<sst {main}><si><t>_x005F_x0041_ _x0042_</t></si></sst>"
    parts["xl/worksheets/sheet1.xml"] = (
        f'<worksheet {main}><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c></row></sheetData>'
        "</worksheet>"
    )
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(
        "</Types>", f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    )
    assert read_workbook(upload("a", zipped(parts))) == {"Sheet": [["_x0041_ B"]]}


def test_cell_that_shows_a_percentage_is_read_as_one():
    book, output = openpyxl.Workbook(), io.BytesIO()
    for row in [["Answer", "Score"], [0.5, 1], ["b", 2 / 3], ["c", 1]]:
        book.active.append(row)
    for cell, shown in {"A2": "0%", "B2": "0%", "B3": "0.0%", "B4": '0" of 100%"'}.items():
        book.active[cell].number_format = shown
    book.save(output)
    answers = read_answers(upload("a.xlsx", output.getvalue()), ONE, with_marks=True)
    assert [(answer.text, *answer.marks) for answer in answers] == [("50%", 3), ("b", 2), ("c", 1)]


FAULTS = {
    "“A” and “B” could both be meant": lambda: workbook(A=[["text"]], B=[["text"]]),
    "row 3: score “good”": lambda: workbook(A=[["text", "score"], [], ["a", "good"]]),
    "too much text": lambda: zipped({"xl/sharedStrings.xml": b"<si/>" * 4_000_000}),
    "more than 500,000 cells": lambda: workbook(A=[{16_000: "x"}] * 200),
    "unpacked, it is larger": lambda: zipped({"xl/sharedStrings.xml": bytes(50_000_001)}),
    "not an Excel workbook": lambda: zipped({"content.xml": "<a/>"}),
    "is damaged": lambda: workbook(A=[["text"]])[:500],
    "save this workbook as .xlsx": lambda: b"\xd0\xcf\x11\xe0 and so on",
}


@pytest.mark.parametrize("message", FAULTS)
def test_ambiguous_broken_or_oversized_workbook_is_refused(message):
    with pytest.raises(InputError, match=f"a.xlsx.*{message}"):
        read_answers(upload("a.xlsx", FAULTS[message]()), ONE, with_marks=True)

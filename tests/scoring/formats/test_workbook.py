import io

import openpyxl
import pytest

from scoring.answer_file import read_answers
from scoring.errors import InputError
from scoring.formats.workbook import read_workbook, write_workbook
from tests.exports import upload, zipped
from tests.samples import membrane

ONE = {"membrane": membrane()}
TEXTS = ["Zoë", "=1+1", "-70 mV", "two\nlines", "#N/A"]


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
    assert [(one.id, one.text, one.marks) for one in answers] == [
        (str(number), text, (1.5,)) for number, text in enumerate(TEXTS)
    ]


def test_written_text_is_never_a_formula_or_an_error():
    data = write_workbook("Grades", ["text"], [[text] for text in [*TEXTS, "bell\x07"]])
    cells = openpyxl.load_workbook(io.BytesIO(data)).active["A"]
    assert {cell.data_type for cell in cells} == {"s"}
    assert read_workbook(upload("a", data))["Grades"][1:] == [[text] for text in [*TEXTS, "bell "]]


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

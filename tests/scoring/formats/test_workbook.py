import io
import zipfile
from datetime import datetime

import openpyxl
import pytest
import xlwt
from openpyxl.styles import PatternFill

from scoring.answer_file import read_answers
from scoring.errors import InputError
from scoring.formats.workbooks.reading import read_workbook
from scoring.formats.workbooks.xlsx import write_workbook
from tests.exports import upload, workbook, zipped
from tests.samples import membrane

ONE = {"membrane": membrane()}
TEXTS = ["Zoë", "=1+1", "-70 mV", "two\nlines", "#N/A"]
ESCAPES = "_x0041_x0042_ _x005F_ x005F_"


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


def test_far_away_cells_that_are_only_coloured_do_not_count():
    book, output = openpyxl.Workbook(), io.BytesIO()
    for row in [["Answer"], *[["a"]] * 40]:
        book.active.append(row)
    for cell in ["XFD1048576", *(f"XFD{row}" for row in range(1, 42))]:
        book.active[cell].fill = PatternFill("solid", fgColor="FFFF00")
    book.save(output)
    assert read_workbook(upload("a", output.getvalue())) == {"Sheet": [["Answer"], *[["a"]] * 40]}


def test_worksheets_are_read_by_their_names_or_as_asked():
    first, second = [["Answer"], ["a"]], [["Answer"], ["b"], ["c"]]
    questions = ONE | {"ice": membrane(id="ice")}
    file = upload("a.xlsx", workbook(Ice=first, Membrane=second, Notes=[["Answers"], ["Soon"]]))
    assert [(a.id, a.question.id, a.text) for a in read_answers(file, questions)] == [
        ("1", "ice", "a"),
        ("2", "membrane", "b"),
        ("3", "membrane", "c"),
    ]
    file = upload("a.xlsx", workbook(A=first, B=second, C=first))
    assert [a.text for a in read_answers(file, ONE, worksheets=["b", "C"])] == ["b", "c", "a"]
    with pytest.raises(InputError, match=r"no worksheet “D” .* “A”, “B” and “C”"):
        read_answers(file, ONE, worksheets=["D"])


def test_xls_keeps_percentages_dates_and_errors_and_skips_hidden_worksheets():
    book, output = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Class")
    sheet.write(0, 0, "Zoë")
    sheet.write(0, 1, 2.0)
    sheet.write(0, 2, 0.67, xlwt.easyxf(num_format_str="0%"))
    sheet.write(0, 3, datetime(2026, 3, 2, 9), xlwt.easyxf(num_format_str="D/M/YY"))
    sheet.row(0).set_cell_error(4, 0x07)
    sheet.write(0, 200, None, xlwt.easyxf("pattern: pattern solid"))
    hidden = book.add_sheet("Old")
    hidden.write(0, 0, "text")
    hidden.visibility = 1
    book.save(output)
    assert read_workbook(upload("a", output.getvalue())) == {
        "Class": [["Zoë", "2", "67%", "2026-03-02 09:00:00", "#DIV/0!"]]
    }


def _ods_cell(text="", columns=1, value="", note=""):
    inside = f"<text:p>{text}</text:p>" if text else ""
    repeated = f'table:number-columns-repeated="{columns}"'
    return f"<table:table-cell {repeated} {value}>{note}{inside}</table:table-cell>"


def _ods_row(*cells, rows=1):
    repeated = f'table:number-rows-repeated="{rows}"'
    return f"<table:table-row {repeated}>{''.join(cells)}</table:table-row>"


def ods(*rows):
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    content = (
        f'<office:document-content {names}><office:automatic-styles><style:style style:name="h">'
        '<style:table-properties table:display="false"/></style:style></office:automatic-styles>'
        f'<office:body><office:spreadsheet><table:table table:name="Class">{"".join(rows)}'
        '</table:table><table:table table:name="Old" table:style-name="h">'
        f"{_ods_row(_ods_cell('text'))}</table:table>"
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"content.xml": content})


def test_ods_keeps_percentages_lines_and_places_and_leaves_comments_out():
    note = "<office:annotation><text:p>See me</text:p></office:annotation>"
    text = 'a<text:s text:c="2"/><text:span>b</text:span>c</text:p><text:p>d'
    percentage = 'office:value-type="percentage" office:value="0.67"'
    data = ods(
        _ods_row(_ods_cell(), rows=2),
        _ods_row(
            _ods_cell(text, note=note),
            _ods_cell(columns=2),
            _ods_cell("67 %", value=percentage),
            _ods_cell("2", 2, 'office:value-type="float" office:value="1.5"'),
            _ods_cell(columns=16_000),
        ),
        _ods_row(_ods_cell(columns=16_384), rows=1_048_000),
    )
    assert read_workbook(upload("a", data)) == {
        "Class": [[], [], ["a  bc\nd", "", "", "67%", "1.5", "1.5"]]
    }


FAULTS = {
    "“A” and “B” could be meant. .* --sheet": lambda: workbook(A=[["text"]], B=[["text"]]),
    "row 3: score “good”": lambda: workbook(A=[["text", "score"], [], ["a", "good"]]),
    "too much text": lambda: zipped({"xl/sharedStrings.xml": b"<si/>" * 4_000_000}),
    "more than 500,000 cells": lambda: workbook(A=[{16_000: "x"}] * 200),
    "unpacked, it is larger": lambda: zipped({"xl/sharedStrings.xml": bytes(50_000_001)}),
    "not a workbook": lambda: zipped({"content.xml": "<a/>"}),
    "500,000 cells, or": lambda: ods(_ods_row(_ods_cell("x", columns=16_000), rows=10**6)),
    "is damaged": lambda: workbook(A=[["text"]])[:500],
    "has a password": lambda: b"\xd0\xcf\x11\xe0 and so on",
}


@pytest.mark.parametrize("message", FAULTS)
def test_ambiguous_broken_or_oversized_workbook_is_refused(message):
    with pytest.raises(InputError, match=f"a.xlsx.*{message}"):
        read_answers(upload("a.xlsx", FAULTS[message]()), ONE, with_marks=True)


def test_worksheets_go_to_questions_whose_ids_differ_only_in_punctuation():
    questions = {name: membrane(id=name) for name in ("1-1", "11", "b")}
    sheets = {name: [["Answer"], [name]] for name in ("1-1", "11", "B")}
    answers = read_answers(upload("a.xlsx", workbook(**sheets)), questions)
    assert [answer.question.id for answer in answers] == ["1-1", "11", "b"]

import csv
import io

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from scoring.formats.files import Upload
from scoring.formats.sheet import GIVEN_BY, read_rows, write_rows

TEXTS = st.text("a1 =+-@;,\t\n\"'", max_size=10)


def exported(text):
    return write_rows(["Student", GIVEN_BY, "Answer"], [{"Student": "Zoë", "Answer": text}])


@pytest.mark.parametrize("separator", ",;\t")
@given(TEXTS.filter(lambda text: text.rstrip("1") != "-"))
@example("a;=1+1")
@example("a\r=1+1")
@example('a;"=1+1"')
def test_no_formula_shows_wherever_a_spreadsheet_splits(separator, text):
    rows = csv.reader(io.StringIO(exported(text)), delimiter=separator)
    assert not any(cell.strip().startswith(tuple("=+-@")) for row in rows for cell in row)


@given(st.lists(st.lists(TEXTS, min_size=2, max_size=2), max_size=3))
@example([["-1", "1+1"]])
@example([["a", "b,;"], ["-1", "c"]])
def test_no_row_shows_a_formula_where_semicolons_are_expected(rows):
    written = write_rows(["a", "b"], [dict(zip("ab", row, strict=True)) for row in rows])
    cells = [cell for row in csv.reader(io.StringIO(written), delimiter=";") for cell in row]
    assert not any(cell.strip().startswith(tuple("=+-@")) for cell in cells)


def test_line_that_has_lost_its_quotes_can_be_split_at_commas():
    line = exported("a\nb,=1+1").splitlines()[-1]
    assert not any(cell.startswith("=") for cell in line.split(","))


@given(TEXTS)
@example("'=1+1")
@example("Two ways:\n- osmosis;\n- diffusion")
def test_own_export_comes_back_as_it_was_typed(text):
    (row,) = read_rows(Upload("grades.csv", exported(text).encode("utf-8-sig")), "Answer")
    assert row.text("Answer") == text


def test_apostrophe_in_another_file_stays():
    (row,) = read_rows(Upload("answers.csv", b"text\n'-ing' ends it\n"), "text")
    assert row.text("text") == "'-ing' ends it"

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.answer_file import read_answers, read_marks
from scoring.errors import InputError
from tests.samples import TRAITS, membrane

ONE = {"membrane": membrane()}
TEXTS = ["Zoë’s café", "=1+1", "-70 mV", 'two\nlines, "quoted"; yes', "NA", ""]


def sheet(rows, **dialect):
    output = io.StringIO()
    csv.writer(output, **dialect).writerows(rows)
    return output.getvalue()


def save(folder, text, encoding="utf-8"):
    (folder / "sheet.csv").write_bytes(text.encode(encoding))
    return folder / "sheet.csv"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
def test_sheet_as_people_save_it_reads_whole(tmp_path, encoding, separator):
    rows = [["Week 3"], [], [" Answer ID", "Text"], *enumerate(TEXTS), ["", ""]]
    path = save(tmp_path, sheet(rows, delimiter=separator), encoding)
    answers = read_answers(path, ONE)
    assert [(int(answer.id), answer.text) for answer in answers] == list(enumerate(TEXTS))


def test_line_ends_do_not_decide_the_encoding(tmp_path):
    path = save(tmp_path, "text\rZoë wrote this\r", "cp1252")
    with pytest.raises(InputError, match="line 2: the byte 0xeb"):
        read_answers(path, ONE)
    assert read_answers(path, ONE, encoding="windows-1252")[0].text == "Zoë wrote this"


def test_stray_byte_is_named_and_garbles_no_name(tmp_path):
    (tmp_path / "sheet.csv").write_bytes("text\nZoë Park wrote this\nIt".encode() + b"\x92s cold\n")
    with pytest.raises(InputError, match="line 3: the byte 0x92 is not UTF-8"):
        read_answers(tmp_path / "sheet.csv", ONE)


@pytest.mark.parametrize(
    "text",
    [
        "Student,Answer,Score\nAl,a,1\nBo,mean,2\nAverage,,1.5\nTotal,,3\n",
        "Student,Answer,Score\nAl,a,1\nGroup average,,1\nMax,mean,2\n",
        "Student,Answer,Score\nAl,a,1\nBo,mean,2\n,Class average:,1.5\n",
        "Student,Answer,Score\nAl,a,1\nBo,mean,2\n,,1.5\n",
        "Answer,Score\na,1\nmean,2\nAverage,1.5\n",
        "Student,Answer,Score\nAl,a,1\nBo,mean,2\nAverage of the class,,1.5\n",
        "Student,Answer,Score\nAl,a,1\nBo,mean,2\n,Class average (n=2),1.5\n",
        "Answer,Score\na,1\nmean,2\nAVG,1.5\nMode,2\n",
    ],
    ids=range(8),
)
def test_summary_row_is_no_mark(tmp_path, caplog, text):
    marks = read_marks(save(tmp_path, text), ONE)
    assert [(mark.text, mark.score) for mark in marks] == [("a", 1), ("mean", 2)]
    assert "left out as a summary" in caplog.text


@given(st.lists(st.text("ab é,;\"\n\t|'", max_size=12), min_size=1, max_size=5))
def test_any_cells_survive(tmp_path_factory, texts):
    path = save(tmp_path_factory.mktemp("s"), sheet([["answer_id", "text"], *enumerate(texts)]))
    assert [answer.text for answer in read_answers(path, ONE)] == texts


def test_rows_with_no_mark_are_left_out_and_are_no_zeros(tmp_path, caplog):
    cells = ["2 pts", "", "-", "Absent", "N/A", "ausente", "0"]
    marks = read_marks(save(tmp_path, sheet([["text", "score"], *(["a", c] for c in cells)])), ONE)
    assert [mark.score for mark in marks] == [2, 0]
    assert "Rows 3, 4, 5, 6 and 7 are left out of the marks" in caplog.text


def test_own_export_may_have_an_unanswered_row(tmp_path):
    path = save(
        tmp_path,
        "Student,Status,Grade,Out of,Given by,Attempt,Submitted,Answer,Content,Clarity\n"
        "Al,Released,2,3,Teacher,1,2026-03-02 09:00:00,a,1,1\nBo,Not answered,,,,,,,,\n",
    )
    for questions in (ONE, {"q": membrane(traits=TRAITS)}):
        assert [mark.score for mark in read_marks(path, questions)] == [2]
        assert [answer.text for answer in read_answers(path, questions)] == ["a", ""]


@pytest.mark.parametrize(
    ("text", "attempts"),
    [
        ("Name,Attempt,Answer\nAl,3,a\nAl,1,b\nBo,,c", [3, 1, 1]),
        ("Email,Answer\nx,a\ny,b\nX,c", [1, 1, 2]),
        (
            "Correo;Comenzado el;Respuesta\nx;2 de marzo de 2026 1:00 p. m.;a\n"
            "x;2 de marzo de 2026 9:00 a. m.;b\nx;9 de enero de 2026 9:00;c",
            [3, 2, 1],
        ),
        ("E-Mail;Begonnen;Antwort\nx;2. März 2026 09:00;a\nx;9. Januar 2026 09:00;b", [2, 1]),
        ("Name,Answer\nAl,a\nAl,b\nBo,c", [None, None, 1]),
        ("Email,Started,Answer\nx,1/2/2026,a\nx,2/1/2026,b", [None, None]),
        ("Name,Student ID,Answer\nAl,1,a\nBo,1,b\nCy,2,c\n,2,d", [None, None, 1, 2]),
    ],
    ids=range(7),
)
def test_attempts_are_numbered_where_their_order_is_clear(tmp_path, caplog, text, attempts):
    assert [answer.attempt for answer in read_answers(save(tmp_path, text), ONE)] == attempts
    assert ("no total" in caplog.text) == (None in attempts)


def test_marks_take_decimal_commas_and_traits(tmp_path):
    path = save(tmp_path, "text;score;Content;Clarity\nwater;2,5;1,5;1\n")
    (mark,) = read_marks(path, {"q": membrane(traits=TRAITS)})
    assert (mark.score, mark.traits) == (2.5, (1.5, 1))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("words,score\na,1\n", "no header row with a column named text"),
        ("text,score\na,1\nb,4\n", "row 3: score 4 is outside the scale"),
        ("text,score\na,good\n", "row 2: score “good” is not a number"),
        ("text,score\na,#DIV/0!\n", "row 2: score “#DIV/0!” is not a number"),
        ("text,score\na,\n", "no answer in it has a teacher’s mark"),
        ("text\na\n", "no column score"),
        ("text,score,question_id\na,1,q9\n", "row 2: question_id “q9” is not in the question file"),
        ("text,score\na, b,1\n", "row 2: 3 cells under a header of 2"),
        ('text,score\n"a,1\nb,2\n', "row 2: a quote is not closed"),
        (f"text,score\n{'a' * 30_001},1\n", "row 2: the answer has 30,001 characters"),
    ],
    ids=range(10),
)
def test_fault_names_the_file_and_row(tmp_path, text, message):
    with pytest.raises(InputError, match=f"sheet.csv.*{message}"):
        read_marks(save(tmp_path, text), ONE)


def test_several_questions_need_a_question_id(tmp_path):
    with pytest.raises(InputError, match="row 2: question_id is needed"):
        read_answers(save(tmp_path, "text\na\n"), ONE | {"b": membrane(id="b")})

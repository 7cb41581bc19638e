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
        ("text,score\na,\n", "row 2: score is empty"),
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

import pytest

from scoring.answer_file import read_answers, read_marks
from scoring.errors import InputError
from scoring.formats.entries import entries_of, read_sheet
from scoring.formats.moodle_reports import join_reports
from scoring.question import Question
from tests.exports import CANVAS, GOOGLE, MOODLE_GRADES, MOODLE_RESPONSES, upload

ICE = Question(id="ice", prompt="Why does ice float?", max_score=4)
ONE = {"ice": ICE}


def sheet(text, name="sheet.csv"):
    return upload(name, text)


@pytest.mark.parametrize("report", [MOODLE_RESPONSES, CANVAS, GOOGLE])
def test_report_gives_the_answers_to_the_question_with_the_same_prompt(report):
    answers = read_answers(sheet(report), ONE)
    assert [answer.text for answer in answers] == ["Less dense", "It is cold"]


def test_report_columns_are_found_by_number_and_moodles_dash_is_blank():
    gas = Question(id="2", prompt="Name a noble gas.", max_score=1)
    answers = read_answers(sheet(MOODLE_RESPONSES), {"2": gas})
    assert [(one.id, one.text) for one in answers] == [
        ("zoe@example.org", "neon"),
        ("ben@example.org", ""),
    ]


@pytest.mark.parametrize(("report", "scores"), [(CANVAS, [2, 0]), (GOOGLE, [2])])
def test_report_marks_are_scaled_and_unmarked_answers_left_out(report, scores):
    assert [mark.score for mark in read_marks(sheet(report), ONE)] == scores


def test_moodle_marks_join_by_attempt_not_by_row():
    table = join_reports(read_sheet(sheet(MOODLE_RESPONSES)), read_sheet(sheet(MOODLE_GRADES)))
    zoe, ben = (entry for entry in entries_of(table) if entry.topic.name == "1")
    assert (zoe.student_name, zoe.mark(ICE).score, ben.is_marked) == ("Zoë Park", 2, False)


def test_moodle_reports_of_different_quizzes_do_not_join():
    other = read_sheet(sheet(MOODLE_GRADES.replace("9:05", "9:06"), "grades.csv"))
    with pytest.raises(InputError, match=r"row 3: grades\.csv does not have this attempt"):
        join_reports(read_sheet(sheet(MOODLE_RESPONSES)), other)


@pytest.mark.parametrize(
    "text",
    [
        "Answer ID,Response,Mark\n7,wet,1.5\n",
        "Answer\n\nID;Student answer;Points\n\n7;wet;1,5\n",
        'sep=|\n"Week" 3\nresponse_id|ANSWER|Grade\n7|wet|3 / 8\nresponse_id|ANSWER|Grade\n',
        "answer_id,text,response,score,grade\n7,wet,other,1.5,B\n",
    ],
)
def test_other_header_spellings_give_the_same_answer(text):
    (answer,) = read_answers(sheet(text), ONE, with_marks=True)
    assert (answer.id, answer.text, answer.marks) == ("7", "wet", (1.5,))


def test_utf8_with_one_chinese_name_is_not_taken_for_another_encoding():
    text = MOODLE_RESPONSES.replace("Park", "故巨逗胺").replace("Less dense", "“It’s” ½ ±≤≥§¶")
    entry = entries_of(read_sheet(sheet(text)))[0]
    assert (entry.student_name, entry.text) == ("Zoë 故巨逗胺", "“It’s” ½ ±≤≥§¶")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Answer,Response\na,b\n", "“Response” and “Answer” could both be meant"),
        ("text,mark,points\na,1,2\n", "row 2: .*“mark” and “points” could both be meant"),
        ("text,score\na,nan\n", "row 2: score “nan” is not a number"),
        ("text,score\na,3/2\n", "row 2: score 3 out of 2 fits no scale"),
        (MOODLE_GRADES, "has marks but no answers"),
        (MOODLE_RESPONSES, "no answer in it has a teacher’s mark"),
        (CANVAS.replace("ice", "wood"), "none of its questions"),
        (CANVAS.replace("?,2.0", "?,two"), "top score after question 71 “two” is not a number"),
        ("text,score\na,1\n".encode("utf-16-le"), "not a text file"),
        ("text,score\nЛёд легче воды, поэтому он плавает,1\n".encode("cp1251"), "Save it as UTF-8"),
    ],
    ids=range(10),
)
def test_ambiguous_or_broken_sheet_names_the_cause(text, message):
    with pytest.raises(InputError, match=f"sheet.csv.*{message}"):
        read_marks(sheet(text), ONE)


def test_mark_that_may_have_a_thousands_separator_is_refused():
    essay = {"e": Question(id="e", prompt="Discuss.", max_score=1000)}
    with pytest.raises(InputError, match=r"row 2: score “1\.000” could be 1 or 1000"):
        read_marks(sheet("text,score\na,1.000\n"), essay)
    assert read_marks(sheet("text,score\na,1.000\n"), ONE)[0].score == 1

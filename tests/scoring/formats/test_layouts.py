import re

import pytest

from scoring.answer_file import read_answers, read_marks
from scoring.errors import InputError
from scoring.formats.entries import entries_of, read_sheet
from scoring.formats.moodle_reports import join_reports
from scoring.question import Question
from tests import exports
from tests.exports import BRIGHTSPACE, CANVAS, GOOGLE, MOODLE_GRADES, MOODLE_RESPONSES, upload

ICE = Question(id="ice", prompt="Why does ice float?", max_score=4)
ONE = {"ice": ICE}


def sheet(text, name="sheet.csv"):
    return upload(name, text)


@pytest.mark.parametrize("report", [MOODLE_RESPONSES, CANVAS, GOOGLE, BRIGHTSPACE])
def test_report_gives_the_answers_to_the_question_with_the_same_prompt(report):
    answers = read_answers(sheet(report), ONE)
    assert [answer.text for answer in answers] == ["Less dense", "It is cold"]


@pytest.mark.parametrize(
    "report",
    [
        exports.MOODLE_WORKSHEET,
        exports.BLACKBOARD_LONG,
        exports.BLACKBOARD_WIDE,
        exports.BLACKBOARD_WIDE.replace(",", "\t").encode("utf-16"),  # its “.xls”
        exports.NUMBERED,
        exports.MICROSOFT,
        "Students,Answers,Scores\nZoë Park,Less dense,2\nBen Ode,It is cold,\n",
        "Answers\nName,Answer 1,Score 1 (out of 2)\nZoë Park,Less dense,1\nBen Ode,It is cold,\n",
        "Alumno;Respuesta;Calificacion\nZoë Park;Less dense;2\nBen Ode;It is cold;NP\n",
        "Nome,Resposta,Nota\nZoë Park,Less dense,2\nBen Ode,It is cold,-\nMédia da turma,,2\n",
        "Name;Vorname;Antwort;Punkte\nPark;Zoë;Less dense;2\nOde;Ben;It is cold;krank\n",
        "Apellido(s);Nombre;Calificación/10,00;Respuesta 1\n"
        "Park;Zoë;5,00;Less dense\nOde;Ben;Sin calificar aún;It is cold\n",
        "Marca temporal,Nombre,Why does ice float?,Why does ice float? [Puntuación]\n"
        "1,Zoë Park,Less dense,1.00 / 2\n2,Ben Ode,It is cold,-- / 2\n",
        "ID,Hora de inicio,Hora de finalización,Correo electrónico,Nombre,Total de puntos,"
        "Hielo,Puntos: Hielo,Comentarios: Hielo\n"
        "1,,,anónimo,Zoë Park,2,Less dense,2,\n2,,,anónimo,Ben Ode,0,It is cold,,\n",
    ],
    ids=range(14),
)
def test_layout_gives_students_answers_and_only_the_marks_that_were_given(report):
    answers = read_answers(sheet(report), ONE, with_marks=True)
    assert [(answer.student.name, answer.text, answer.marks) for answer in answers] == [
        ("Zoë Park", "Less dense", (2,)),
        ("Ben Ode", "It is cold", ()),
    ]
    assert answers[0].student.key != answers[1].student.key
    assert [mark.score for mark in read_marks(sheet(report), ONE)] == [2]


@pytest.mark.parametrize("report", [exports.BLACKBOARD_LONG, exports.BLACKBOARD_WIDE], ids=range(2))
def test_blackboards_own_score_stands_where_the_teacher_gave_none(report):
    gas = {"2": Question(id="2", prompt="Name a noble gas.", max_score=1)}
    answers = read_answers(sheet(report), gas, with_marks=True)
    assert [(answer.text, answer.marks) for answer in answers] == [("neon", (1,)), ("", ())]


def test_zero_that_a_teacher_gave_in_blackboard_is_a_mark():
    report = exports.BLACKBOARD_LONG.replace("cold,2,0,", "cold,2,0,0")
    assert [mark.score for mark in read_marks(sheet(report), ONE)] == [2, 0]


@pytest.mark.parametrize("separator", ["_", "-", ".", " ", ""])
@pytest.mark.parametrize("report", [exports.MICROSOFT, GOOGLE], ids=["Microsoft", "Google"])
def test_form_keeps_its_questions_and_marks_when_its_header_is_retyped(report, separator):
    header, _, rows = report.partition("\n")
    retyped = ",".join(separator.join(re.findall(r"\w+", name)) for name in header.split(","))
    entries = entries_of(read_sheet(sheet(f"{retyped}\n{rows}")))
    assert [(entry.topic.name, entry.text) for entry in entries] == [
        ("1", "Less dense"),
        ("1", "It is cold"),
    ]
    assert entries[0].mark(ICE).score == 2


def test_question_in_a_form_may_begin_with_the_word_points():
    text = "ID,Completion time,Gas?,Points of a compass?\n1,,neon,4\n"
    entries = entries_of(read_sheet(sheet(text)))
    assert [(entry.text, entry.is_marked(ICE)) for entry in entries] == [
        ("neon", False),
        ("4", False),
    ]


@pytest.mark.parametrize(
    ("header", "marks"),
    [("Response 1,Notes", (2,)), ("Response 3,Notes", ()), ("Response 1,Q. 2 /5.00", ())],
)
def test_grade_of_a_quiz_is_a_mark_only_if_the_quiz_has_no_other_question(header, marks):
    report = sheet(f"Name,Grade/10.00,{header}\nAl,5.00,Less dense,\n")
    assert [answer.marks for answer in read_answers(report, ONE, with_marks=True)] == [marks]


def test_german_moodle_reports_join():
    responses = "Nachname;Vorname;Bewertung/4,00;Antwort 1;Antwort 2\nPark;Zoë;3,00;a;b\n"
    grades = "Nachname;Vorname;F 1 /2,00;F 2 /2,00\nPark;Zoë;1,00;2,00\nGesamtdurchschnitt;;1;2\n"
    table = join_reports(read_sheet(sheet(responses)), read_sheet(sheet(grades)))
    assert [entry.mark(ICE).score for entry in entries_of(table)] == [2, 4]


def test_report_columns_are_found_by_number_and_moodles_dash_is_blank():
    gas = Question(id="2", prompt="Name a noble gas.", max_score=1)
    answers = read_answers(sheet(MOODLE_RESPONSES), {"2": gas})
    assert [(answer.id, answer.text) for answer in answers] == [
        ("zoe@example.org", "neon"),
        ("ben@example.org", ""),
    ]


@pytest.mark.parametrize(("report", "scores"), [(CANVAS, [2]), (GOOGLE, [2]), (BRIGHTSPACE, [2])])
def test_report_marks_are_scaled_and_unmarked_answers_left_out(report, scores):
    assert [mark.score for mark in read_marks(sheet(report), ONE)] == scores


@pytest.mark.parametrize(
    "text",
    [
        CANVAS.replace("dense,1.0", "dense,0.0"),
        GOOGLE.replace("dense,1.00", "dense,0.00").replace("-- / 2", "0 / 2"),
        BRIGHTSPACE.replace("dense,,1", "dense,,0"),
        "text,score\nLess dense,0\nIt is cold,0.0\n",
    ],
    ids=range(4),
)
def test_zeros_that_may_mean_unmarked_are_marks_only_if_the_teacher_says_so(text):
    with pytest.raises(InputError, match=r"no answer in it has a .* add --zeros-are-marks"):
        read_marks(sheet(text), ONE)
    assert [answer.marks for answer in read_answers(sheet(text), ONE, with_marks=True)] == [(), ()]
    assert [mark.score for mark in read_marks(sheet(text), ONE, zeros_are_marks=True)] == [0, 0]


def test_what_a_report_leaves_out_is_said(caplog):
    read_marks(sheet(BRIGHTSPACE), ONE)
    assert "Rows 3 and 4 are left out since the question is not a written response" in caplog.text
    assert "“3: Why is the sky blue?” is not in the question file" in caplog.text
    assert "Row 6 is left out of the marks" in caplog.text


def test_only_written_question_of_a_quiz_is_not_taken_for_another():
    quiz = BRIGHTSPACE.replace("WR,Why does ice", "SA,Why does ice")
    with pytest.raises(InputError, match=r"none of its questions \(“3: Why is the sky blue"):
        read_answers(sheet(quiz), ONE)


def test_only_question_takes_no_rows_that_word_another(caplog):
    text = "Question text,Answer\nWhy is the sky blue?,Scattering\nWhy does ice float?,Less dense\n"
    assert [(answer.id, answer.text) for answer in read_answers(sheet(text), ONE)] == [
        ("2", "Less dense")
    ]
    assert "“Why is the sky blue?” is not in the question file" in caplog.text


@pytest.mark.parametrize(
    ("in_report", "in_rubric"),
    [
        ("<p>Why does <b>ice</b> float?</p>", "Why does ice float?"),
        ("Why does&nbsp;ice float?", "Why does ice float?"),
        ("Why does ice float?", "Why does <em>ice</em> float?"),
        ("Take 103 g of iceSayShow", "Take 10^3 g of ice\n[a berg]\n1. Say\n2. Show"),
    ],
)
def test_markup_does_not_part_a_question_from_its_answers(in_report, in_rubric):
    question = Question(id="ice", prompt=in_rubric, max_score=4)
    report = sheet(CANVAS.replace("Why does ice float?", in_report))
    assert len(read_answers(report, {"ice": question})) == 2


@pytest.mark.parametrize(
    "answer",
    [
        "Attachments: essay.docx (14.2 KB)",
        '"See the file. Attachments: a.pdf (1.1\xa0MB), b.txt (12 bytes)"',
        "https://drive.google.com/open?id=1abc",
    ],
)
def test_answer_in_an_attached_file_is_not_graded(answer, caplog):
    report = sheet(MOODLE_RESPONSES.replace("Less dense", answer))
    assert [answer.text for answer in read_answers(report, ONE)] == ["It is cold"]
    assert "Row 2 is left out since the answer is in an attached file" in caplog.text


@pytest.mark.parametrize(
    "text",
    [
        "Name,Surname,Answer\nZoë,Park,a",
        "Name,Surname,Answer\nZoë Park,Park,a",
        "Name,First name,Answer\nPark,Zoë,a",
        "Family name,Given name,Answer\nPark,Zoë,a",
    ],
)
def test_name_is_whole_however_its_columns_are_headed(text):
    assert entries_of(read_sheet(sheet(text)))[0].student_name == "Zoë Park"


def test_moodle_marks_join_by_attempt_not_by_row():
    table = join_reports(read_sheet(sheet(MOODLE_RESPONSES)), read_sheet(sheet(MOODLE_GRADES)))
    zoe, ben = (entry for entry in entries_of(table) if entry.topic.name == "1")
    assert (zoe.student_name, zoe.mark(ICE).score, ben.is_marked(ICE)) == ("Zoë Park", 2, False)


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
        (exports.MOODLE_WORKSHEET.replace("Online text", "Group"), "only if students submitted"),
        (MOODLE_RESPONSES, "no answer in it has a teacher’s mark"),
        (CANVAS.replace("ice", "wood"), "none of its questions"),
        (CANVAS.replace("?,2.0", "?,two"), "top score after question 71 “two” is not a number"),
        ("text,score\na,1\n".encode("utf-16-le"), "no header row"),
        (
            "text,score\nЛёд легче воды, поэтому он плавает,1\n".encode("cp1251"),
            "line 2: the byte 0xe4 is not UTF-8",
        ),
    ],
    ids=range(11),
)
def test_ambiguous_or_broken_sheet_names_the_cause(text, message):
    with pytest.raises(InputError, match=f"sheet.csv.*{message}"):
        read_marks(sheet(text), ONE)


def test_mark_that_may_have_a_thousands_separator_is_refused():
    essay = {"e": Question(id="e", prompt="Discuss.", max_score=1000)}
    with pytest.raises(InputError, match=r"row 2: score “1\.000” could be 1 or 1000"):
        read_marks(sheet("text,score\na,1.000\n"), essay)
    assert read_marks(sheet("text,score\na,1.000\n"), ONE)[0].score == 1

import csv
import io
import json
import os
import subprocess
import sys

import pytest

from benchmarks.site import GRADELOOP, free_port
from gradeloop import audit_sheet, cli, grade_sheet
from scoring.answer_file import SheetAnswer
from scoring.grader import Mark, Result
from scoring.reading.cache import ReadingCache
from tests.judged import JUDGED, JUDGED_PARTS, JUDGED_TEXT
from tests.sample_reader import SampleReader
from tests.samples import FIELDS, FRENCH, OSMOSIS, PUMPS, TRAITS, graded_texts, membrane

HEADER = "answer_id,question_id,score,raw_score,confidence,status,reasons,ideas_found,hint"


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_question(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "q.json").write_text(json.dumps(FIELDS))


@pytest.fixture
def grade(tmp_path, monkeypatch, capsys):
    def run(*arguments, **sheets):
        for name, rows in sheets.items():
            with (tmp_path / f"{name}.csv").open("w", newline="") as file:
                csv.writer(file).writerows(rows)
        monkeypatch.setattr(sys, "argv", ["gradeloop", "grade", "q.json", "a.csv", *arguments])
        cli.main()
        return list(csv.DictReader(io.StringIO(capsys.readouterr().out)))

    return run


def test_a_row_per_answer_in_order(grade):
    texts = [FIELDS["references"][0], OSMOSIS, "", FRENCH]
    rows = grade(a=[["text"], *([text] for text in texts)])
    assert ",".join(rows[0]) == f"{HEADER},idea_1_points,idea_2_points,idea_3_points"
    assert [row["score"] for row in rows[:3]] == ["3", "1", "0"]
    assert [row["status"] for row in rows] == ["scored", "scored", "scored", "held"]
    assert [bool(row["hint"]) for row in rows] == [False, True, True, True]
    assert rows[1]["ideas_found"] == FIELDS["ideas"][0]["text"]


def test_other_columns_and_answers_change_nothing(grade):
    (alone,) = grade(a=[["text"], [OSMOSIS]])
    assert grade(a=[["text", "score"], [OSMOSIS, 3], [PUMPS * 9, 0]])[0] == alone


def test_marks_teach_each_trait(grade, tmp_path):
    (tmp_path / "q.json").write_text(json.dumps(FIELDS | {"traits": TRAITS}))
    marks = [["text", "score", "Content", "Clarity"], *[[OSMOSIS, 2, 2, 0]] * 10]
    (row,) = grade("--marked", "m.csv", a=[["text"], [OSMOSIS]], m=marks)
    assert list(row.items())[9:11] == [("Content", "2"), ("Clarity", "0")]


def test_marks_give_the_held_out_agreement():
    question = membrane()
    marks = [Mark(question, text, score) for text, score in [(OSMOSIS, 1), (PUMPS, 2)] * 6]
    told = []
    grade_sheet.grade_answers(
        [SheetAnswer("", question, OSMOSIS)], marks, ReadingCache(), told.append
    )
    grade_sheet.grade_answers(
        [SheetAnswer("", question, OSMOSIS)], marks[:1], ReadingCache(), told.append
    )
    assert told[0].startswith("Question membrane: agreement with 12 held-out marks: QWK ")
    # Copies of a text are held out together, so neither text's own mark can have given its score.
    assert "100% the same" not in told[0]
    assert "agreement is not measured" in told[1]


def test_students_get_their_attempts_and_a_total_of_the_last_ones(grade, tmp_path, monkeypatch):
    (tmp_path / "q.json").write_text(json.dumps([FIELDS, FIELDS | {"id": "b"}]))
    rows = [
        ["Al", "7", "membrane", 2, "1"],
        ["Al", "7", "membrane", 1, "3"],
        ["Al", "7", "b", 1, "2"],
        ["Al", "7", "b", 2, ""],
        ["Bo", "", "b", "", "1"],
        ["Bo", "", "b", "", "2"],
        ["Cy", "9", "b", "", "3"],
    ]
    results = [Result(int(row[-1] or 0), 0, 1, ideas=JUDGED.ideas) for row in rows]
    monkeypatch.setattr(grade_sheet, "grade_answers", lambda *_, tell: results)
    header = ["Name", "Student ID", "question_id", "Attempt", "Answer"]
    graded = grade("--totals", "t.csv", a=[header, *rows])
    assert [list(row.values())[-4:] for row in graded[::2]] == [
        ["Al", "7", "2", "3"],
        ["Al", "7", "1", "3"],
        ["Bo", "", "", ""],
        ["Cy", "9", "1", "3"],
    ]
    assert (tmp_path / "t.csv").read_text().splitlines() == [
        "student,student_id,total,out_of,held,score b,score membrane",
        "Al,7,3,6,0,2,1",
        "Bo,,,6,0,,",
        "Cy,9,3,6,0,3,",
    ]


def test_sheet_flags_reach_the_readers(grade, tmp_path, monkeypatch):
    (tmp_path / "m.csv").write_bytes("text,score\ncafé,0\nthé,0\n".encode("cp1252"))
    flags, taught = ["--marked", "m.csv", "--encoding", "windows-1252"], []
    monkeypatch.setattr(
        grade_sheet, "grade_answers", lambda _, marks, cache, tell: taught.extend(marks) or []
    )
    with pytest.raises(SystemExit, match="add --zeros-are-marks"):
        grade(*flags, a=[["text"]])
    grade(*flags, "--zeros-are-marks")
    assert [(mark.text, mark.score) for mark in taught] == [("café", 0), ("thé", 0)]


def test_no_cell_runs_as_a_formula(grade, tmp_path):
    assert grade("-o", "out.csv", a=[["answer_id", "text"], ["=1+1", OSMOSIS]]) == []
    assert "\n'=1+1," in (tmp_path / "out.csv").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--marked", "none.csv"], "none.csv: No such file"),
        (["-o", "a.csv"], "a.csv: this is an input file"),
        (["-o", "t.csv", "--totals", "t.csv"], "t.csv: this is the file of grades"),
        (["--totals", "t.csv"], "totals need a column “student”"),
        (["--sheet", "A"], "only a workbook has worksheets"),
        (["-o", "none/out.csv"], "the folder none does not exist"),
    ],
)
def test_bad_argument_is_one_message(grade, arguments, message):
    with pytest.raises(SystemExit, match=f"^gradeloop: .*{message}"):
        grade(*arguments, a=[["text"], [OSMOSIS]])


def test_model_that_cannot_be_downloaded_is_one_message(tmp_path):
    (tmp_path / "a.csv").write_text("text\nwater\n")
    hub = {"HF_HUB_CACHE": str(tmp_path), "HF_ENDPOINT": f"http://127.0.0.1:{free_port()}"}
    ran = subprocess.run(
        [*GRADELOOP, "grade", "q.json", "a.csv"],
        env=os.environ | hub | {"GRADELOOP_HOME": str(tmp_path / "home")},
        capture_output=True,
        text=True,
        timeout=120,
    )
    notice, error = ran.stderr.splitlines()
    assert (ran.returncode, ran.stdout) == (1, "")
    assert "(92 MB)" in notice
    assert "all-MiniLM-L6-v2 could not be downloaded" in error
    assert not (tmp_path / "home").exists()


def test_audit_writes_one_file_and_needs_no_home(tmp_path):
    marked = [[OSMOSIS, 1], [PUMPS, 2]]  # repeated texts are judged once
    with (tmp_path / "a.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["text", "score"], *marked * 6, [OSMOSIS, ""]])
    subprocess.run(
        [*GRADELOOP, "audit", "q.json", "a.csv", "-o", "r.html"],
        env=os.environ | {"GRADELOOP_HOME": str(tmp_path / "home")},
        check=True,
    )
    report = (tmp_path / "r.html").read_text()
    assert all(text in report for text in ("graded 13 answers", "Word salad", " → ", "--brand"))
    assert not (tmp_path / "home").exists()


def test_audit_compares_the_groups_of_a_column(tmp_path, monkeypatch):
    monkeypatch.setattr(audit_sheet, "DefaultGrader", lambda *args, **kwargs: SampleReader())
    rows = [[text, score, "Irish"] for text, score in graded_texts(24)]
    rows += [[text, min(score + 1, 3), "Tamil"] for text, score in graded_texts(24)]
    with (tmp_path / "a.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["text", "score", "Home language"], *rows])
    command = ["gradeloop", "audit", "q.json", "a.csv", "-o", "r.json", "--sample", "2", "--group"]
    monkeypatch.setattr(sys, "argv", [*command, "home language"])
    cli.main()
    (report,) = json.loads((tmp_path / "r.json").read_text())["audits"]
    (column,) = report["groups"]
    biases = {row["name"]: row["bias"]["value"] for row in column["rows"]}
    assert (biases, report["fairness"]["answers"]) == ({"Irish": 0, "Tamil": -0.75}, 48)
    monkeypatch.setattr(sys, "argv", [*command, "gender"])
    with pytest.raises(SystemExit, match="the header has no column gender"):
        cli.main()


def test_audit_refuses_a_report_of_unknown_kind(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["gradeloop", "audit", "q.json", "a.csv", "-o", "r.pdf"])
    with pytest.raises(SystemExit, match=r"must end in \.html, \.csv or \.json"):
        cli.main()


def test_explaining_adds_each_ideas_verdict_and_the_sum(grade, monkeypatch):
    monkeypatch.setattr("gradeloop.grade_sheet.grade_answers", lambda *_, tell: [JUDGED])
    (row,) = grade("--explain", a=[["text"], [JUDGED_TEXT]])
    assert row["verdicts"] == "shown | contradicted | named"
    assert row["deciding_words"].split(" | ") == JUDGED_PARTS
    assert [row[f"idea_{number}_points"] for number in (1, 2, 3)] == ["1", "0", "0"]
    assert (row["idea_points"], row["adjustments"]) == ("1 | 0 | 0", "marks 0.75 | rounding 0.25")

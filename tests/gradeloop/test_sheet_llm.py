import csv
import io
import json

import pytest

from gradeloop.audit_sheet import audit_files
from gradeloop.grade_sheet import grade_files
from gradeloop.sheet_files import SheetFiles
from scoring.errors import InputError
from tests.llm_judging import honest
from tests.llm_server import says
from tests.samples import FIELDS, OSMOSIS, PUMPS


@pytest.fixture
def files(tmp_path):
    (tmp_path / "questions.json").write_text(json.dumps([FIELDS | {"judge": "llm"}]))
    (tmp_path / "answers.csv").write_text(f'student,text\nAda,"{OSMOSIS}"\nBen,"{PUMPS}"\n')
    return SheetFiles(
        questions=tmp_path / "questions.json",
        answers=tmp_path / "answers.csv",
        marked=None,
        zeros_are_marks=False,
        encoding="utf-8",
        worksheets=[],
        marked_worksheets=[],
    )


def test_grade_says_where_answers_go_and_which_fell_back(llm_server, files, capsys):
    llm_server.usual = lambda request: says("No.") if PUMPS in request.content else honest(request)
    sheet = grade_files(files, explain=False, needs_students=False).grades
    rows = csv.DictReader(io.StringIO(sheet))
    assert [(row["score"], row["reasons"]) for row in rows] == [("1", ""), ("1", "llm_failed")]
    told = capsys.readouterr().err
    assert "go to scripted at 127.0.0.1" in told
    assert "The built-in judge graded 1 of the answers." in told
    assert "Ada" not in json.dumps([request.body for request in llm_server.requests])


def test_question_that_names_a_model_needs_one(files):
    with pytest.raises(InputError, match="GRADELOOP_LLM_URL"):
        grade_files(files, explain=False, needs_students=False)


@pytest.mark.parametrize("budget", [1, 8])
def test_audit_keeps_to_its_budget(llm_server, files, monkeypatch, budget):
    monkeypatch.setenv("GRADELOOP_LLM_AUDIT_REQUESTS", str(budget))
    llm_server.usual = honest
    assert "end of its budget" in audit_files(files)
    assert 0 < len(llm_server.requests) <= budget

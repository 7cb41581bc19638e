"""What each release stored opens whole in this version."""

import shutil

import numpy as np
import pytest

from feedback.agent import Agent
from feedback.policy import Situation
from scoring import storage
from scoring.default import DefaultGrader
from scoring.grader import Answer
from scoring.question_file import read_questions
from tests.releases.sites import visit

TOLERANCE = 0.25  # on a scale of 3: processors round the encoder's 8-bit sums differently
OLD_ROWS = [
    "INSERT INTO assessment_course (title, created_at) "
    "VALUES ('Old', '2020-01-02 03:04:05.000006')",
    "INSERT INTO assessment_question (title, course_id) VALUES ('Kept', 1), ('Deleted', 1)",
    "DELETE FROM assessment_question WHERE title = 'Deleted'",
]


def sql(*statements):
    code = (
        f"from django.db import connection\nfor s in {statements}: connection.cursor().execute(s)"
    )
    return ["shell", "--no-imports", "-c", code]


def assert_whole(site, release):
    """Later versions may add rows, columns and tables."""
    for label, rows in release.rows.items():
        for pk, row in rows.items():
            now = site["rows"][label][pk]
            assert {column: now[column] for column in row} == row, label
    for address, text in release.expected["pages"].items():
        status, page = site["pages"][address]
        assert (status, text in page) == (200, True), address


def files_in(home):
    return {path.relative_to(home): path.read_bytes() for path in home.glob("models/*/*")}


def test_database_migrates_with_every_row_and_its_pages_open(release, tmp_path):
    home = shutil.copytree(release.folder / "home", tmp_path / "home")
    commands = ["makemigrations", "--check", "--dry-run"], ["migrate"]
    assert_whole(visit(home, *commands, expected=release.expected), release)


def test_grader_policy_and_exported_question_give_the_recorded_results(release):
    (question,) = read_questions(release.folder / "questions.yaml").values()
    grader, policy = (
        (release.folder / "home/models" / release.expected["files"][name]).read_bytes()
        for name in ("grader", "policy")
    )
    grader, agent = DefaultGrader(question, storage.load(grader)), Agent.load(policy)
    for recorded in release.expected["grades"]:
        answer = Answer(recorded["text"])
        (result,) = grader.grade([answer])
        assert result.raw_score == pytest.approx(recorded["raw_score"], abs=TOLERANCE)
        assert result.score == recorded["score"]
        # The policy gets the recorded state, since rounding could tip a close choice.
        situation, state = Situation(question, answer, result), np.float32(recorded["state"])
        assert situation.state(agent.words) == pytest.approx(state, abs=TOLERANCE)
        assert agent.values.best(state, situation.mask()) == recorded["action"]


def test_backup_restores(release, tmp_path):
    restore = ["restore", release.folder / "backup.zip", "--moved"]
    assert_whole(visit(tmp_path, restore, expected=release.expected), release)
    assert files_in(tmp_path) == files_in(release.folder / "home") != {}
    assert (tmp_path / "secret_key").read_text().startswith("throwaway")


def test_backup_moves_to_postgresql_and_back_row_for_row(release, tmp_path, postgres):
    there = visit(
        tmp_path / "there",
        ["restore", release.folder / "backup.zip", "--moved"],
        ["backup", tmp_path / "back.zip"],
        database_url=postgres,
        expected=release.expected,
    )
    assert_whole(there, release)
    back = visit(tmp_path / "back", ["restore", tmp_path / "back.zip", "--moved"])
    assert (back["rows"], back["last_ids"]) == (there["rows"], there["last_ids"])
    assert back["last_ids"]["assessment.grade"] > max(map(int, back["rows"]["assessment.grade"]))
    assert files_in(tmp_path / "back") == files_in(release.folder / "home")


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_backup_of_an_older_schema_is_migrated_in_a_database_that_is_ahead(
    request, tmp_path, database
):
    site = visit(
        tmp_path,
        ["migrate", "assessment", "0001"],
        sql(*OLD_ROWS),
        ["backup", tmp_path / "old.zip"],
        sql("DELETE FROM assessment_question", "DELETE FROM assessment_course"),
        ["migrate", "assessment", "0003"],
        ["restore", tmp_path / "old.zip"],
        ["migrate", "--check"],
        database_url=request.getfixturevalue(database) if database == "postgres" else "",
    )
    (course,) = site["rows"]["assessment.course"].values()
    assert (course["title"], course["created_at"]) == ("Old", "2020-01-02 03:04:05.000006+00:00")
    (question,) = site["rows"]["assessment.question"].values()
    assert (question["title"], question["rejected"]) == ("Kept", [])
    assert site["last_ids"]["assessment.question"] == 2
    assert "delivery" in [row["model"] for row in site["rows"]["contenttypes.contenttype"].values()]

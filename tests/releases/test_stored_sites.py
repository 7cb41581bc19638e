"""What each release stored opens whole in this version."""

import csv
import json
import shutil
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy
from django.apps import apps

from feedback.agent import STATE_VERSION, Agent
from feedback.policy import AgentPolicy
from operations.backup.saving import is_transient
from scoring import storage
from scoring.default import DefaultGrader
from scoring.encoders.pretrained import judge_revision
from scoring.errors import ModelError
from scoring.grader import Answer
from scoring.question_file import read_questions
from tests.releases import tables
from tests.releases.moves import with_moved_columns
from tests.releases.sites import visit

CLEAR_GAP = 0.3  # points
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


def upgrading(step):
    code = f"from tests.releases import upgrading; upgrading.{step}()"
    return ["shell", "--no-imports", "-c", code]


def assert_whole(site, release):
    """Later versions may add rows, columns and tables."""
    today = with_moved_columns(site["rows"], release)
    for label, rows in release.rows.items():
        for pk, row in rows.items():
            now = today[label][pk]
            assert {column: now[column] for column in row} == row, label
    for address, text in release.expected["pages"].items():
        status, page = site["pages"][address]
        assert (status, text in page) == (200, True), address
    for name, address in release.expected["exports"].items():
        stored = (release.folder / "exports" / name).read_text()
        assert fields_of(name, stored) <= fields_of(name, site["pages"][address][1]), name


def fields_of(name, export):
    if name.endswith(".json"):
        return set(json.loads(export))
    return set(next(csv.reader(export.removeprefix("\ufeff").splitlines())))


def files_in(home):
    return {path.relative_to(home): path.read_bytes() for path in home.glob("models/*/*")}


def test_database_migrates_with_every_row_and_its_pages_open(release, tmp_path):
    home = shutil.copytree(release.folder / "home", tmp_path / "home")
    commands = ["makemigrations", "--check", "--dry-run"], ["migrate"]
    assert_whole(visit(home, *commands, expected=release.expected), release)


def test_due_dates_become_closing_dates_and_unsent_releases_stay_owed(tmp_path):
    home = shutil.copytree(Path(__file__).parent / "0.1/home", tmp_path / "home")
    day = "2031-05-0{} 12:00:00".format
    stored = sql(
        f"UPDATE assessment_assignment SET due_at = '{day(1)}'",
        "INSERT INTO assessment_extension (assignment_id, member_id, due_at, extra_attempts) "
        f"VALUES (1, 2, '{day(2)}', 1)",
        "INSERT INTO assessment_lmsduedate (assignment_id, member_id, due_at) "
        f"VALUES (1, 3, '{day(3)}')",
        "INSERT INTO assessment_release (id, created_at, assignment_id, automatic) "
        f"VALUES (2, '{day(4)}', 1, 0)",
        "INSERT INTO assessment_releasedgrade (created_at, release_id, member_id, grade_id) "
        f"VALUES ('{day(4)}', 2, 2, 1)",
    )
    collect = ["shell", "--no-imports", "-c", "from lms import passback; passback.collect()"]
    rows = visit(home, stored, ["migrate"], collect)["rows"]
    for number, name in enumerate(("activity", "extension", "lmsdates"), 1):
        (row,) = rows[f"assessment.{name}"].values()
        assert (row["due_at"], row["closes_at"]) == (None, f"{day(number)}+00:00"), name
    totals = list(rows["assessment.total"].values())
    assert len(totals) == len(rows["assessment.releasedgrade"]) == 25
    (owed,) = (row for row in rows["lms.delivery"].values() if row["status"] == "waiting")
    assert (owed["member_id"], owed["total_id"]) == (2, totals[-1]["id"])


def stored_file(release, name):
    return (release.folder / "home/models" / name).read_bytes()


def assert_same_contents(stored, written):
    """Every array and every entry of the header. Later versions may add to both."""
    before, after = safetensors.numpy.load(stored), safetensors.numpy.load(written)
    old_header, header = (json.loads(arrays.pop("header").tobytes()) for arrays in (before, after))
    del old_header["format"]
    assert old_header.items() <= header.items()
    for name, array in before.items():
        np.testing.assert_array_equal(after[name], array, err_msg=name, strict=True)


def test_every_lasting_table_has_rows(release):
    empty = tables.wrongly_empty(release.rows)
    assert empty == [] or release.version == (0, 1), "0.1 was made before this rule"


def test_every_table_that_backups_leave_out_is_named_with_its_reason():
    models = apps.get_models(include_auto_created=True)
    transient = {model._meta.label_lower for model in models if is_transient(model)}
    assert transient <= tables.MAY_BE_EMPTY.keys() <= {model._meta.label_lower for model in models}


def test_every_grader_loads_with_every_field(release):
    files = [row["file"] for row in release.rows["assessment.graderversion"].values()]
    assert any(files)
    for name in filter(None, files):
        stored = stored_file(release, name)
        assert_same_contents(stored, storage.dump(storage.load(stored)))


def test_graders_rank_the_recorded_answers(release, monkeypatch):
    """Scores differ a little between processors and releases, so only clear gaps count."""
    monkeypatch.chdir(release.folder)  # where a classifier finds the model that it started from
    questions = read_questions(release.folder / "questions.yaml")
    for title, grader in release.expected["graders"].items():
        learned, recorded = storage.load(stored_file(release, grader["file"])), grader["grades"]
        answers = [Answer(row["text"]) for row in recorded]
        results = DefaultGrader(questions[title], learned).grade(answers)
        pairs = permutations(zip(recorded, results, strict=True), 2)
        kept = {
            (low["text"], high["text"]): now_low.raw_score < now_high.raw_score
            for (low, now_low), (high, now_high) in pairs
            if low["score"] < high["score"] and low["raw_score"] + CLEAR_GAP < high["raw_score"]
        }
        assert set(kept.values()) == {True}, (title, kept)


def test_policy_loads_whole_and_meets_only_the_state_that_it_knows(release):
    stored = stored_file(release, release.expected["files"]["policy"])
    agent = Agent.load(stored)
    assert_same_contents(stored, agent.dump())
    if release.version == (0, 1) or agent.state_version != STATE_VERSION:
        with pytest.raises(ModelError, match="another release"):
            AgentPolicy(agent)
    else:
        for choice in release.expected["choices"]:
            state, mask = np.array(choice["state"], np.float32), np.array(choice["mask"])
            assert agent.values.best(state, mask) == choice["action"]


def test_site_is_left_alone_unless_its_judge_is_an_earlier_one(release, tmp_path):
    home = shutil.copytree(release.folder / "home", tmp_path / "home")
    rows = visit(home, ["migrate"], upgrading("begin"))["rows"]
    stored = release.rows["assessment.question"]["1"].get("judge_revision")
    queued = {job["kind"] for job in rows["assessment.job"].values() if job["status"] == "queued"}
    assert queued == (set() if stored == judge_revision() else {"refit", "train_hints"})


def test_upgrade_refits_and_ends_trust_and_leaves_releases_and_deliveries(release, tmp_path):
    home = shutil.copytree(release.folder / "home", tmp_path / "home")
    site = visit(home, ["migrate"], upgrading("run"), expected=release.expected)
    rows = with_moved_columns(site["rows"], release)
    stored = json.loads(json.dumps(release.rows).replace(f'"{judge_revision()}"', '"earlier"'))

    def added(label):
        return [row for pk, row in rows[label].items() if pk not in stored[label]]

    history = ("grade", "rationale", "release", "releasedgrade", "graderversion", "rubricversion")
    for label in (*(f"assessment.{name}" for name in history), "lms.delivery", "robustness.audit"):
        for pk, row in stored[label].items():
            assert row.items() <= rows[label][pk].items(), label
    assert added("assessment.releasedgrade") == added("lms.delivery") == []

    (version,) = added("assessment.graderversion")
    assert (version["judge_revision"], version["mark_count"]) == (judge_revision(), 20)
    pinned = rows["assessment.question"]["1"]["grader_id"]
    assert pinned == (version["id"] if version["report"]["no_worse"] else None)
    (unreleased,) = added("assessment.submission")
    before, *regrades = added("assessment.grade")
    assert before["judge_revision"] != judge_revision()
    assert {(grade["submission_id"], grade["judge_revision"]) for grade in regrades} == {
        (unreleased["id"], judge_revision())
    }

    pages = "".join(page for _, page in site["pages"].values())
    for told in ("measured the earlier judge", "nor a blind sample vouch", "was retired"):
        assert told in pages
    assert ("train_hints", "queued") in [
        (job["kind"], job["status"]) for job in added("assessment.job")
    ]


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

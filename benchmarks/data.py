"""The marked data sets; docs/benchmarks.md gives their layout and credits."""

from collections.abc import Sequence
from pathlib import Path

from gradeloop.grade_sheet import grade_answers
from scoring.answer_file import SheetAnswer, read_marks
from scoring.grader import Mark, Result
from scoring.question import Question
from scoring.question_file import read_questions


def load(data: Path, name: str, split: str) -> list[Mark]:
    questions = read_questions(data / name / "questions.json")
    return read_marks(data / name / f"{split}.csv", questions)


def by_question(marks: Sequence[Mark]) -> dict[Question, list[Mark]]:
    grouped: dict[Question, list[Mark]] = {}
    for mark in marks:
        grouped.setdefault(mark.question, []).append(mark)
    return grouped


def grade(unseen: Sequence[Mark], taught: Sequence[Mark] = ()) -> list[Result]:
    """Grade as `gradeloop grade` does, with the marks of `unseen` hidden."""
    return grade_answers([SheetAnswer("", mark.question, mark.text) for mark in unseen], taught)


def question_6(data: Path, split: str) -> list[Mark]:
    """Of ASAP-SAS: the DQN paper's question."""
    return [mark for mark in load(data, "asap_sas", split) if mark.question.id == "6"]

"""The marked data sets; docs/benchmarks.md gives their layout and credits."""

import functools
from collections.abc import Sequence
from pathlib import Path

from benchmarks.judgement_file import JudgementFile
from gradeloop.grade_sheet import grade_answers
from scoring.answer_file import SheetAnswer, read_marks
from scoring.grader import Mark, Result
from scoring.metrics import pearson
from scoring.question import Question
from scoring.question_file import read_questions
from scoring.reading.cache import ReadingCache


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
    answers = [SheetAnswer("", mark.question, mark.text) for mark in unseen]
    return grade_answers(answers, taught, _readings())


@functools.cache
def _readings() -> ReadingCache:
    return ReadingCache(JudgementFile())


def correlation(results: Sequence[Result], marks: Sequence[Mark]) -> float:
    """Pearson's r between raw scores and marks, both as shares of the top score."""
    ours = [r.raw_score / m.question.max_score for r, m in zip(results, marks, strict=True)]
    return round(pearson(ours, [mark.score / mark.question.max_score for mark in marks]), 3)


def question_6(data: Path, split: str) -> list[Mark]:
    """Of ASAP-SAS: the DQN paper's question."""
    return [mark for mark in load(data, "asap_sas", split) if mark.question.id == "6"]

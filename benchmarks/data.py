"""The marked data sets; docs/benchmarks.md gives their layout and credits."""

import functools
import gzip
import random
import tempfile
from collections.abc import Sequence
from pathlib import Path

from benchmarks.judgement_file import JudgementFile
from benchmarks.writing_file import WritingFile
from gradeloop.grade_sheet import grade_answers
from scoring.answer_file import SheetAnswer, read_marks
from scoring.grader import Mark, Result
from scoring.metrics import pearson
from scoring.question import Question
from scoring.question_file import read_questions
from scoring.reading.cache import ReadingCache

PAPERS_ESSAYS_FROM = 680  # Anchiêta et al. 2024 kept the test essays that scored this or more
PAPERS_MARKS = 3198  # and trained on so many


def load(data: Path, name: str, split: str) -> list[Mark]:
    questions = read_questions(data / name / "questions.json")
    return read_marks(data / name / f"{split}.csv", questions)


def sample(marks: Sequence[Mark], count: int) -> list[Mark]:
    """A larger sample holds each smaller one."""
    return random.Random(0).sample(marks, len(marks))[:count]


def extra_essays(data: Path) -> list[Mark]:
    """More essays like Essay-BR's, from another site."""
    folder = data / "essay_br"
    with tempfile.NamedTemporaryFile() as sheet:
        sheet.write(gzip.decompress((folder / "train_extra.csv.gz").read_bytes()))
        sheet.flush()
        return read_marks(Path(sheet.name), read_questions(folder / "questions.json"))


def is_among_weakest(marks: Sequence[Mark]) -> list[bool]:
    """Whether the teacher put each in the lowest third, or level with one that is."""
    limit = sorted(mark.score for mark in marks)[len(marks) // 3]
    return [mark.score <= limit for mark in marks]


def by_question(marks: Sequence[Mark]) -> dict[Question, list[Mark]]:
    grouped: dict[Question, list[Mark]] = {}
    for mark in marks:
        grouped.setdefault(mark.question, []).append(mark)
    return grouped


def grade(unseen: Sequence[Mark], taught: Sequence[Mark] = ()) -> list[Result]:
    """Grade as `gradeloop grade` does, with the marks of `unseen` hidden."""
    answers = [SheetAnswer("", mark.question, mark.text) for mark in unseen]
    return grade_answers(answers, taught, readings())


@functools.cache
def readings() -> ReadingCache:
    return ReadingCache(JudgementFile(), WritingFile())


def correlation(results: Sequence[Result], marks: Sequence[Mark]) -> float:
    """Pearson's r between raw scores and marks, both as shares of the top score."""
    ours = [r.raw_score / m.question.max_score for r, m in zip(results, marks, strict=True)]
    return round(pearson(ours, [mark.score / mark.question.max_score for mark in marks]), 3)


def question_6(data: Path, split: str) -> list[Mark]:
    """Of ASAP-SAS: the DQN paper's question."""
    return [mark for mark in load(data, "asap_sas", split) if mark.question.id == "6"]

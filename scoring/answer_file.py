"""Reads sheets of answers and of marked answers."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from scoring.errors import InputError
from scoring.grader import Mark
from scoring.question import Question
from scoring.sheet import Row, read_rows
from scoring.text import check_length


@dataclass(frozen=True)
class SheetAnswer:
    id: str
    question: Question
    text: str
    marks: tuple[float, ...] = ()  # the total, then each trait


def read_answers(
    path: Path, questions: Mapping[str, Question], *, with_marks: bool = False
) -> list[SheetAnswer]:
    """Answers with no `answer_id` column are numbered from 1. Any row may lack a mark."""
    answers = []
    for number, row in enumerate(read_rows(path, "text"), 1):
        with _naming(row):
            check_length(row.text("text"))
            answer_id = row.text("answer_id").strip() if row.has("answer_id") else str(number)
            question, marks = _question(row, questions), []
            if with_marks and row.has("score") and row.text("score").strip():
                mark = _mark(row, question)
                marks = [mark.score, *mark.traits]
            answers.append(SheetAnswer(answer_id, question, row.text("text"), tuple(marks)))
    return answers


def read_marks(path: Path, questions: Mapping[str, Question]) -> list[Mark]:
    marks = []
    for row in read_rows(path, "text"):
        with _naming(row):
            marks.append(_mark(row, _question(row, questions)))
    return marks


def _mark(row: Row, question: Question) -> Mark:
    traits = tuple(row.number(trait.name) for trait in question.traits)
    return Mark(question, row.text("text"), row.number("score"), traits)


def _question(row: Row, questions: Mapping[str, Question]) -> Question:
    named = row.text("question_id").strip() if row.has("question_id") else ""
    if not named:
        if len(questions) > 1:
            raise InputError("question_id is needed, because there are several questions")
        return next(iter(questions.values()))
    if named not in questions:
        raise InputError(f"question_id “{named[:100]}” is not in the question file")
    return questions[named]


@contextlib.contextmanager
def _naming(row: Row) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{row.place}: {error}") from error

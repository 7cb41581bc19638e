"""Adds up each student's scores in a graded sheet."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from scoring.answer_file import SheetAnswer, Student
from scoring.formats.sheet import write_rows
from scoring.grader import Result
from scoring.question import Question
from scoring.scale import format_score


@dataclass
class Total:
    student: Student
    counted: dict[Question, Result] = field(default_factory=dict)
    unclear: set[Question] = field(default_factory=set)  # the attempts have no clear order

    @property
    def score(self) -> float | None:
        return None if self.unclear else sum(result.score for result in self.counted.values())


def add_up(answers: Sequence[SheetAnswer], results: Sequence[Result]) -> dict[str, Total]:
    """By the student's key. As on a site, the last attempt counts, and a blank is no attempt."""
    graded = [pair for pair in zip(answers, results, strict=True) if pair[0].student]
    totals = {answer.student.key: Total(answer.student) for answer, _ in graded}

    def lateness(pair: tuple[SheetAnswer, Result]) -> tuple[bool, float]:
        return bool(pair[0].text.strip()), pair[0].attempt or 0

    for answer, result in sorted(graded, key=lateness):
        total = totals[answer.student.key]
        if answer.attempt is None:
            total.unclear.add(answer.question)
        else:
            total.counted[answer.question] = result
    return totals


def as_csv(totals: Collection[Total]) -> str:
    questions = {asked for total in totals for asked in (*total.counted, *total.unclear)}
    headings = {asked: f"score {asked.id}" for asked in sorted(questions, key=lambda q: q.id)}
    rows = (
        {
            "student": total.student.name,
            "student_id": total.student.id,
            "total": "" if total.score is None else format_score(total.score),
            "out_of": format_score(sum(asked.max_score for asked in questions)),
            "held": str(sum(result.held for result in total.counted.values())),
            **{headings[asked]: format_score(got.score) for asked, got in total.counted.items()},
        }
        for total in totals
    )
    columns = ["student", "student_id", "total", "out_of", "held", *headings.values()]
    return write_rows(columns, rows)

"""`gradeloop grade`: grades a sheet of answers, with no database."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from feedback.policy import RulePolicy, Situation
from scoring.analysis import CHUNK
from scoring.answer_file import SheetAnswer, read_answers, read_marks
from scoring.default import DefaultGrader
from scoring.errors import InputError
from scoring.grader import Answer, Mark, Result
from scoring.learning import Lesson, Report
from scoring.pretrained import encoder_name, runnable
from scoring.question import Question
from scoring.question_file import read_questions
from scoring.scale import format_score

COLUMNS = (
    *("answer_id", "question_id", "score", "raw_score", "confidence"),
    *("status", "reasons", "ideas_found", "hint"),
)
_FORMULA = re.compile(r"\s*[=+@]|\s*-(?!\d+$)")


def grade_files(questions_path: Path, answers_path: Path, marked_path: Path | None = None) -> str:
    """The grades as CSV. Every file is checked before any model loads."""
    questions = read_questions(questions_path)
    traits = list(dict.fromkeys(t.name for question in questions.values() for t in question.traits))
    if taken := {*COLUMNS, "text"}.intersection(traits):
        raise InputError(f"{questions_path}: a trait cannot be named {min(taken)}: a column is")
    answers = read_answers(answers_path, questions)
    marks = read_marks(marked_path, questions) if marked_path else []
    output = io.StringIO()
    writer = csv.DictWriter(output, [*COLUMNS, *traits], lineterminator="\n")
    writer.writerow({column: _inert(column) for column in writer.fieldnames})
    for answer, result in zip(answers, grade_answers(answers, marks), strict=True):
        writer.writerow({column: _inert(cell) for column, cell in _row(answer, result).items()})
    return output.getvalue()


def grade_answers(answers: Sequence[SheetAnswer], marks: Sequence[Mark]) -> list[Result]:
    """A result per answer, in order, with progress on standard error."""
    places: dict[Question, list[int]] = {}
    for place, answer in enumerate(answers):
        places.setdefault(answer.question, []).append(place)
    pools: dict[tuple[str, str], list[Mark]] = {_pool(question): [] for question in places}
    for mark in marks:
        if _pool(mark.question) in pools:
            pools[_pool(mark.question)].append(mark)
    for name in {encoder_name(question.base_language) for question in places}:
        runnable(name)  # a download draws its own progress bar

    results: dict[int, Result] = {}
    with Progress(console=Console(stderr=True), redirect_stdout=False) as progress:

        def bar(label: str) -> Report:
            task = progress.add_task(label, total=1)
            return lambda share: progress.update(task, completed=share)

        learned = {}
        for pool, own in pools.items():
            if own:
                lesson = Lesson.of(own, bar(f"Reading {len(own)} marks"))
                learned[pool] = (
                    lesson.learn(bar("Fine-tuning")) if lesson.needs_training else lesson.learn()
                )
        report = bar(f"Grading {len(answers)} answers")
        for question, own_places in places.items():
            grader = DefaultGrader(question, learned.get(_pool(question)))
            for start in range(0, len(own_places), CHUNK):
                chunk = own_places[start : start + CHUNK]
                graded = grader.grade([Answer(answers[place].text) for place in chunk])
                results.update(zip(chunk, graded, strict=True))
                report(len(results) / len(answers))
    return [results[place] for place in range(len(answers))]


def _pool(question: Question) -> tuple[str, str]:
    return ("pool", question.pool) if question.pool else ("question", question.id)


def _row(answer: SheetAnswer, result: Result) -> dict[str, str]:
    question = answer.question
    hint = RulePolicy().choose(Situation(question, Answer(answer.text), result))
    ideas = zip(question.rubric_ideas, result.ideas, strict=True)
    traits = zip(question.traits, result.traits, strict=True)
    return {
        "answer_id": answer.id,
        "question_id": question.id,
        "score": format_score(result.score),
        "raw_score": format_score(result.raw_score),
        "confidence": format_score(result.confidence),
        "status": "held" if result.held else "scored",
        "reasons": ";".join(result.reasons),
        "ideas_found": " | ".join(idea.text for idea, evidence in ideas if evidence.found),
        "hint": hint.text if hint else "",
        **{trait.name: format_score(score) for trait, score in traits},
    }


def _inert(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell

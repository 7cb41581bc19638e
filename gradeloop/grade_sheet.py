"""`gradeloop grade`: grades a sheet of answers, with no database."""

from collections.abc import Sequence
from pathlib import Path

from feedback.ladder import every_hint
from feedback.policy import RulePolicy, Situation
from gradeloop.sheet_graders import learn_graders, progress_bars
from scoring.answer_file import SheetAnswer, read_answers, read_marks
from scoring.breakdown import Findings, breakdown
from scoring.errors import InputError
from scoring.formats.files import DEFAULT_ENCODING
from scoring.formats.sheet import write_rows
from scoring.grader import Answer, Mark, Result
from scoring.question import Question
from scoring.question_file import read_questions
from scoring.reading.analyst import CHUNK
from scoring.reading.cache import ReadingCache
from scoring.scale import format_score

COLUMNS = (
    *("answer_id", "question_id", "score", "raw_score", "confidence"),
    *("status", "reasons", "ideas_found", "hint"),
)
EXPLAINING = ("ideas", "verdicts", "deciding_words", "idea_points", "adjustments")


def grade_files(
    questions_path: Path,
    answers_path: Path,
    marked_path: Path | None = None,
    explain: bool = False,
    *,
    zeros_are_marks: bool = False,
    encoding: str = DEFAULT_ENCODING,
) -> str:
    """The grades as CSV. Every file is checked before any model loads."""
    questions = read_questions(questions_path)
    traits = list(dict.fromkeys(t.name for question in questions.values() for t in question.traits))
    columns = [*COLUMNS, *(EXPLAINING if explain else ())]
    if taken := {*columns, "text"}.intersection(traits):
        raise InputError(f"{questions_path}: a trait cannot be named {min(taken)}: a column is")
    answers = read_answers(answers_path, questions, encoding=encoding)
    marks = (
        read_marks(marked_path, questions, zeros_are_marks=zeros_are_marks, encoding=encoding)
        if marked_path
        else []
    )
    rows = (
        _row(answer, result) | (_explanation(answer, result) if explain else {})
        for answer, result in zip(
            answers, grade_answers(answers, marks, ReadingCache()), strict=True
        )
    )
    return write_rows([*columns, *traits], rows)


def grade_answers(
    answers: Sequence[SheetAnswer], marks: Sequence[Mark], cache: ReadingCache
) -> list[Result]:
    """A result per answer, in order, with progress on standard error."""
    places: dict[Question, list[int]] = {}
    for place, answer in enumerate(answers):
        places.setdefault(answer.question, []).append(place)
    results: dict[int, Result] = {}
    with progress_bars(places) as bar:
        grader_for = learn_graders(places, marks, bar, cache)
        report = bar(f"Grading {len(answers)} answers")
        for question, question_places in places.items():
            grader, hints = grader_for(question), every_hint(question)
            for start in range(0, len(question_places), CHUNK):
                chunk = question_places[start : start + CHUNK]
                graded = grader.grade([Answer(answers[place].text, hints) for place in chunk])
                results.update(zip(chunk, graded, strict=True))
                report(len(results) / len(answers))
    return [results[place] for place in range(len(answers))]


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


def _explanation(answer: SheetAnswer, result: Result) -> dict[str, str]:
    lines = breakdown(answer.question, Findings.of(result))
    cells = {
        "ideas": [line.text for line in lines.ideas],
        "verdicts": [str(line.verdict) for line in lines.ideas],
        "deciding_words": [line.span.of(answer.text) if line.span else "" for line in lines.ideas],
        "idea_points": [
            format_score(idea.points) for idea in lines.ideas if idea.points is not None
        ],
        "adjustments": [f"{line.cause} {format_score(line.points)}" for line in lines.adjustments],
    }
    # A bar inside an entry would shift the entries after it.
    return {
        column: " | ".join(entry.replace("|", "¦") for entry in entries)
        for column, entries in cells.items()
    }

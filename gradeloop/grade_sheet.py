"""`gradeloop grade`: grades a sheet of answers, with no database."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from feedback.ladder import every_hint, with_quotation
from feedback.policy import RulePolicy
from feedback.situation import Situation
from gradeloop import sheet_llm, student_totals
from gradeloop.sheet_files import SheetFiles
from gradeloop.sheet_graders import agreement, learn_pools, pool_of, progress_bars
from gradeloop.student_totals import Total
from scoring.answer_file import SheetAnswer
from scoring.breakdown import Findings, breakdown
from scoring.default import DefaultGrader
from scoring.errors import InputError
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
IDEA_POINTS = "idea_{}_points"
ABOUT_STUDENTS = ("student", "student_id", "attempt", "student_total")


@dataclass(frozen=True)
class Graded:
    """Two CSV files."""

    grades: str  # a row per answer
    totals: str  # a row per student


def grade_files(files: SheetFiles, *, explain: bool, needs_students: bool) -> Graded:
    """Every file is checked before any model loads. The agreement goes to standard error."""
    questions = read_questions(files.questions)
    traits = list(dict.fromkeys(t.name for question in questions.values() for t in question.traits))
    columns = [*COLUMNS, *(EXPLAINING if explain else ())]
    if taken := {*columns, "text"}.intersection(traits):
        raise InputError(f"{files.questions}: a trait cannot be named {min(taken)}: a column is")
    answers = files.read_answers(questions)
    has_students = any(answer.student for answer in answers)
    if needs_students and not has_students:
        raise InputError(
            f"{files.answers}: totals need a column “student”, “student_id” or “email”"
        )
    marks = files.read_marks(questions)
    sheet_llm.announce(answer.question for answer in answers)
    cache = ReadingCache()
    results = grade_answers(answers, marks, cache, tell=partial(print, file=sys.stderr))
    sheet_llm.report_fallbacks(results, cache.opinions)
    totals = student_totals.add_up(answers, results)
    rows = (
        _about_student(answer, totals)
        | _idea_points(answer, result)
        | _row(answer, result)
        | (_explanation(answer, result) if explain else {})
        for answer, result in zip(answers, results, strict=True)
    )
    most_ideas = max((len(answer.question.ideas) for answer in answers), default=0)
    columns += [*traits, *(IDEA_POINTS.format(number + 1) for number in range(most_ideas))]
    columns += [name for name in ABOUT_STUDENTS if has_students and name not in traits]
    return Graded(write_rows(columns, rows), student_totals.as_csv(totals.values()))


def grade_answers(
    answers: Sequence[SheetAnswer],
    marks: Sequence[Mark],
    cache: ReadingCache,
    tell: Callable[[str], None] | None = None,
) -> list[Result]:
    """A result per answer, in order, with progress on standard error.

    `tell` gets a line for each grader that learned from marks, on how well it agrees with them.
    """
    places: dict[Question, list[int]] = {}
    for place, answer in enumerate(answers):
        places.setdefault(answer.question, []).append(place)
    results: dict[int, Result] = {}
    with progress_bars(places) as bar:
        learned = learn_pools(places, marks, bar, cache)
        report = bar(f"Grading {len(answers)} answers")
        for question, question_places in places.items():
            grader = DefaultGrader(question, learned.get(pool_of(question)), cache=cache)
            hints = every_hint(question)
            for start in range(0, len(question_places), CHUNK):
                chunk = question_places[start : start + CHUNK]
                graded = grader.grade([Answer(answers[place].text, hints) for place in chunk])
                results.update(zip(chunk, graded, strict=True))
                report(len(results) / len(answers))
    for pool, question in {pool_of(question): question for question in places}.items():
        if tell and pool in learned:
            tell(f"{pool.kind.capitalize()} {pool.name}: {agreement(learned[pool], question)}")
    return [results[place] for place in range(len(answers))]


def _about_student(answer: SheetAnswer, totals: Mapping[str, Total]) -> dict[str, str]:
    if not answer.student:
        return {}
    total = totals[answer.student.key].score
    return {
        "student": answer.student.name,
        "student_id": answer.student.id,
        "attempt": "" if answer.attempt is None else format_score(answer.attempt),
        "student_total": "" if total is None else format_score(total),
    }


def _idea_points(answer: SheetAnswer, result: Result) -> dict[str, str]:
    return {
        IDEA_POINTS.format(line.number): format_score(line.points)
        for line in breakdown(answer.question, Findings.of(result)).ideas
        if line.points is not None
    }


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
        "hint": with_quotation(hint, answer.text) if hint else "",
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

"""Finds the answers, marks and students in a header: ours, Moodle's, Canvas's or Google's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from scoring.errors import InputError
from scoring.formats.sheet import Table, column_key, parse_number

# Our own name comes first, and outranks the others.
TEXT = (
    *("text", "response", "answer", "answer text", "response text"),
    *("student answer", "student response", "submission"),
)
SCORE = ("score", "mark", "marks", "grade", "points")
ANSWER_ID = ("answer_id", "response id", "submission id")
QUESTION_ID = ("question_id", "question number", "question no", "item id", "qid")
STUDENT_ID = ("student id", "user id", "sis id", "id number", "email", "email address", "username")
NAME = ("student", "student name", "name", "full name", "your name")
NAME_PARTS = ("first name", "last name", "surname")
_KNOWN = {
    column_key(name)
    for name in (*TEXT, *SCORE, *ANSWER_ID, *QUESTION_ID, *STUDENT_ID, *NAME, *NAME_PARTS, "id")
}
_TEXT_KEYS = set(map(column_key, TEXT))
_FORM_TOTALS = ("timestamp", "totalscore", "score")

_POINTS = r"(\d{1,6}(?:[.,]\d{1,9})?)"
_MOODLE_RESPONSE = re.compile(r"response[ _]*(\d{1,4})", re.IGNORECASE)
_MOODLE_MARK = re.compile(rf"q\.? *(\d{{1,4}})\s*/\s*{_POINTS}", re.IGNORECASE)
_MOODLE_TOTAL = re.compile(rf"grade */ *{_POINTS}", re.IGNORECASE)
_CANVAS_QUESTION = re.compile(r"(\d+):(.*)", re.DOTALL)


class Kind(StrEnum):
    PLAIN = "a row per answer"
    MOODLE = "Moodle’s Responses report"
    MOODLE_GRADES = "Moodle’s Grades report"
    CANVAS = "Canvas’s Student Analysis"
    GOOGLE = "Google Forms responses"


@dataclass(frozen=True)
class Slot:
    """The columns of one question. In a plain sheet, each row names its question instead."""

    text: int
    score: int | None = None
    out_of: float | None = None
    name: str = ""
    prompt: str = ""
    name_at: int | None = None
    prompt_at: int | None = None


@dataclass(frozen=True)
class Layout:
    kind: Kind
    slots: tuple[Slot, ...]
    answer_id: int | None
    student_ids: tuple[int, ...]
    names: tuple[int, ...]
    attempt: int | None


def likeness(header: Sequence[str]) -> int:
    """The count of known columns outweighs a title that happens to read “Answer”."""
    if _kind(header) is None:
        return 0
    return len({key for key in map(column_key, header) if key in _KNOWN or key == "timestamp"}) or 1


def layout_of(table: Table) -> Layout:
    kind = _kind(table.header) or Kind.PLAIN
    if kind == Kind.MOODLE_GRADES:
        raise InputError(
            f"{table.name}: {kind} has marks but no answers. Download the Responses report too"
        )
    finders = {Kind.PLAIN: _plain, Kind.MOODLE: _moodle, Kind.CANVAS: _canvas, Kind.GOOGLE: _google}
    slots = finders[kind](table)
    if not slots:
        raise InputError(f"{table.name}: this looks like {kind}, but it has no column of answers")
    answer_id = _one_of(table, ANSWER_ID)
    if answer_id is None and kind == Kind.PLAIN:
        answer_id = next(iter(table.places("id")), None)
    return Layout(
        kind,
        tuple(slots),
        answer_id,
        student_ids=_all_of(table, ("id",) if kind == Kind.CANVAS else STUDENT_ID),
        names=_all_of(table, NAME_PARTS) or _all_of(table, NAME)[:1],
        attempt=next(iter(table.places("attempt")), None),
    )


def is_moodle_grades(table: Table) -> bool:
    return _kind(table.header) == Kind.MOODLE_GRADES


def moodle_marks(header: Sequence[str]) -> dict[str, tuple[int, float]]:
    """By question number, the place of a column such as `Q. 1 /2.00`, and its top score."""
    return {
        found[1]: (place, parse_number(found[2], "the top score"))
        for place, found in _matching(header, _MOODLE_MARK)
    }


def _kind(header: Sequence[str]) -> Kind | None:
    keys = set(map(column_key, header))
    if "text" in keys:
        return Kind.PLAIN
    if {"id", "submitted"} <= keys and _matching(header, _CANVAS_QUESTION):
        return Kind.CANVAS
    if _matching(header, _MOODLE_RESPONSE):
        return Kind.MOODLE
    if len(header) > 1 and moodle_marks(header):
        return Kind.MOODLE_GRADES
    if "timestamp" in keys and any(map(_is_form_score, header)):
        return Kind.GOOGLE
    if keys & _TEXT_KEYS:
        return Kind.PLAIN
    return Kind.GOOGLE if len(header) > 1 and column_key(header[0]) == "timestamp" else None


def _plain(table: Table) -> list[Slot]:
    text = _one_of(table, TEXT)
    named, prompt = _one_of(table, QUESTION_ID), next(iter(table.places("question")), None)
    # Whether the columns of marks are ambiguous matters only when marks are read.
    return [] if text is None else [Slot(text, name_at=named, prompt_at=prompt)]


def score_column(table: Table) -> int | None:
    """Where a plain sheet has its marks."""
    return _one_of(table, SCORE)


def _moodle(table: Table) -> list[Slot]:
    responses, marks = _matching(table.header, _MOODLE_RESPONSE), moodle_marks(table.header)
    if len(responses) == 1:  # the quiz's grade is then the question's
        for place, total in _matching(table.header, _MOODLE_TOTAL):
            marks.setdefault(responses[0][1][1], (place, parse_number(total[1], "the top score")))
    slots = []
    for place, found in responses:
        score, out_of = marks.get(found[1], (None, None))
        _one_of(table, [found[0]])  # refuses a column that is there twice
        prompt = _one_of(table, [f"question {found[1]}"])
        slots.append(Slot(place, score, out_of, name=found[1], prompt_at=prompt))
    return slots


def _canvas(table: Table) -> list[Slot]:
    """Headers repeat: a question's points possible head the column after it."""
    slots = []
    for place, found in _matching(table.header, _CANVAS_QUESTION):
        points = "".join(table.header[place + 1 : place + 2]).strip()
        column = f"{table.name}: in the header, the top score after question {found[1]}"
        out_of = parse_number(points, column) if points else None
        score = None if out_of is None else place + 1
        slots.append(Slot(place, score, out_of, name=found[1], prompt=found[2].strip()))
    return slots


def _google(table: Table) -> list[Slot]:
    about_students = {*_FORM_TOTALS, *map(column_key, (*STUDENT_ID, *NAME, *NAME_PARTS)), ""}
    slots: list[Slot] = []
    for place, name in enumerate(table.header):
        is_extra = _is_form_score(name) or name.strip().lower().endswith("[feedback]")
        if is_extra or column_key(name) in about_students:
            continue
        beside = any(map(_is_form_score, table.header[place + 1 : place + 2]))
        named = table.places(f"{name} [Score]")  # long or repeated questions make this ambiguous
        moved = [at for at in named if _is_form_score(table.header[at])]
        score = moved[0] if len(moved) == 1 else place + 1 if beside else None
        slots.append(Slot(place, score, name=str(len(slots) + 1), prompt=name.strip()))
    return slots


def _is_form_score(name: str) -> bool:
    return name.strip().lower().endswith("[score]")


def _matching(header: Sequence[str], pattern: re.Pattern[str]) -> list[tuple[int, re.Match[str]]]:
    found = ((place, pattern.fullmatch(name.strip())) for place, name in enumerate(header))
    return [(place, match) for place, match in found if match]


def _all_of(table: Table, names: Sequence[str]) -> tuple[int, ...]:
    return tuple(place for name in names for place in table.places(name))


def _one_of(table: Table, names: Sequence[str]) -> int | None:
    found = table.places(names[0]) or _all_of(table, names)
    if len(found) > 1:
        first, second = (table.header[place].strip() for place in found[:2])
        raise InputError(
            f"{table.name}: the header has more than one column {names[0]}: “{first}” and "
            f"“{second}” could both be meant. Rename or remove one"
        )
    return found[0] if found else None

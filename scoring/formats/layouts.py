"""Finds the answers, marks and students in a header: ours, or that of an LMS's report."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from scoring.errors import InputError
from scoring.formats.scores import ScoreColumn, WrittenScore, heading_of
from scoring.formats.sheet import GIVEN_BY, Table, column_key, parse_number

# Our own name comes first, and outranks the others.
TEXT = (
    *("text", "response", "answer", "answer text", "response text"),
    *("student answer", "student response", "submission", "online text"),
)
SCORE = ("score", "mark", "marks", "grade", "points")
OUT_OF = (
    *("out of", "max", "maximum", "possible", "points possible", "possible points"),
    *(f"{most} {name}" for most in ("max", "maximum") for name in SCORE),
    *("points available", "marks available", "marks possible", "top score", "full marks"),
    *(f"{name} out of" for name in (*SCORE, "marked", "graded")),
)
ANSWER_ID = ("answer_id", "response id", "submission id")
QUESTION_ID = ("question_id", "question number", "question no", "item id", "qid")
PROMPT = ("question", "question text", "q text", "prompt", "q")
EMAIL = ("email", "email address")
STUDENT_ID = ("student id", "user id", "sis id", "id number", *EMAIL, "username", "org defined id")
NAME = ("student", "student name", "name", "full name", "your name")
FIRST_NAME = ("first name", "given name", "forename")
LAST_NAME = ("last name", "surname", "family name")
STARTED = ("started", "started on", "attempt start", "timestamp", "submitted", "submitted at")
_ABOUT_STUDENTS = (*STUDENT_ID, *NAME, *FIRST_NAME, *LAST_NAME)
_KNOWN = set(map(column_key, (*TEXT, *SCORE, *ANSWER_ID, *QUESTION_ID, *_ABOUT_STUDENTS, "id")))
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
    BRIGHTSPACE = "Brightspace’s attempt details"
    GOOGLE = "Google Forms responses"


@dataclass(frozen=True)
class Slot:
    """The columns of one question. With a row per answer, each row names its question."""

    text: int
    scores: tuple[ScoreColumn, ...] = ()  # several are ambiguous, but only if marks are read
    name: str = ""
    prompt: str = ""
    name_at: int | None = None
    prompt_at: int | None = None
    type_at: int | None = None
    out_of_at: tuple[int, ...] = ()


@dataclass(frozen=True)
class Layout:
    kind: Kind
    slots: tuple[Slot, ...]
    answer_id: int | None
    student_ids: tuple[int, ...]
    email: int | None
    whole_name: int | None
    first_name: int | None
    last_name: int | None
    attempt: int | None
    started: int | None
    is_own_export: bool
    has_doubtful_zeros: bool  # a 0 may stand for an answer that nobody has marked

    @property
    def names(self) -> tuple[int, ...]:
        places = (self.whole_name, self.first_name, self.last_name)
        return tuple(place for place in places if place is not None)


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
    finders = {
        Kind.PLAIN: _plain,
        Kind.MOODLE: _moodle,
        Kind.CANVAS: _canvas,
        Kind.BRIGHTSPACE: _brightspace,
        Kind.GOOGLE: _google,
    }
    slots = finders[kind](table)
    if not slots:
        raise InputError(f"{table.name}: this looks like {kind}, but it has no column of answers")
    answer_id = _one_of(table, ANSWER_ID)
    if answer_id is None and kind == Kind.PLAIN:
        answer_id = _first_of(table, ["id"])
    return Layout(
        kind,
        tuple(slots),
        answer_id,
        student_ids=_all_of(table, ("id",) if kind == Kind.CANVAS else STUDENT_ID),
        email=_first_of(table, EMAIL),
        whole_name=_first_of(table, NAME),
        first_name=_first_of(table, FIRST_NAME),
        last_name=_first_of(table, LAST_NAME),
        attempt=_first_of(table, ["attempt", "attempt number"]),
        started=_first_of(table, STARTED),
        is_own_export=bool(table.places(GIVEN_BY)),
        has_doubtful_zeros=kind in (Kind.CANVAS, Kind.BRIGHTSPACE, Kind.GOOGLE)
        or (kind == Kind.PLAIN and _has_only_zeros(table, slots[0].scores)),
    )


def score_columns(table: Table, names: Sequence[str]) -> tuple[ScoreColumn, ...]:
    """Those with the first name, or else with another, or else with a name and a top score."""
    keys = set(map(column_key, names))
    if named := table.places(names[0]) or _all_of(table, names):
        return tuple(
            ScoreColumn(place, in_percent=heading_of(table.header[place]).in_percent)
            for place in named
        )
    return tuple(
        ScoreColumn(place, heading.top)
        for place, heading in enumerate(map(heading_of, table.header))
        if column_key(heading.name) in keys
    )


def ambiguity(table: Table, name: str, places: Sequence[int]) -> InputError:
    first, second = (table.header[place].strip() for place in places[:2])
    return InputError(
        f"{table.name}: the header has more than one column {name}: “{first}” and "
        f"“{second}” could both be meant. Rename or remove one"
    )


def is_moodle_grades(table: Table) -> bool:
    return _kind(table.header) == Kind.MOODLE_GRADES


def moodle_marks(header: Sequence[str]) -> dict[str, ScoreColumn]:
    """By question number, the columns such as `Q. 1 /2.00`."""
    return {
        found[1]: ScoreColumn(place, parse_number(found[2], "the top score"))
        for place, found in _matching(header, _MOODLE_MARK)
    }


def _kind(header: Sequence[str]) -> Kind | None:
    keys = set(map(column_key, header))
    if {"answer", "qtype"} <= keys:
        return Kind.BRIGHTSPACE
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


def _has_only_zeros(table: Table, columns: Sequence[ScoreColumn]) -> bool:
    """A column that is 0 from top to bottom was more likely filled in than marked."""
    if len(table.body) < 2 or not columns or table.places(GIVEN_BY):
        return False
    return all(WrittenScore(row.at(columns[0].place), columns[0]).is_zero for row in table.rows())


def _plain(table: Table) -> list[Slot]:
    text = _one_of(table, TEXT)
    if text is None:
        return []
    slot = Slot(
        text,
        score_columns(table, SCORE),
        name_at=_one_of(table, QUESTION_ID),
        prompt_at=_first_of(table, PROMPT),
        out_of_at=tuple(table.places(OUT_OF[0])) or _all_of(table, OUT_OF),
    )
    return [slot]


def _brightspace(table: Table) -> list[Slot]:
    """A row per answer, and for a choice question a row per option. `Q #` has the key `q`."""
    return [
        replace(
            slot,
            name_at=_first_of(table, ["q"]),
            prompt_at=_first_of(table, ["q text"]),
            type_at=_first_of(table, ["q type"]),
        )
        for slot in _plain(table)
    ]


def _moodle(table: Table) -> list[Slot]:
    responses, marks = _matching(table.header, _MOODLE_RESPONSE), moodle_marks(table.header)
    if len(responses) == 1:  # the quiz's grade is then the question's
        for place, total in _matching(table.header, _MOODLE_TOTAL):
            top = parse_number(total[1], "the top score")
            marks.setdefault(responses[0][1][1], ScoreColumn(place, top))
    slots = []
    for place, found in responses:
        scores = (marks[found[1]],) if found[1] in marks else ()
        _one_of(table, [found[0]])  # refuses a column that is there twice
        prompt = _one_of(table, [f"question {found[1]}"])
        slots.append(Slot(place, scores, name=found[1], prompt_at=prompt))
    return slots


def _canvas(table: Table) -> list[Slot]:
    """Headers repeat: a question's points possible head the column after it."""
    slots = []
    for place, found in _matching(table.header, _CANVAS_QUESTION):
        points = "".join(table.header[place + 1 : place + 2]).strip()
        column = f"{table.name}: in the header, the top score after question {found[1]}"
        scores = (ScoreColumn(place + 1, parse_number(points, column)),) if points else ()
        slots.append(Slot(place, scores, name=found[1], prompt=found[2].strip()))
    return slots


def _google(table: Table) -> list[Slot]:
    about_students = {*_FORM_TOTALS, *map(column_key, _ABOUT_STUDENTS), ""}
    slots: list[Slot] = []
    for place, name in enumerate(table.header):
        is_extra = _is_form_score(name) or name.strip().lower().endswith("[feedback]")
        if is_extra or column_key(name) in about_students:
            continue
        beside = any(map(_is_form_score, table.header[place + 1 : place + 2]))
        named = table.places(f"{name} [Score]")  # long or repeated questions make this ambiguous
        moved = [at for at in named if _is_form_score(table.header[at])]
        score = moved[0] if len(moved) == 1 else place + 1 if beside else None
        scores = () if score is None else (ScoreColumn(score),)
        slots.append(Slot(place, scores, name=str(len(slots) + 1), prompt=name.strip()))
    return slots


def _is_form_score(name: str) -> bool:
    return name.strip().lower().endswith("[score]")


def _matching(header: Sequence[str], pattern: re.Pattern[str]) -> list[tuple[int, re.Match[str]]]:
    found = ((place, pattern.fullmatch(name.strip())) for place, name in enumerate(header))
    return [(place, match) for place, match in found if match]


def _all_of(table: Table, names: Sequence[str]) -> tuple[int, ...]:
    return tuple(place for name in names for place in table.places(name))


def _first_of(table: Table, names: Sequence[str]) -> int | None:
    return next(iter(_all_of(table, names)), None)


def _one_of(table: Table, names: Sequence[str]) -> int | None:
    found = table.places(names[0]) or _all_of(table, names)
    if len(found) > 1:
        raise ambiguity(table, names[0], found)
    return found[0] if found else None

"""Tells which LMS wrote a header, and finds each question's columns in it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from scoring.errors import InputError
from scoring.formats import headings
from scoring.formats.headings import best_of, first_of, keys_of, one_of, score_columns
from scoring.formats.scores import ScoreColumn, heading_of
from scoring.formats.sheet import Table, column_key, parse_number

_TEXT_KEYS = keys_of(*headings.TEXT.every)
_SCORE_KEYS = keys_of(*headings.SCORE.every)
_TIMESTAMP_KEYS = keys_of(*headings.TIMESTAMP)
_MANUAL_SCORE = headings.Names("manual score")
_AUTO_SCORE = headings.Names("auto score")
_WORKSHEET_KEYS = keys_of(
    *("grade can be changed", "la calificación puede ser cambiada"),
    *("nota pode ser alterada", "a nota pode ser alterada", "bewertung kann geändert werden"),
)
_COMPLETION_KEYS = keys_of(
    *("completion time", "hora de finalización", "hora de conclusão"),
    *("fertigstellungszeit", "abschlusszeit"),
)
_NO_QUESTION_IN_A_FORM = _COMPLETION_KEYS | keys_of(
    *("", "id", *headings.ABOUT_STUDENTS, *headings.TIMESTAMP, *headings.START_TIME),
    *("score", "total score", "puntuación", "puntuación total", "pontuação", "pontuação total"),
    *("punktzahl", "gesamtpunktzahl", "total points", "total de puntos", "total de pontos"),
    *("quiz feedback", "comentarios del cuestionario", "comentários do teste"),
    *("last modified time", "hora de la última modificación", "hora da última modificação"),
    *("zeitpunkt der letzten änderung", "grade posted time"),
    "hora de publicación de la calificación",
)


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.DOTALL)


_POINTS = r"(\d{1,6}(?:[.,]\d{1,9})?)"
_MOODLE_RESPONSE = _pattern(r"response[ _]*\d{1,4}")
_MOODLE_MARK = _pattern(rf"[qpf]\.? *(\d{{1,4}})\s*/\s*{_POINTS}")
_MOODLE_TOTAL = _pattern(rf"(?:grade|calificaci[oó]n|nota|avaliar|bewertung) */ *{_POINTS}")
_CANVAS_QUESTION = _pattern(r"(\d+):(.*)")
_NUMBER_FIRST = _pattern(
    r"(?:[qpf]|question|pregunta|quest[aã]o|pergunta|frage)[ ._#]*(\d{1,4})[\W_]*([^\W\d_].*)"
)
_NUMBER_LAST = _pattern(r"([^\W\d](?:[^\W\d]| )*)(?:[#(] ?)?q?(\d{1,4})\)?( ?[(\[/].*)?")
_FEEDBACK = "feedback|comentarios|comentários"
_QUESTION_START = 40  # letters; a form cuts a long question short in the heading of its score


@dataclass(frozen=True)
class _ExtraColumn:
    """A form's heading for a question's score or feedback. The group is the question."""

    as_exported: re.Pattern[str]
    retyped: re.Pattern[str]  # with any separators, as in `points_why_does_ice_float`

    @classmethod
    def googles(cls, words: str) -> "_ExtraColumn":
        return cls(_pattern(rf"(.*)\[(?:{words})\]"), _pattern(rf"(.*)(?:{words})[\W_]*"))

    @classmethod
    def microsofts(cls, words: str) -> "_ExtraColumn":
        return cls(_pattern(rf"(?:{words})(?: [-–]|:)\s(.*)"), _pattern(rf"(?:{words})(.*)"))

    def find(self, header: Sequence[str]) -> dict[int, str]:
        """By place, the question's key. A retyped heading has to name another column."""
        found = {
            place: column_key(match[1]) for place, match in _matching(header, self.as_exported)
        }
        starts = {column_key(name)[:_QUESTION_START] for name in header} - {""}
        for place, match in _matching(header, self.retyped):
            if (key := column_key(match[1]))[:_QUESTION_START] in starts:
                found[place] = key
        return found


_GOOGLE_SCORE = _ExtraColumn.googles("score|puntuación|pontuação|punktzahl")
_GOOGLE_FEEDBACK = _ExtraColumn.googles(_FEEDBACK)
_MICROSOFT_SCORE = _ExtraColumn.microsofts("points|puntos|pontos|punkte")
_MICROSOFT_FEEDBACK = _ExtraColumn.microsofts(_FEEDBACK)


class Kind(StrEnum):
    PLAIN = "a row per answer"
    NUMBERED = "a row per student, with numbered questions"
    MOODLE = "Moodle’s Responses report"
    MOODLE_GRADES = "Moodle’s Grades report"
    MOODLE_WORKSHEET = "Moodle’s grading worksheet"
    CANVAS = "Canvas’s Student Analysis"
    BRIGHTSPACE = "Brightspace’s attempt details"
    BLACKBOARD = "Blackboard’s test results"
    GOOGLE = "Google Forms responses"
    MICROSOFT = "Microsoft Forms responses"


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
    auto_scores: tuple[ScoreColumn, ...] = ()  # Blackboard's, which a teacher's score overrides


def kind_of(header: Sequence[str]) -> Kind | None:
    keys = set(map(column_key, header))
    if {"answer", "qtype"} <= keys:
        return Kind.BRIGHTSPACE
    if "text" in keys:
        return Kind.PLAIN
    if {"answer", "manualscore"} <= keys or {"answer1", "manualscore1"} <= keys:
        return Kind.BLACKBOARD if keys & {"possiblepoints", "possiblepoints1"} else Kind.PLAIN
    if {"id", "submitted"} <= keys and _matching(header, _CANVAS_QUESTION):
        return Kind.CANVAS
    has_numbered = any(
        column_key(heading_of(name).name) in _TEXT_KEYS
        for columns in _by_number(header).values()
        for name in columns.values()
    )
    if _matching(header, _MOODLE_RESPONSE) or (has_numbered and _matching(header, _MOODLE_TOTAL)):
        return Kind.MOODLE
    if len(header) > 1 and moodle_marks(header) and not (has_numbered or keys & _TEXT_KEYS):
        return Kind.MOODLE_GRADES
    if keys & _WORKSHEET_KEYS:
        return Kind.MOODLE_WORKSHEET
    if keys & _TIMESTAMP_KEYS and _matching(header, _GOOGLE_SCORE.as_exported):
        return Kind.GOOGLE
    is_microsofts = "id" in keys and bool(keys & _COMPLETION_KEYS)
    if is_microsofts and (_MICROSOFT_SCORE.find(header) or not keys & _TEXT_KEYS):
        return Kind.MICROSOFT
    if keys & _TEXT_KEYS:
        return Kind.PLAIN
    if len(header) > 1 and column_key(header[0]) in _TIMESTAMP_KEYS:
        return Kind.GOOGLE
    return Kind.NUMBERED if has_numbered else None


def slots_of(table: Table, kind: Kind) -> list[Slot]:
    """Raises `InputError` if there is no column of answers, or two could be meant."""
    if kind == Kind.MOODLE_GRADES:
        raise InputError(
            f"{table.name}: {kind} has marks but no answers. Download the Responses report too"
        )
    if slots := _FINDERS[kind](table):
        return slots
    if kind == Kind.MOODLE_WORKSHEET:
        raise InputError(
            f"{table.name}: {kind} has answers only if students submitted online text, and this "
            "one has no such column. Answers in attached files cannot be imported"
        )
    if kind == Kind.PLAIN:
        raise InputError(f"{table.name}: no column’s heading says that it holds the answers")
    raise InputError(f"{table.name}: this looks like {kind}, but it has no column of answers")


def moodle_marks(header: Sequence[str]) -> dict[str, ScoreColumn]:
    """By question number, the columns such as `Q. 1 /2.00`."""
    return {
        found[1]: ScoreColumn(place, parse_number(found[2], "the top score"))
        for place, found in _matching(header, _MOODLE_MARK)
    }


def _plain(table: Table) -> list[Slot]:
    text = one_of(table, headings.TEXT) if table.picks.text is None else table.picks.text
    if text is None:
        return []
    slot = Slot(
        text,
        score_columns(table, headings.SCORE),
        name_at=one_of(table, headings.QUESTION_ID),
        prompt_at=first_of(table, headings.PROMPT),
        out_of_at=best_of(table, headings.OUT_OF),
    )
    return [slot]


def _numbered(table: Table, finder: Callable[[Table], list[Slot]] = _plain) -> list[Slot]:
    """Without their number, `Answer 2` and `Q2 Score` are the header of a sheet for question 2."""
    slots = []
    for number, columns in _by_number(table.header).items():
        header = [columns.get(place, "") for place in range(max(columns) + 1)]
        for slot in finder(Table(f"{table.name}, question {number}", header, [])):
            slots.append(replace(slot, name=number, name_at=None))
    return slots


def _by_number(header: Sequence[str]) -> dict[str, dict[int, str]]:
    """For each question's number, its columns' places and their names without the number."""
    columns: dict[str, dict[int, str]] = {}
    for place, cell in enumerate(header):
        cell = " ".join(cell[:100].split())
        if found := _NUMBER_FIRST.fullmatch(cell):
            number, name = found[1], "prompt" if column_key(found[2]) == "text" else found[2]
        elif found := _NUMBER_LAST.fullmatch(cell):
            number, name = found[2], re.sub(r"(?i)[ _]q$", "", found[1]) + (found[3] or "")
            heading = heading_of(cell)
            is_top_score = not found[3] and heading.top and column_key(heading.name) in _SCORE_KEYS
            # `Text 1` is more often a passage, and a bare `Q1` could hold anything.
            if is_top_score or column_key(name) in ("text", "q"):
                continue
        else:
            continue
        columns.setdefault(number, {})[place] = name
    return columns


def _brightspace(table: Table) -> list[Slot]:
    """A row per answer, and for a choice question a row per option. `Q #` has the key `q`."""
    return [
        replace(
            slot,
            name_at=first_of(table, ["q"]),
            prompt_at=first_of(table, ["q text"]),
            type_at=first_of(table, ["q type"]),
        )
        for slot in _plain(table)
    ]


def _blackboard(table: Table) -> list[Slot]:
    """Downloaded by question and user, it has a row per answer. By user, columns are numbered."""

    def scored(part: Table) -> list[Slot]:
        manual, auto = score_columns(part, _MANUAL_SCORE), score_columns(part, _AUTO_SCORE)
        return [replace(slot, scores=manual, auto_scores=auto) for slot in _plain(part)]

    return scored(table) or _numbered(table, scored)


def _moodle(table: Table) -> list[Slot]:
    slots, marks = _numbered(table), moodle_marks(table.header)
    # The quiz's grade is that of its only question. A lone `Response 3` had others beside it.
    if [slot.name for slot in slots] == ["1"] and not (slots[0].scores or marks):
        for place, total in _matching(table.header, _MOODLE_TOTAL):
            top = parse_number(total[1], "the top score")
            marks.setdefault("1", ScoreColumn(place, top))
    return [
        replace(slot, scores=(marks[slot.name],)) if slot.name in marks else slot for slot in slots
    ]


def _canvas(table: Table) -> list[Slot]:
    """Headers repeat: a question's points possible head the column after it."""
    slots = []
    for place, found in _matching(table.header, _CANVAS_QUESTION):
        points = "".join(table.header[place + 1 : place + 2]).strip()
        column = f"{table.name}: in the header, the top score after question {found[1]}"
        scores = (ScoreColumn(place + 1, parse_number(points, column)),) if points else ()
        slots.append(Slot(place, scores, name=found[1], prompt=found[2].strip()))
    return slots


def _form(table: Table, score: _ExtraColumn, feedback: _ExtraColumn) -> list[Slot]:
    """Each column is headed by its question, and the question's score names it again."""
    scored = score.find(table.header)
    extras = {*scored, *feedback.find(table.header)}
    slots: list[Slot] = []
    for place, name in enumerate(table.header):
        key = column_key(name)
        if place in extras or key in _NO_QUESTION_IN_A_FORM:
            continue
        named = [at for at, question in scored.items() if question == key]
        if len(named) != 1:  # a long question is cut short there, and a question may be repeated
            named = [place + 1] if place + 1 in scored else []
        scores = tuple(map(ScoreColumn, named))
        slots.append(Slot(place, scores, name=str(len(slots) + 1), prompt=name.strip()))
    return slots


def _matching(header: Sequence[str], pattern: re.Pattern[str]) -> list[tuple[int, re.Match[str]]]:
    found = ((place, pattern.fullmatch(name.strip())) for place, name in enumerate(header))
    return [(place, match) for place, match in found if match]


_FINDERS: dict[Kind, Callable[[Table], list[Slot]]] = {
    Kind.PLAIN: _plain,
    Kind.NUMBERED: _moodle,
    Kind.MOODLE: _moodle,
    Kind.MOODLE_WORKSHEET: _plain,
    Kind.CANVAS: _canvas,
    Kind.BRIGHTSPACE: _brightspace,
    Kind.BLACKBOARD: _blackboard,
    Kind.GOOGLE: lambda table: _form(table, _GOOGLE_SCORE, _GOOGLE_FEEDBACK),
    Kind.MICROSOFT: lambda table: _form(table, _MICROSOFT_SCORE, _MICROSOFT_FEEDBACK),
}

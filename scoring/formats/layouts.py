"""Where a sheet has its answers, marks and students, by its header or as the teacher picked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scoring.formats import headings
from scoring.formats.headings import all_of, first_of, keys_of, one_of
from scoring.formats.reports import Kind, Slot, kind_of, slots_of
from scoring.formats.scores import ScoreColumn, WrittenScore, heading_of
from scoring.formats.sheet import GIVEN_BY, Table, column_key

FAINT = 1  # the likeness of a lone “Answers”, which is more often a title than a header
_KNOWN = keys_of(
    *(*headings.TEXT.every, *headings.SCORE.every, *headings.ANSWER_ID.every),
    *(*headings.QUESTION_ID.every, *headings.ABOUT_STUDENTS, *headings.TIMESTAMP, "id"),
)
_USUAL_TEXT = keys_of(headings.TEXT.own, *headings.TEXT.usual)
_ZERO_FOR_UNMARKED = (Kind.CANVAS, Kind.BRIGHTSPACE, Kind.GOOGLE, Kind.MICROSOFT)
_TEACHERS_OWN = (Kind.PLAIN, Kind.NUMBERED)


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
    doubtful_zeros: frozenset[ScoreColumn]  # where a 0 may stand for an answer that nobody marked

    @property
    def names(self) -> tuple[int, ...]:
        places = (self.whole_name, self.first_name, self.last_name)
        return tuple(place for place in places if place is not None)


def likeness(header: Sequence[str]) -> int:
    """The count of known columns outweighs a title that happens to read “Answer”."""
    if (kind := kind_of(header)) is None:
        return 0
    known = _KNOWN.intersection(map(column_key, header))
    filled = sum(bool(cell.strip()) for cell in header)
    if kind in _TEACHERS_OWN and filled == 1 and not known & _USUAL_TEXT:
        return FAINT
    return FAINT + max(len(known), 1)


def layout_of(table: Table) -> Layout:
    """Raises `InputError` if there is no column of answers, or two could be meant."""
    kind, picks = kind_of(table.header) or Kind.PLAIN, table.picks
    slots = slots_of(table, kind)
    if picks.score is not None:
        heading = heading_of(table.header[picks.score])
        picked = ScoreColumn(picks.score, heading.top, heading.in_percent)
        slots = [replace(slot, scores=(picked,), auto_scores=()) for slot in slots]
    answer_id = one_of(table, headings.ANSWER_ID)
    if answer_id is None and kind in (Kind.PLAIN, Kind.MOODLE_WORKSHEET):
        answer_id = first_of(table, ["id"])
    student_ids = all_of(table, ("id", "sis id") if kind == Kind.CANVAS else headings.STUDENT_ID)
    layout = Layout(
        kind,
        tuple(slots),
        answer_id,
        student_ids=student_ids if picks.student_id is None else (picks.student_id,),
        email=_first_filled(table, headings.EMAIL),
        whole_name=_first_filled(table, headings.NAME),
        first_name=first_of(table, headings.FIRST_NAME),
        last_name=first_of(table, headings.LAST_NAME),
        attempt=first_of(table, headings.ATTEMPT),
        started=first_of(table, headings.STARTED),
        is_own_export=bool(table.places(GIVEN_BY)),
        doubtful_zeros=_doubtful_zeros(table, kind, slots),
    )
    if picks.name is None:
        return layout
    return replace(layout, whole_name=picks.name, first_name=None, last_name=None)


def _first_filled(table: Table, names: Sequence[str]) -> int | None:
    """An anonymous form has an empty `Name`, and may ask for the name in a question."""
    places = all_of(table, names)
    filled = (place for place in places if any(row.at(place).strip() for row in table.rows()))
    return next(filled, first_of(table, names))


def _doubtful_zeros(table: Table, kind: Kind, slots: Sequence[Slot]) -> frozenset[ScoreColumn]:
    columns = [column for slot in slots for column in slot.scores]
    if kind in _TEACHERS_OWN:
        return frozenset(column for column in columns if _has_only_zeros(table, column))
    if kind in _ZERO_FOR_UNMARKED:
        return frozenset(columns)
    return frozenset(column for slot in slots for column in slot.auto_scores)


def _has_only_zeros(table: Table, column: ScoreColumn) -> bool:
    """A column that is 0 from top to bottom was more likely filled in than marked."""
    if len(table.body) < 2 or table.places(GIVEN_BY):
        return False
    return all(WrittenScore(row.at(column.place), column).is_zero for row in table.rows())

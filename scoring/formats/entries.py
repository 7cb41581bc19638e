"""The answers in a sheet, one by one, before they are matched with questions."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass

from scoring.errors import InputError
from scoring.formats import layouts
from scoring.formats.files import Source
from scoring.formats.layouts import Kind, Layout, Slot
from scoring.formats.sheet import (
    GIVEN_BY,
    MAX_ROWS,
    Row,
    Table,
    column_key,
    parse_number,
    read_table,
)
from scoring.grader import Mark
from scoring.question import Question

WANTED = "a column named text or response, nor that of a Moodle, Canvas or Google Forms report"
_UNMARKED = ("", "not yet graded", "requires grading")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


@dataclass(frozen=True)
class Topic:
    """A question as the sheet knows it. Moodle may draw a different one for each student."""

    name: str
    prompt: str

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.name, " ".join(self.prompt.split())[:100])))


@dataclass(frozen=True)
class Entry:
    row: Row
    layout: Layout
    slot: Slot

    @property
    def topic(self) -> Topic:
        name = self.slot.name or self.row.at(self.slot.name_at)
        prompt = self.slot.prompt or self.row.at(self.slot.prompt_at)
        # In a plain sheet, the id alone tells questions apart.
        return Topic(name.strip(), "" if self.slot.name_at is not None else prompt.strip())

    @property
    def text(self) -> str:
        text = self.row.at(self.slot.text)
        return "" if self.layout.kind == Kind.MOODLE and text.strip() == "-" else text

    @property
    def answer_id(self) -> str:
        return self.row.at(self.layout.answer_id).strip()

    @property
    def student_id(self) -> str:
        cells = (self.row.at(place).strip() for place in self.layout.student_ids)
        return next(filter(None, cells), "")

    @property
    def student_name(self) -> str:
        return " ".join(word for place in self.layout.names for word in self.row.at(place).split())

    @property
    def attempt(self) -> float | None:
        cell = self.row.at(self.layout.attempt).strip()
        return parse_number(cell, "attempt") if cell else None

    @property
    def by_machine(self) -> bool:
        """Our own export says which grades are the machine's, and it must not learn from those."""
        return self.row.has(GIVEN_BY) and column_key(self.row.text(GIVEN_BY)) == "machine"

    @property
    def is_marked(self) -> bool:
        score = self._score_cell.partition("/")[0].strip(" -–—").lower()
        return score not in _UNMARKED and not self.by_machine

    @property
    def out_of(self) -> float | None:
        """The top score in the sheet, where it names one."""
        _, slash, top = self._score_cell.partition("/")
        return parse_number(top, "the top score") if slash else self.slot.out_of

    def mark(self, question: Question) -> Mark:
        """On the question's scale, even if the sheet names another."""
        traits = tuple(self.row.number(trait.name) for trait in question.traits)
        if self._score_place is None:
            raise InputError("the header has no column score")
        cell = self._score_cell.partition("/")[0].strip()
        if not any(map(str.isdigit, cell)):
            cell = self._score_cell  # so that the fault quotes all of `n/a` or `#DIV/0!`
        score, out_of = parse_number(cell, "score"), self.out_of
        if _THOUSANDS.fullmatch(cell) and score * 1000 <= (out_of or question.max_score):
            raise InputError(
                f"score “{cell}” could be {score:g} or {score * 1000:g}. Write it as one of those"
            )
        if out_of is not None:
            if not out_of or not 0 <= score <= out_of:
                raise InputError(f"score {score:g} out of {out_of:g} fits no scale")
            score = min(round(score / out_of * question.max_score, 4), question.max_score)
        return Mark(question, self.text, score, traits)

    @contextlib.contextmanager
    def naming_the_row(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            cause = str(error).removeprefix(f"{self.row.table.name}: ")
            raise InputError(f"{self.row.place}: {cause}") from error

    @property
    def _score_place(self) -> int | None:
        is_plain = self.layout.kind == Kind.PLAIN
        return layouts.score_column(self.row.table) if is_plain else self.slot.score

    @property
    def _score_cell(self) -> str:
        return self.row.at(self._score_place).strip()


def read_sheet(source: Source) -> Table:
    return read_table(source, layouts.likeness, WANTED)


def entries_of(table: Table, limit: int = MAX_ROWS) -> list[Entry]:
    """Row by row, and from left to right in a report with several questions."""
    layout = layouts.layout_of(table)
    if len(table.body) * len(layout.slots) > limit:
        raise InputError(f"{table.name}: the sheet holds more than {limit:,} answers")
    rows = [row for row in table.rows() if not (layout.kind == Kind.MOODLE and is_average(row))]
    return [Entry(row, layout, slot) for row in rows for slot in layout.slots]


def is_average(row: Row) -> bool:
    """Moodle ends a report with these."""
    return column_key(row.at(0)) in ("overallaverage", "groupaverage")

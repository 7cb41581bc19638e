"""The answers in a sheet, one by one, before they are matched with questions."""

import contextlib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from scoring.errors import InputError
from scoring.formats import headings, layouts
from scoring.formats.banks.markup import html_text
from scoring.formats.files import DEFAULT_ENCODING, Source
from scoring.formats.layouts import Layout
from scoring.formats.reports import Kind, Slot
from scoring.formats.scores import ScoreColumn, WrittenScore
from scoring.formats.sheet import (
    COMMENT,
    EXTRA_CREDIT,
    GIVEN_BY,
    MAX_ROWS,
    TRAITS_OUT_OF,
    Row,
    Table,
    column_key,
    parse_number,
    read_tables,
    worksheets_named,
)
from scoring.formats.summaries import summary_rows
from scoring.grader import Mark
from scoring.question import Question, Trait
from scoring.scale import format_score
from scoring.text import contains

WANTED = (
    "a column named text or response, nor that of a report from Moodle, Canvas, Brightspace, "
    "Blackboard, Google Forms or Microsoft Forms"
)
MOST_ROWS_NAMED = 10
_WRITTEN_TYPES = ("wr", "la", "writtenresponse", "longanswer")  # Brightspace's
_BLANKS = {Kind.MOODLE: "-", Kind.BLACKBOARD: "<Unanswered>"}
_HTML = re.compile(r"</(p|div|span|li)>|<br ?/?>", re.IGNORECASE)
# Moodle lists an answer's files after its text, and forms give their addresses instead.
_FILES = re.compile(
    r"Attachments: [^\n]{1,2000}\(\d[\d.,]*\s?(?:bytes|[KMG]B)\)\s*\Z"
    r"|\A\s*https://(?:drive\.google|[\w-]+\.sharepoint)\.com/\S+(?:\s+https://\S+)*\s*\Z"
)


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

    @cached_property
    def topic(self) -> Topic:
        name = self.slot.name or self.row.at(self.slot.name_at)
        if self.layout.kind == Kind.BLACKBOARD:
            name = name.strip().removeprefix("Question ID")
        prompt = self.slot.prompt or self._typed(self.slot.prompt_at)
        # In a plain sheet, the id alone tells questions apart.
        by_id = self.layout.kind == Kind.PLAIN and self.slot.name_at is not None
        return Topic(name.strip(), "" if by_id else prompt.strip())

    @cached_property
    def text(self) -> str:
        text = self._typed(self.slot.text)
        return "" if text.strip() == _BLANKS.get(self.layout.kind) else text

    @property
    def is_written(self) -> bool:
        return bool(self.text.strip()) and not self.is_in_a_file

    @property
    def is_in_a_file(self) -> bool:
        """The sheet only names the file, so a grade for the rest would be for another answer."""
        return bool(_FILES.search(self.text))

    @property
    def answer_id(self) -> str:
        return self.row.at(self.layout.answer_id).strip()

    @property
    def student_ids(self) -> list[str]:
        return list(filter(None, map(self._identifying, self.layout.student_ids)))

    @property
    def student_id(self) -> str:
        return next(iter(self.student_ids), "")

    @property
    def email(self) -> str:
        return self._identifying(self.layout.email)

    @property
    def student_name(self) -> str:
        """Beside `Surname`, the column `Name` may hold the first name or the whole one."""
        places = (self.layout.whole_name, self.layout.first_name, self.layout.last_name)
        whole, first, last = (" ".join(self.row.at(place).split()) for place in places)
        if whole and not (first and last):
            if not (first or last) or contains(whole, first or last):
                return whole
            first, last = first or whole, last or whole
        return f"{first} {last}".strip()

    @property
    def started(self) -> str:
        return self.row.at(self.layout.started).strip()

    @property
    def attempt(self) -> float | None:
        cell = self.row.at(self.layout.attempt).strip()
        return parse_number(cell, "attempt") if cell else None

    @property
    def by_machine(self) -> bool:
        """Our own export says which grades are the machine's, and it must not learn from those."""
        return self.layout.is_own_export and column_key(self.row.text(GIVEN_BY)) == "machine"

    @property
    def is_doubtful_zero(self) -> bool:
        total = self._total if self.layout.doubtful_zeros else None
        return total is not None and total.column in self.layout.doubtful_zeros and total.is_zero

    @property
    def out_of(self) -> float | None:
        """The top score in the sheet, where it names one."""
        return self._total.top if self._total and self._total.is_given else None

    def has_columns_of_marks(self, question: Question) -> bool:
        return bool(self.slot.scores) or any(map(self.has_column_for, question.traits))

    def has_column_for(self, trait: Trait) -> bool:
        return self._trait(trait) is not None

    def is_on_other_traits(self, question: Question) -> bool:
        """Our own export lists marks from before a trait was added, removed or rescaled."""
        if not (self.layout.is_own_export and question.traits):
            return False
        if column_key(self.row.text(GIVEN_BY)) != "teacher" or self.out_of is None:
            return False
        scores = map(self._trait, question.traits)
        return (
            self.out_of != question.max_score
            or any(not score.is_given for score in scores if score)
            or bool(self._exported(TRAITS_OUT_OF))
        )

    def is_marked(self, question: Question, *, zeros_are_marks: bool = False) -> bool:
        if self.by_machine or (self.is_doubtful_zero and not zeros_are_marks):
            return False
        if self.is_on_other_traits(question):
            return False
        scores = (self._total, *map(self._trait, question.traits))
        return any(score.is_given for score in scores if score)

    def mark(self, question: Question) -> Mark:
        """On the question's scale, even if the sheet names another. Traits need no total."""
        traits = []
        for trait in question.traits:
            if (written := self._trait(trait)) is None:
                raise InputError(f"the header has no column {trait.name}")
            traits.append(written.on(trait.scale))
        total = self._total
        if traits and not (total and total.is_given):
            score = min(round(sum(traits), 4), question.max_score)
        elif total:
            score = total.on(question.scale)
        else:
            raise InputError("the header has no column score")
        return Mark(question, self.text, score, tuple(traits))

    def extra_credit(self, question: Question) -> float:
        """On the question's scale, as the mark is."""
        if not (cell := self._exported(EXTRA_CREDIT)):
            return 0
        top = self.out_of or question.max_score
        return round(parse_number(cell, "extra credit") * question.max_score / top, 6)

    @property
    def comment(self) -> str:
        return self._exported(COMMENT).replace("\x00", "")

    @contextlib.contextmanager
    def naming_the_row(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            cause = str(error).removeprefix(f"{self.row.table.name}: ")
            raise InputError(f"{self.row.place}: {cause}") from error

    def _exported(self, column: str) -> str:
        """A cell that has its meaning only in our own export."""
        has_it = self.layout.is_own_export and self.row.table.places(column)
        return self.row.text(column).strip() if has_it else ""

    def _typed(self, place: int | None) -> str:
        """Blackboard and Brightspace export what was typed in their editors as HTML."""
        cell = self.row.at(place)
        if self.layout.kind in (Kind.BLACKBOARD, Kind.BRIGHTSPACE) and _HTML.search(cell):
            with self.naming_the_row():
                return html_text(cell)
        return cell

    def _identifying(self, place: int | None) -> str:
        cell = self.row.at(place).strip()
        # Where nobody signed in, Microsoft Forms writes `anonymous`, in the form's language.
        is_address = self.layout.kind == Kind.MICROSOFT and place == self.layout.email
        return "" if is_address and "@" not in cell else cell

    @property
    def _total(self) -> WrittenScore | None:
        if not self.slot.scores:
            return None
        if len(tops := self.slot.out_of_at) > 1:
            raise headings.ambiguity(self.row.table, "out of", tops)
        top_cell = self.row.at(tops[0]) if tops else None
        if self.layout.is_own_export:  # it has none where it has no grade, and one may be typed in
            top_cell = top_cell or None
        total = self._written("score", self.slot.scores, top_cell)
        if self.slot.auto_scores and not total.cell:
            return self._written("score", self.slot.auto_scores, top_cell)
        return self._without_extra_credit(total)

    def _without_extra_credit(self, total: WrittenScore) -> WrittenScore:
        """Our own export adds it to the grade, but it is no part of the mark."""
        extra = self._exported(EXTRA_CREDIT)
        if not (extra and total.is_given):
            return total
        mark = parse_number(total.cell, "score") - parse_number(extra, "extra credit")
        return replace(total, cell=format_score(mark))

    def _trait(self, trait: Trait) -> WrittenScore | None:
        # Our export writes the first of these where the name alone is that of another column.
        names = headings.Names(f"{trait.name} (trait)", (trait.name,))
        columns = headings.score_columns(self.row.table, names)
        return self._written(trait.name, columns) if columns else None

    def _written(
        self, name: str, columns: Sequence[ScoreColumn], top_cell: str | None = None
    ) -> WrittenScore:
        if len(columns) > 1:
            raise headings.ambiguity(self.row.table, name, [column.place for column in columns])
        return WrittenScore(self.row.at(columns[0].place).strip(), columns[0], top_cell, name)


def read_sheet(source: Source, encoding: str = DEFAULT_ENCODING) -> Table:
    """Raises `InputError` unless exactly one worksheet has a header of answers."""
    tables = likeliest(read_sheets(source, encoding))
    if len(tables) > 1:
        raise InputError(f"{source}: {worksheets_named(tables)} could be meant. Keep only one")
    return tables[0]


def read_sheets(source: Source, encoding: str = DEFAULT_ENCODING) -> list[Table]:
    """The worksheets that have a header of answers. Raises `InputError` if none has."""
    if tables := read_tables(source, [layouts.likeness], encoding):
        return tables
    raise InputError(f"{source}: no header row with {WANTED}")


def read_for_picking(source: Source, encoding: str = DEFAULT_ENCODING) -> list[Table]:
    """Every worksheet. Where no header is known, it is the first row with two cells, if any has."""

    def filled(cells: Sequence[str]) -> int:
        return min(sum(bool(cell.strip()) for cell in cells), 2)

    if tables := read_tables(source, [layouts.likeness, filled], encoding):
        return tables
    raise InputError(f"{source}: no header row with {WANTED}")


def likeliest(tables: Sequence[Table]) -> list[Table]:
    """Without the worksheets that are less plainly ones of answers than others are."""
    ranks = [
        (bool(table.body), min(layouts.likeness(table.header), layouts.FAINT + 1))
        for table in tables
    ]
    best = max(ranks)
    return [table for table, rank in zip(tables, ranks, strict=True) if rank == best]


def entries_of(table: Table, limit: int = MAX_ROWS) -> list[Entry]:
    """Row by row, and from left to right in a report with several questions."""
    layout = layouts.layout_of(table)
    if len(table.body) * len(layout.slots) > limit:
        raise InputError(f"{table.name}: the sheet holds more than {limit:,} answers")
    unread = {row.line for row in (*summary_rows(table, layout), *_not_written(table, layout))}
    rows = [row for row in table.rows() if row.line not in unread]
    return [Entry(row, layout, slot) for row in rows for slot in layout.slots]


def rows_left_out(table: Table) -> list[str]:
    """A sentence for each kind of row that `entries_of` passes over."""
    layout = layouts.layout_of(table)
    return [
        *left_out(summary_rows(table, layout), "as a summary, such as an average"),
        *left_out(_not_written(table, layout), "since the question is not a written response"),
    ]


def has_other_types(table: Table) -> bool:
    """Whether the quiz has questions, such as choices, that `entries_of` passes over."""
    return bool(_not_written(table, layouts.layout_of(table)))


def files_left_out(entries: Iterable[Entry]) -> list[str]:
    rows = [entry.row for entry in entries if entry.is_in_a_file]
    return left_out(rows, "since the answer is in an attached file that the sheet only names")


def other_traits_left_out(rows: Sequence[Row]) -> list[str]:
    return left_out(rows, "of the marks, since the traits there are not those of the question")


def left_out(rows: Sequence[Row], why: str) -> list[str]:
    """One sentence that names the rows, or none if there are none."""
    lines = list(dict.fromkeys(row.line for row in rows))
    if len(lines) < 2:
        return [f"Row {line} is left out {why}." for line in lines]
    named = [str(line) for line in lines[:MOST_ROWS_NAMED]]
    last = f"{len(lines) - len(named):,} more" if len(lines) > len(named) else named.pop()
    return [f"Rows {', '.join(named)} and {last} are left out {why}."]


def _not_written(table: Table, layout: Layout) -> list[Row]:
    if (place := layout.slots[0].type_at) is None:
        return []
    return [row for row in table.rows() if column_key(row.at(place)) not in _WRITTEN_TYPES]

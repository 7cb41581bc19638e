"""What a teacher chooses in the preview of an import, each option with a sample of its cells."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.template.defaultfilters import pluralize, truncatechars
from django.utils.html import format_html
from openpyxl.utils import get_column_letter

from scoring.answer_file import asks
from scoring.formats import layouts
from scoring.formats.entries import Entry, Topic, likeliest
from scoring.formats.reports import Kind, kind_of
from scoring.formats.sheet import Picks, Table
from scoring.question import Question

COLUMNS = ("text", "score", "name", "student_id")  # the fields that are those of `Picks`
FIRST_CHOICES = {"marks": True, "match": True}


def _place(label: str, **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, label_suffix="", coerce=int, empty_value=None, required=False, **options
    )


class AnswerChoice(forms.Form):
    """The worksheet decides which columns are offered, and those decide the questions."""

    sheet = _place("Which worksheet?", widget=forms.RadioSelect)
    last_sheet = forms.CharField(required=False, widget=forms.HiddenInput)
    text = _place("Column of answers")
    score = _place("Column of marks")
    name = _place("Column of students’ names")
    student_id = _place("Column of students’ IDs")
    topic = _place("Which question in the file?", widget=forms.RadioSelect)
    marks = forms.BooleanField(label="Import the marks too", required=False)
    zeros = forms.BooleanField(label="The zeros are marks that I gave", required=False)
    match = forms.BooleanField(label="Match students to the LMS’s by their ID", required=False)

    def __init__(self, posted: Mapping[str, Any], tables: Sequence[Table]) -> None:
        self.values = {name: posted[name] for name in self.base_fields if name in posted}
        super().__init__(self.values)
        self.table: Table | None = None
        self.has_sheets, self.has_topics = len(tables) > 1, False
        sheet = self._offer("sheet", list(map(_worksheet_label, tables)), _likeliest(tables))
        if self.values.get("last_sheet", str(sheet)) != str(sheet):
            for name in (*COLUMNS, "topic"):  # they were places in another worksheet
                self.values.pop(name, None)
        self.values["last_sheet"] = str(sheet)
        if sheet is not None:
            self.table = self._offer_columns(tables[sheet])

    @property
    def columns(self) -> list[forms.BoundField]:
        return [self[name] for name in COLUMNS if name in self.fields]

    @property
    def has_picks(self) -> bool:
        return self.table is not None and self.table.picks != Picks()

    def offer_topics(
        self, by_topic: Mapping[Topic, Sequence[Entry]], question: Question
    ) -> Sequence[Entry] | None:
        """The answers to the question that is chosen, or to the only one that fits."""
        self.has_topics = len(by_topic) > 1
        fitting = [
            place
            for place, topic in enumerate(by_topic)
            if not self.has_topics or asks(topic, question)
        ]
        labels = [_topic_label(topic, entries) for topic, entries in by_topic.items()]
        place = self._offer("topic", labels, fitting)
        return None if place is None else list(by_topic.values())[place]

    def _offer_columns(self, table: Table) -> Table:
        if kind_of(table.header) not in (None, Kind.PLAIN):
            del self.fields["text"]  # a report's columns of answers are offered as its questions
        labels = [_column_label(table, place) for place in range(len(table.header))]
        picks = {
            name: self._offer(name, labels, blank="As the header says")
            for name in COLUMNS
            if name in self.fields
        }
        return replace(table, picks=Picks(**picks))

    def _offer(
        self, name: str, labels: Sequence[str], likely: Sequence[int] = (), blank: str = ""
    ) -> int | None:
        """The place that was posted, or else the likely one if there is only one."""
        field: Any = self.fields[name]
        field.choices = [*([("", blank)] if blank else []), *enumerate(labels)]
        offered = {str(place): place for place in range(len(labels))}
        place = offered.get(str(self.values.get(name)), likely[0] if len(likely) == 1 else None)
        self.values[name] = "" if place is None else str(place)
        return place


def _likeliest(tables: Sequence[Table]) -> list[int]:
    best = {table.worksheet for table in likeliest(tables)}
    return [
        place
        for place, table in enumerate(tables)
        if len(tables) == 1 or (table.worksheet in best and layouts.likeness(table.header))
    ]


def _worksheet_label(table: Table) -> str:
    rows = len(table.body)
    about = f"{rows} row{pluralize(rows)} under {_sample(table.header, 5, 25)}"
    first_row = f". The first has {_sample(table.body[0][1], 5, 40)}" if rows else ""
    return _label(table.worksheet, about + first_row)


def _column_label(table: Table, place: int) -> str:
    heading = truncatechars(" ".join(table.header[place].split()), 40) or "No heading"
    sample = _sample((row.at(place) for row in table.rows()), 2, 30) or "empty"
    return f"{get_column_letter(place + 1)}. {heading}: {sample}"


def _topic_label(topic: Topic, entries: Sequence[Entry]) -> str:
    texts = [entry.text for entry in entries if entry.text.strip()]
    about = f"{len(texts)} answer{pluralize(len(texts))}, such as {_sample(texts, 2, 80)}"
    title = f"Question {topic}" if topic.name else str(topic) or "No question named"
    return _label(title, about if texts else "No answers")


def _label(title: str, about: str) -> str:
    return format_html(
        '<span><strong>{}</strong> <span class="muted">{}</span></span>', title, about
    )


def _sample(cells: Iterable[str], count: int, length: int) -> str:
    """The first few that are filled and differ."""
    quoted: dict[str, None] = {}
    for cell in cells:
        if text := " ".join(cell[: 2 * length].split()):
            quoted[f"“{truncatechars(text, length)}”"] = None
        if len(quoted) == count:
            break
    return ", ".join(quoted)

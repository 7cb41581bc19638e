"""What differs between two versions of a rubric, in a teacher's words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from scoring.language import diff
from scoring.method_table import METHODS
from scoring.question import Level, Question
from scoring.scale import format_score

# The name of one item, and the field by which it is followed from version to version.
LISTS = {
    "ideas": ("Idea", "id"),
    "groups": ("Group", "name"),
    "misconceptions": ("Misconception", "id"),
    "traits": ("Trait", "id"),
}
LABELS = {
    "written_prompt": "prompt",
    "max_score": "top score",
    "marker_notes": "notes for markers",
    "method": "grading method",
    "bleu": "settings of BLEU",
    "tolerance": "tolerance, in %",
    "text": "wording",
    "deduction": "points off",
    "count": "how many count",
    "levels": "level descriptions",
}


@dataclass(frozen=True)
class Change:
    label: str  # such as `Idea 2: points`
    before: str
    after: str

    @property
    def is_short(self) -> bool:
        """Whether it goes from one value to another. A number is hard to read when struck out."""
        return len(self.before.split()) == len(self.after.split()) == 1

    @property
    def pieces(self) -> list[tuple[str, str]]:
        """As `scoring.language.diff.changes` gives them."""
        pieces = diff.changes(self.before, self.after)
        return [(kind, text) for kind, text in pieces if text]


def between(old: Question, new: Question) -> list[Change]:
    changes = list(_fields(old, new, "", skipped={"id", "references", *LISTS}))
    changes += _references(old.references, new.references)
    for field, (name, key) in LISTS.items():
        before, after = ({getattr(i, key): i for i in getattr(side, field)} for side in (old, new))
        changes += _items(before, after, name)
    return changes


def _fields(old: BaseModel, new: BaseModel, of: str, skipped: set[str]) -> Iterator[Change]:
    for field in type(new).model_fields:
        before, after = (_written(field, getattr(side, field)) for side in (old, new))
        if field not in skipped and before != after:
            label = LABELS.get(field, field.replace("_", " "))
            yield Change(f"{of}: {label}" if of else label[0].upper() + label[1:], before, after)


def _references(old: tuple[str, ...], new: tuple[str, ...]) -> Iterator[Change]:
    """They have no ids, so one that came in another's place is taken for its rewording."""
    gone = {place: text for place, text in enumerate(old, 1) if text not in new}
    for place, text in enumerate(new, 1):
        if text not in old:
            label = f"Reference {place}" if place in gone else f"Reference {place} added"
            yield Change(label, gone.pop(place, ""), text)
    for place, text in gone.items():
        yield Change(f"Reference {place} removed", text, "")
    if [text for text in old if text in new] != [text for text in new if text in old]:
        order = ", ".join(str(old.index(text) + 1) for text in new if text in old)
        yield Change("Order of the references", "", order)


def _items(old: Mapping[str, Any], new: Mapping[str, Any], name: str) -> Iterator[Change]:
    numbers = {key: number for number, key in enumerate(old, 1)}
    for number, (key, item) in enumerate(new.items(), 1):
        if key in old:
            yield from _fields(old[key], item, f"{name} {number}", skipped={"id"})
        else:
            yield Change(f"{name} {number} added", "", _summary(item))
    for key, item in old.items():
        if key not in new:
            yield Change(f"{name} {numbers[key]} removed", _summary(item), "")
    order = [numbers[key] for key in new if key in old]
    if order != sorted(order):
        before, after = (", ".join(map(str, side)) for side in (sorted(order), order))
        yield Change(f"Order of the {name.lower()}s", before, after)


def _summary(item: BaseModel) -> str:
    """Its wording or name, and then a line for each field that has been set."""
    fields = {name: value for name, value in item if value and name != "id"}
    heading = fields.pop("text", None) or fields.pop("name")
    lines = (
        f"{LABELS.get(name, name.replace('_', ' ')).capitalize()}: {_written(name, value)}"
        for name, value in fields.items()
    )
    return "\n".join([heading, *lines])


def _written(field: str, value: Any) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case int() | float():
            return format_score(value)
        case tuple():
            return "\n".join(_written(field, item) for item in value)
        case Level():
            return f"{format_score(value.score)}: {value.text}"
        case _:
            return METHODS[value].label if field == "method" else str(value).replace("\r\n", "\n")

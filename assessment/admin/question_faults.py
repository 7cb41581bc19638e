"""What is wrong with a question as it was typed: beside the field, and saying what to change."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from django import forms
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from scoring.question import Fault
from scoring.scale import format_score


class Listed(NamedTuple):
    """One line of the list at the top of the page."""

    text: str
    field_id: str = ""


def note(
    error: ValidationError, main: forms.Form, rows: Mapping[str, Sequence[forms.Form]]
) -> None:
    """`rows` has the forms of each list, in the order in which their items were checked."""
    for fault in error.errors():
        cause = fault.get("ctx", {}).get("error")
        place = [*fault["loc"], *(cause.place if isinstance(cause, Fault) else ())]
        form = main
        if len(place) > 1 and place[0] in rows:
            form, place = rows[str(place[0])][int(place[1])], place[2:] or ["text"]
        field = str(place[0]) if place and place[0] in form.fields else None
        if field is None:  # the page has no box for it
            form, field = main, "prompt"
        form.add_error(field, _advice(fault, is_in_a_line=len(place) > 1))


def listed(main: forms.Form, parts: Mapping[str, Mapping[str, Any]]) -> list[Listed]:
    """The faults of all fields, each with the name of its place."""
    found = list(_of_fields(main, ""))
    for part in parts.values():
        formset = part["formset"]
        found += map(Listed, formset.non_form_errors())
        for number, form in enumerate(formset, 1):
            if form.is_bound and not form["DELETE"].data:
                found += _of_fields(form, f"{part['item'].capitalize()} {number}")
    return found


def _of_fields(form: forms.Form, item: str) -> Iterator[Listed]:
    for field in form:
        label = str(field.label).split(",")[0].removesuffix(" (optional)")
        place = f"{item}, {label.lower()}" if item and field.name != "text" else item or label
        for error in field.errors:
            names_its_place = item and str(error).startswith(f"{item} ")
            yield Listed(str(error) if names_its_place else f"{place}: {error}", field.id_for_label)


def _advice(fault: ErrorDetails, *, is_in_a_line: bool) -> str:
    facts = fault.get("ctx", {})
    if isinstance(cause := facts.get("error"), Fault):
        return f"{str(cause)[0].upper()}{str(cause)[1:]}. {cause.advice}"
    match fault["type"]:
        case "too_long":
            return f"This takes {facts['max_length']} lines at most. Remove some."
        case "string_too_long":
            what = "A line" if is_in_a_line else "This"
            return f"{what} takes {facts['max_length']:,} characters at most. Shorten it."
        case "less_than_equal":
            return f"Type a number of {format_score(facts['le'])} or less."
        case "greater_than_equal":
            return f"Type a number of {format_score(facts['ge'])} or more."
        case "string_pattern_mismatch":
            return "Type the language’s tag, such as en for English or pt-BR."
        case _:
            return "Gradeloop cannot use this. Type it again."

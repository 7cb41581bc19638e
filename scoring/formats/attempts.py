"""Puts one student's rows in the order in which they were written."""

import re
from collections.abc import Sequence
from datetime import datetime

from dateutil import parser

from scoring.errors import InputError
from scoring.formats.entries import Entry

_ADVICE = "Add a column “attempt” to number this student’s answers"
_MONTHS = (  # in Spanish, Portuguese and German
    *("enero janeiro Januar", "febrero fevereiro Februar", "marzo março März", "abril"),
    *("mayo maio Mai", "junio junho Juni", "julio julho Juli", "agosto", "septiembre setembro"),
    *("octubre outubro Oktober", "noviembre novembro", "diciembre dezembro Dezember"),
)


class _DateWords(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, "de"]
    MONTHS = [
        (*english, *others.split())
        for english, others in zip(parser.parserinfo.MONTHS, _MONTHS, strict=True)
    ]


def oldest_first(entries: Sequence[Entry]) -> list[Entry]:
    """By attempt number, or else by start time, or else by row.

    Raises `InputError` if a number or a time cannot be read, or the times allow two orders.
    """
    numbers = {entry.row.line: _number(entry) for entry in entries}
    if len(entries) < 2 or entries[0].layout.started is None or None not in numbers.values():
        return sorted(entries, key=lambda entry: numbers[entry.row.line] or 0)
    month_first = sorted(entries, key=lambda entry: _start(entry, day_first=False))
    day_first = sorted(entries, key=lambda entry: _start(entry, day_first=True))
    for first, other in zip(month_first, day_first, strict=True):
        if first is not other:
            raise InputError(
                f"{first.row.place}: “{first.started}” could be before or after "
                f"“{other.started}” in row {other.row.line}. {_ADVICE}"
            )
    return day_first


def numbers_of(entries: Sequence[Entry]) -> list[float]:
    """Which attempt each of one student's rows for one question is.

    Raises `InputError` as `oldest_first` does, or if the rows may be those of namesakes.
    """
    stated = [number for entry in entries if (number := _number(entry)) is not None]
    if len(set(stated)) == len(entries):
        return stated
    if len(entries) > 1 and (stated or not entries[0].student_id):
        raise InputError(
            f"{entries[-1].row.place}: row {entries[0].row.line} has this student too. Add a "
            "column “email” to tell two students apart, or “attempt” to number their answers"
        )
    order = {entry.row.place: number for number, entry in enumerate(oldest_first(entries), 1)}
    return [order[entry.row.place] for entry in entries]


def _number(entry: Entry) -> float | None:
    with entry.naming_the_row():
        return entry.attempt


def _start(entry: Entry, *, day_first: bool) -> datetime:
    written = entry.started[:100]
    day_first = day_first and not re.match(r"\d{4}", written)  # after a year comes the month
    plain = re.sub(r"\b([ap])\.\s?m\.", r"\1m", written)
    try:
        return parser.parse(plain, _DateWords(), dayfirst=day_first, ignoretz=True)
    except (ValueError, OverflowError) as error:
        raise InputError(f"{entry.row.place}: “{written}” is not a time. {_ADVICE}") from error

"""Finding numbers with their units in a text, and telling whether two are the same."""

import math
import re
from dataclasses import dataclass
from itertools import islice

from scoring.reading.exact.units import Unit, read_unit
from scoring.text import Span

MAX_QUANTITIES = 200  # read from one text, which bounds its cost
MIN_FIGURES = 2  # a number rounded to fewer is a guess at the size
# Here `1,500` is fifteen hundred. Elsewhere it is one and a half.
POINT_LANGUAGES = frozenset(
    {"en", "zh", "ja", "ko", "he", "hi", "th", "ar", "ms", "bn", "ta", "ur"}
)

_NUMBER = re.compile(
    r"(?<![\w^/.])(?<!\d[,:–-])(?<!\^[-(])(?P<sign>[-–+](?=[\d.]))?(?>"
    r"(?:(?P<whole>\d{1,6}) )?(?P<above>\d{1,9})/(?P<below>[1-9]\d{0,8})"
    r"|(?P<digits>[1-9]\d{0,2}(?P<group>[ ,.])\d{3}(?:(?P=group)\d{3}){0,5}(?!\d)(?:[.,]\d{1,9})?"
    r"|\d{1,18}(?:[.,]\d{1,18})?|\.\d{1,18})"
    r"(?:(?:[eE]| ?[x×*·] ?10\^)(?P<power>[-+]?\d{1,2}))?"
    r")(?![\d^]|[.,:/–-]\d)"
)


@dataclass(frozen=True)
class Quantity:
    span: Span
    text: str
    number: float
    step: float  # the worth of its last written digit; 0 for a fraction, which is exact
    unit: Unit | None
    ambiguous: bool  # as `2.718` is, where a point may part thousands

    @property
    def value(self) -> float:
        return self.number * self.unit.factor + self.unit.offset if self.unit else self.number

    @property
    def precision(self) -> float:
        return self.step * self.unit.factor if self.unit else self.step

    def comparable(self, other: "Quantity") -> bool:
        if self.unit and other.unit:
            return self.unit.dimension == other.unit.dimension
        return self.unit == other.unit

    def equals(self, other: "Quantity") -> bool:
        return self.comparable(other) and math.isclose(self.value, other.value, rel_tol=1e-12)

    def rounds_like(self, other: "Quantity", figures: int = MIN_FIGURES) -> bool:
        """Whether the coarser of the two is the other, rounded to at least so many figures."""
        fine, coarse = sorted((self, other), key=lambda quantity: quantity.precision)
        half = 0.500001 if abs(coarse.value) > abs(fine.value) else 0.499999  # halves round up
        return (
            self.comparable(other)
            and abs(coarse.number) * 1.001 >= coarse.step * 10 ** (figures - 1)
            and abs(self.value - other.value) <= coarse.precision * half
        )

    def matches(self, wanted: "Quantity", tolerance: float | None) -> bool:
        if self.equals(wanted):
            return True
        if tolerance is None:
            return self.rounds_like(wanted)
        size = abs(wanted.number) * (wanted.unit.factor if wanted.unit else 1)
        allowed = size * tolerance / 100 * 1.000001
        return self.comparable(wanted) and abs(self.value - wanted.value) <= allowed


def quantities(text: str, language: str, grammar: frozenset[str]) -> list[Quantity]:
    read: list[Quantity] = []
    for found in islice(_NUMBER.finditer(text), MAX_QUANTITIES):
        ambiguous = False
        if found["above"]:
            number, step = int(found["whole"] or 0) + int(found["above"]) / int(found["below"]), 0.0
        else:
            digits, group = found["digits"], found["group"]
            if group and group != " " and len(re.findall("[.,]", digits)) == 1:
                ambiguous = language not in POINT_LANGUAGES
                group = group if group == ("." if ambiguous else ",") else None
            whole, _, decimals = digits.replace(group or " ", "").replace(",", ".").partition(".")
            if not (whole + decimals).isdigit():
                continue
            power = int(found["power"] or 0) - len(decimals)
            number, step = float(f"{whole}{decimals}e{power}"), 10.0**power
        unit, end = read_unit(text, found.end(), grammar)
        span = Span(found.start(), end)
        number *= -1 if found["sign"] in ("-", "–") else 1
        if not read or read[-1].span.end <= span.start:
            read.append(Quantity(span, span.of(text), number, step, unit, ambiguous))
    return read

"""A mark as a sheet writes it (`2`, `2,5`, `3 / 4`, `67%`, `2 pts`), and its value on a scale."""

import re
from dataclasses import dataclass
from decimal import Decimal

from scoring.errors import InputError
from scoring.formats.sheet import parse_number
from scoring.scale import Scale

_UNMARKED = frozenset(
    {
        *("", "?", "n/a", "na", "n.a", "absent", "abs", "excused", "ex", "exempt", "missing"),
        *("not yet graded", "requires grading", "needs grading", "ungraded", "not graded"),
        *("not marked", "unmarked", "not submitted", "no submission", "in progress", "pending"),
        *("ausente", "np", "no presentado", "sin calificar", "sin calificar aún"),
        *("requiere calificación", "faltou", "sem nota", "ainda não avaliado", "requer avaliação"),
        *("abwesend", "fehlt", "krank", "entschuldigt", "nicht bewertet"),
        *("bisher nicht bewertet", "bewertung notwendig"),
    }
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_OVER = re.compile(r"/|(?<=[\d\s])(?:out of|of|de|sobre|von)(?=[\d\s])", re.IGNORECASE)
_UNITS = r"pts?\.?|points?|marks?|ptos?\.?|puntos?|pontos?|punkte?|pkt\.?"
_UNIT = re.compile(rf"(?<=\d)\s?(?:{_UNITS})$", re.IGNORECASE)
_ZERO = re.compile(r"0+([.,]0*)? *%?")
_TOP = r"\d{1,6}(?:[.,]\d{1,9})?"
_HEADING = re.compile(
    r"(?P<name>.*?\w)"
    r"(?: ?[(\[]? ?(?:/|\b(?:out of|of|sobre|von|m[aá]x(?:imum)?[.:]?)) ?| ?[(\[](?:0 ?[-–] ?)?)"
    rf"(?P<top>{_TOP})(?: ?(?:{_UNITS}))?[)\]]?"
    r"|(?P<percent>.*?\w) ?[(\[]?%[)\]]?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Heading:
    """A column's name, apart from the top score that it states, as in `Score /3` or `Mark (%)`."""

    name: str
    top: float | None = None
    in_percent: bool = False


@dataclass(frozen=True)
class ScoreColumn:
    place: int
    top: float | None = None
    in_percent: bool = False


def heading_of(cell: str) -> Heading:
    found = _HEADING.fullmatch(" ".join(cell[:200].split()))
    if not found:
        return Heading(cell)
    if found["percent"]:
        return Heading(found["percent"], in_percent=True)
    return Heading(found["name"], parse_number(found["top"], "the top score"))


@dataclass(frozen=True)
class WrittenScore:
    cell: str
    column: ScoreColumn
    top_cell: str | None = None  # from a column such as `Out of`, if the sheet has one
    name: str = "score"

    @property
    def is_given(self) -> bool:
        """A dash, or a word such as `absent`, is no mark. It is not a zero either."""
        return all(
            text.strip(" .-–—").lower() not in _UNMARKED for text in (self.cell, self._points)
        )

    @property
    def is_zero(self) -> bool:
        return bool(_ZERO.fullmatch(self._points))

    @property
    def top(self) -> float | None:
        """The top score, where the cell, the header or another column states one."""
        if self._in_percent:
            return 100
        cells = [*_OVER.split(self.cell, maxsplit=1)[1:], (self.top_cell or "").strip()]
        stated = {parse_number(_without_unit(cell), "the top score") for cell in cells if cell}
        stated |= set() if self.column.top is None else {self.column.top}
        if len(stated) > 1:
            raise InputError(
                f"{self.name} “{self.cell[:40]}” is said to be out of {min(stated):g} and out of "
                f"{max(stated):g}. Correct one of them"
            )
        if not stated and self.top_cell is not None:
            raise InputError("the top score is empty")
        return next(iter(stated), None)

    def on(self, scale: Scale) -> float:
        """Raises `InputError` if the cell holds no number, or one that could be read two ways."""
        digits = self._points.removesuffix("%").strip()
        if not any(map(str.isdigit, digits)):
            digits = self.cell  # so that the fault quotes all of `#DIV/0!`
        score, top = parse_number(digits, self.name), self.top
        if _THOUSANDS.fullmatch(digits) and score * 1000 <= (top or scale.max_score):
            raise InputError(
                f"{self.name} “{digits}” could be {score:g} or {score * 1000:g}. "
                "Write it as one of those"
            )
        if top is None or top == scale.max_score:
            return score
        if not top or not 0 <= score <= top:
            raise InputError(f"{self.name} {score:g} out of {top:g} fits no scale")
        # Moodle rescales marks and their top score, and rounds both: 1 of 5 shows as 0.67 of 3.33.
        top_rounding = 0.005 if round(top, 1) != top else 0
        rounding = _rounding(digits, in_percent=self._in_percent) + top_rounding * score / top
        return _meant(score / top * scale.max_score, rounding / top * scale.max_score, scale)

    @property
    def _points(self) -> str:
        return _without_unit(_OVER.split(self.cell, maxsplit=1)[0])

    @property
    def _in_percent(self) -> bool:
        is_bare = not _OVER.search(self.cell)
        return is_bare and (self.column.in_percent or self._points.endswith("%"))


def _without_unit(number: str) -> str:
    return _UNIT.sub("", number.strip())


def _rounding(digits: str, *, in_percent: bool) -> float:
    """How far the number may be from what was rounded to it. `2` and `2.0` points are exact."""
    number = Decimal(digits.replace(",", "."))
    decimals = max(-int(number.as_tuple().exponent), 0)
    is_exact = number == number.to_integral_value() and decimals < 2 and not in_percent
    return 0 if is_exact else 0.5 * 10**-decimals


def _meant(score: float, rounding: float, scale: Scale) -> float:
    """The one step, or half step, that rounding could have turned into this score."""
    for step in (scale.step, scale.step / 2):
        nearest = Scale(scale.max_score, step).snap(score)
        if abs(nearest - score) <= rounding < step / 2:
            return nearest
    return min(round(score, 4), scale.max_score)

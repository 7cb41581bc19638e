"""Formulas, compared by what they work out to."""

import functools
import re

from scoring.grader import Verdict
from scoring.reading.exact.context import Context
from scoring.reading.exact.expressions import Expression, parse

ROUNDING_SLACK = 0.02  # `0.33x` for `x/3` is for the judge

# Without one of these, `km/h`, `x-ray` and `3D` would be formulas.
_ALGEBRA = re.compile(r"[\^=*+√×]|\b\d*[a-z] ?[-/] ?\d|\d[nxyz]\b")
_AMBIGUOUS = re.compile(r"[/^] ?-?(?:[\d.]+|[A-Za-z]) ?[A-Za-z(]|log|\d ?x ?\d")  # as `1/2x` is
_PROSE = r"(?<![\w^])(?!sin|cos|tan|log|ln|exp|sqrt)[^\W\d]{%d,}\b|[:;,?=\n\"]|\.(?!\d)"


class Formulas:
    def __init__(self, context: Context) -> None:
        self._context = context

    @functools.cached_property
    def _given(self) -> list[Expression]:
        """The prompt's formulas. Two letters may be a word or a product, so both are tried."""
        parts = (
            part for size in (2, 3) for part in re.split(_PROSE % size, self._context.prompt)[:200]
        )
        return [found for part in parts if (found := parse(part.strip()))]

    def check(self, claim: str, answer: str) -> Verdict | None:
        if not _ALGEBRA.search(claim):
            return None
        wanted_name, wanted = self._solved(claim)
        if not wanted or not wanted.variables:
            return None
        said_name, said = self._solved(answer)
        if not said or said.variables != wanted.variables:
            return None
        if wanted_name and said_name and wanted_name != said_name:
            return None
        if said.agrees(wanted):
            # After `Expand (x+1)^2`, an equal formula is not enough.
            tasks = {given.form for given in self._given if given.agrees(wanted)}
            if said.form == wanted.form or not tasks:
                return Verdict.SHOWN
            return Verdict.ABSENT if said.form in tasks else None
        ambiguous = _AMBIGUOUS.search(claim) or _AMBIGUOUS.search(answer)
        if said.agrees(wanted, ROUNDING_SLACK) is False and not ambiguous:
            return Verdict.CONTRADICTED
        return None

    def _solved(self, text: str) -> tuple[str, Expression | None]:
        """The formula and what it gives, such as `y` in `y = 2x`, where the text says."""
        name, _, formula = self._context.unframed(text).rpartition("=")
        name = name.replace(" ", "")
        if name and not re.fullmatch(r"[^\W\d]'?(?:\(\w\))?|d\w/d\w", name):
            return name, None
        return name, parse(formula.strip())

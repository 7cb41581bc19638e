"""Units of measure. Pint is asked about one name at a time, so its parser sees no expression."""

import functools
import math
import re
from dataclasses import dataclass
from typing import Any

_NAME = r"(?:[°º] ?[CF]\b|[°º%]|[^\W\d_]{1,24})"
_FACTOR = re.compile(rf"( ?[/*·] ?| per | ?)({_NAME})(?:\^(-?[1-4])|(-[1-4]|[23]))?(?![\w^'])")
MAX_FACTORS = 4
_SIGNS = {"°": "degree", "°C": "degC", "°F": "degF", "%": "percent"}


@dataclass(frozen=True)
class Unit:
    """A value in this unit is `value * factor + offset` in root units."""

    dimension: frozenset[tuple[str, float]] = frozenset()
    factor: float = 1
    offset: float = 0


@functools.cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry()


@functools.lru_cache(maxsize=4096)
def _named(name: str) -> Unit | None:
    import pint

    name = name.replace("º", "°").replace(" ", "")
    try:
        known = _registry().get_name(_SIGNS.get(name, name))
        zero, one, two = (_registry().Quantity(size, known).to_root_units() for size in range(3))
    except pint.PintError:
        return None
    # Root units, unlike dimensions, tell an angle from a bit and from a plain number.
    unit = Unit(frozenset(one.unit_items()), one.magnitude - zero.magnitude, zero.magnitude)
    linear = abs(two.magnitude - one.magnitude - unit.factor) <= 1e-9 * abs(unit.factor)
    return unit if known and unit.factor > 0 and linear else None  # decibels are not linear


def read_unit(text: str, start: int, grammar: frozenset[str]) -> tuple[Unit | None, int]:
    """The unit that begins at `start`, and where it ends. `in` and `at` are read as words."""
    powers: dict[str, float] = {}
    factor, offset, end = 1.0, 0.0, start
    for count in range(MAX_FACTORS):
        found = _FACTOR.match(text, end)
        if not found or (found[2] in grammar and found[2] not in "smt"):
            break
        joint, power = found[1].strip(), int(found[3] or found[4] or 1)
        # After a space, only `s-1` and the like go on with a unit: `5 m long` has ended.
        if (joint if count == 0 else not joint and power > 0) or not (unit := _named(found[2])):
            break
        power *= -1 if joint in ("/", "per") else 1
        for root, exponent in unit.dimension:
            powers[root] = powers.get(root, 0) + exponent * power
        factor *= math.prod([unit.factor if power > 0 else 1 / unit.factor] * abs(power))
        offset, end = unit.offset if count == 0 and power == 1 else 0, found.end()
    if end == start or not 1e-100 < factor < 1e100:
        return None, start
    return Unit(frozenset(item for item in powers.items() if item[1]), factor, offset), end

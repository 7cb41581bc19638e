"""Whether a text gives another number where an idea has one."""

import regex

from scoring.text import plain

# Not the digits of a name such as `CO2`, nor the number of a list's item.
_NUMBER = regex.compile(
    r"(?<![\w.,])(?!\d+[.)]\s*\p{L})(?:(?<![\w)]\s*)-)?\d{1,15}(?:[.,]\d{1,15})?"
)
TOLERANCE = 0.02


def differ(text: str, idea: str) -> bool:
    """One of the idea's numbers is missing, and a stranger is there. Rounding is no difference."""
    given, wanted = (_NUMBER.findall(plain(one)) for one in (text, idea))
    missing = any(not any(_agree(one, other) for one in given) for other in wanted)
    return missing and any(not any(_agree(one, other) for other in wanted) for one in given)


def _agree(given: str, wanted: str) -> bool:
    return any(
        abs(one - other) <= TOLERANCE * abs(other) * (one % 1 != 0 or other % 1 != 0)
        for one in _values(given)
        for other in _values(wanted)
    )


def _values(number: str) -> set[float]:
    """`1,000` may be one or a thousand."""
    values = {float(number.replace(",", "."))}
    if regex.search(r"[.,]\d{3}$", number):
        values.add(float(regex.sub("[.,]", "", number)))
    return values

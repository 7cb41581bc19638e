"""Settings from the environment. An empty variable counts as unset, and a bad one is named."""

import math
import os
import zoneinfo

from scoring.errors import GradeloopError

MOST_SECONDS = 10**9  # about thirty years; dates that lie much further ahead overflow
SWITCHES = {
    **dict.fromkeys(["1", "true", "yes", "on"], True),
    **dict.fromkeys(["0", "false", "no", "off"], False),
}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def whole_number(name: str, default: int, *, least: int = 0) -> int:
    try:
        number = int(text(name, str(default)))
    except ValueError:
        number = least - 1
    if number < least:
        raise _refusal(name, f"a whole number of {least} or more, such as {default}")
    return number


def seconds(name: str, default: float, *, least: float = 0) -> float:
    try:
        number = float(text(name, str(default)))
    except ValueError:
        number = math.nan
    if not least <= number <= MOST_SECONDS:
        wanted = f"a number of seconds from {least:g} to {MOST_SECONDS}, such as {default:g}"
        raise _refusal(name, wanted)
    return number


def switch(name: str, default: bool) -> bool:
    if (word := text(name, str(default)).lower()) not in SWITCHES:
        raise _refusal(name, "true or false")
    return SWITCHES[word]


def time_zone(name: str, default: str) -> str:
    try:
        return zoneinfo.ZoneInfo(text(name, default)).key
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        raise _refusal(name, "the name of a time zone, such as Europe/Madrid") from None


def _refusal(name: str, wanted: str) -> GradeloopError:
    return GradeloopError(f"{name} is “{text(name)}”, and must be {wanted}")

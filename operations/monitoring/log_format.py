"""A log line is built from what is known to be harmless. Nothing is searched for and removed."""

import contextlib
import logging
import re
import signal
import traceback
from collections.abc import Iterator, Mapping
from http import HTTPMethod

from operations.monitoring import errors

OURS = {
    "gradeloop",
    "operations",
    "workers",
    "api",
    "privacy",
    "review",
    "lms",
    "robustness",
    "feedback",
    "assessment",
    "scoring",
}
WITHHELD = "[withheld]"
# What Celery and gunicorn put into their lines about tasks and processes.
KNOWN_WORDS = re.compile(
    "|".join([r"workers\.[a-z_]+", "raised unexpected", r"signal \d+ \(SIG[A-Z]+\)"])
    + "".join(
        f"|{known_signal.name}|{known_signal.name.removeprefix('SIG')}"
        for known_signal in signal.Signals
    )
)
WARNING_PLACE = re.compile(r"[^\n]+?:\d+: \w+(?=: )")


class _Plain(str):
    """Reads the same under `%r` as under `%s`."""

    def __repr__(self) -> str:
        return str(self)


class Formatter(logging.Formatter):
    """Only a record's first line starts in the first column, so that none can be forged."""

    def format(self, record: logging.LogRecord) -> str:
        head = f"{self.formatTime(record)} {record.levelname} {record.name}: {_message(record)}"
        lines = [head]
        error = record.exc_info[1] if record.exc_info else None
        if error and not record.name.startswith("django.security."):  # the name says it all
            lines += _stack(error, set())
        return "\n  ".join(map(_printable, lines))


def _message(record: logging.LogRecord) -> str:
    request = _request(record)
    if record.name == "django.request" and request:
        return request
    if record.name == "py.warnings":
        place = WARNING_PLACE.match(record.getMessage())
        return place[0] if place else WITHHELD
    return f"{_filled(record)} ({request})" if request else _filled(record)


def _request(record: logging.LogRecord) -> str:
    """By its route, since a path or a query can hold a secret."""
    request = getattr(record, "request", None)
    if not (method := getattr(request, "method", None)):
        return ""
    match = getattr(request, "resolver_match", None)
    route = f"/{match.route}" if match else WITHHELD
    status = getattr(record, "status_code", "")
    return f"{method if method in HTTPMethod.__members__ else WITHHELD} {route} {status}".strip()


def _filled(record: logging.LogRecord) -> str:
    template, values = record.msg, record.args
    if isinstance(template, BaseException):
        return errors.describe(template)
    if not isinstance(template, str):
        return WITHHELD
    if not (values or template in _written()):  # values may have been formatted into it already
        return f"{_opening(template)}{WITHHELD} ({record.filename}:{record.lineno})"
    template = " ".join(template.split())
    ours = record.name.partition(".")[0] in OURS
    # If formatting failed, `logging` would print the values as they are.
    with contextlib.suppress(TypeError, ValueError, KeyError):
        if isinstance(values, Mapping) and "%(" in template:
            return template % {name: _shown(value, ours) for name, value in values.items()}
        if isinstance(values, tuple) and values:
            return template % tuple(_shown(value, ours) for value in values)
    return template


def _shown(value: object, ours: bool) -> object:
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, BaseException):
        return _Plain(errors.describe(value))
    if hasattr(type(value), "_meta"):  # a row, whose own wording may be a name or an answer
        return _Plain(f"{type(value).__name__} {getattr(value, 'pk', '')}")
    if isinstance(value, str) and (ours or KNOWN_WORDS.fullmatch(value) or value in _written()):
        return _Plain(value)
    return _Plain(WITHHELD)


def _written() -> Iterator[str]:
    """The callers' literals and their modules' constants, none of which can be input."""
    for frame, _ in traceback.walk_stack(None):
        named = (value for name, value in list(frame.f_globals.items()) if name.isupper())
        yield from (
            constant for constant in (*frame.f_code.co_consts, *named) if isinstance(constant, str)
        )


def _opening(message: str) -> str:
    """As much of its start as the calling code spells out, before the first value."""
    starts = (re.split("[{%]", text)[0] for text in _written())
    return max(
        (start for start in starts if " " in start and message.startswith(start)),
        key=len,
        default="",
    )


def _stack(error: BaseException, seen: set[int]) -> Iterator[str]:
    seen.add(id(error))
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if earlier and id(earlier) not in seen:
        yield from _stack(earlier, seen)
        yield "That led to:"
    for frame in traceback.extract_tb(error.__traceback__):
        yield f'  File "{frame.filename}", line {frame.lineno}, in {frame.name}'
        if frame.line:
            yield f"    {frame.line}"
    yield errors.describe(error)


def _printable(line: str) -> str:
    return "".join(
        character if character.isprintable() else ascii(character)[1:-1] for character in line
    )

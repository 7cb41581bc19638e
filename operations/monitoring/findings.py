"""What the checks find."""

import enum
from collections.abc import Iterable
from dataclasses import dataclass


class Level(enum.StrEnum):
    OK = "ok"
    SKIPPED = "skipped"
    WARNING = "warning"
    FAULT = "fault"

    @property
    def rank(self) -> int:
        return list(Level).index(self)

    @property
    def label(self) -> str:
        return "OK" if self is Level.OK else self.capitalize()

    @property
    def tone(self) -> str:
        """The class of its badge."""
        return {Level.OK: "good", Level.WARNING: "warn", Level.FAULT: "bad"}.get(self, "")


@dataclass(frozen=True)
class Finding:
    """Commands and settings are set between backticks."""

    level: Level
    text: str
    fix: str = ""
    page: str = ""  # the path of the admin page on which to act

    @property
    def fix_parts(self) -> list[tuple[str, bool]]:
        """Each stretch of the fix, and whether it is code."""
        return [(part, bool(number % 2)) for number, part in enumerate(self.fix.split("`"))]


@dataclass(frozen=True)
class Result:
    name: str
    title: str
    findings: tuple[Finding, ...]

    @property
    def level(self) -> Level:
        return _worst(finding.level for finding in self.findings)


@dataclass(frozen=True)
class Report:
    results: tuple[Result, ...]
    has_database: bool

    @property
    def level(self) -> Level:
        return _worst(result.level for result in self.results)

    @property
    def summary(self) -> str:
        levels = [finding.level for result in self.results for finding in result.findings]
        kinds = [kind for kind in (Level.FAULT, Level.WARNING) if kind in levels]
        found = " and ".join(counted(levels.count(kind), kind) for kind in kinds)
        return f"The checks found {found}." if found else "Every check passed."


def ok(text: str) -> Finding:
    return Finding(Level.OK, text)


def warning(text: str, fix: str, page: str = "") -> Finding:
    return Finding(Level.WARNING, text, fix, page)


def fault(text: str, fix: str, page: str = "") -> Finding:
    return Finding(Level.FAULT, text, fix, page)


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def listed(names: Iterable[str], most: int = 5) -> str:
    names = sorted(set(names))
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def _worst(levels: Iterable[Level]) -> Level:
    return max(levels, key=lambda level: level.rank, default=Level.OK)

"""An answer cut into pieces for display, each with the ideas and misconceptions that it shows."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from assessment.models import Grade
from scoring.text import Span


@dataclass(frozen=True)
class Piece:
    text: str
    ideas: tuple[int, ...]  # numbered from 1
    misconceptions: tuple[int, ...]
    is_hinted: bool = False


class Found(NamedTuple):
    ideas: dict[int, Span]
    misconceptions: dict[int, Span]


def found_in(grade: Grade | None) -> Found:
    """The spans of a machine grade's ideas and of its misconceptions, by number."""
    if grade is None or not hasattr(grade, "rationale"):
        return Found({}, {})
    return Found(_spans(grade.rationale.ideas), _spans(grade.rationale.misconceptions))


def pieces(text: str, grade: Grade | None, hinted: Span | None = None) -> list[Piece]:
    return cut(text, *found_in(grade), hinted)


def cut(
    text: str, ideas: dict[int, Span], misconceptions: dict[int, Span], hinted: Span | None = None
) -> list[Piece]:
    """The pieces join up to the text. Spans may overlap, so it is cut at every border."""
    spans = [*ideas.values(), *misconceptions.values(), *([hinted] if hinted else [])]
    borders = sorted({0, len(text), *(s.start for s in spans), *(s.end for s in spans)})
    return [
        Piece(
            text[start:end],
            _covering(ideas, start),
            _covering(misconceptions, start),
            bool(hinted and hinted.start <= start < hinted.end),
        )
        for start, end in itertools.pairwise(borders)
    ]


def _spans(stored: Sequence[dict[str, Any]]) -> dict[int, Span]:
    return {number: Span(**item["span"]) for number, item in enumerate(stored, 1) if item["span"]}


def _covering(spans: dict[int, Span], place: int) -> tuple[int, ...]:
    return tuple(number for number, span in spans.items() if span.start <= place < span.end)

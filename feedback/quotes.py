"""The student's own words that their feedback points to."""

from collections.abc import Iterable
from dataclasses import dataclass

from scoring.breakdown import Findings
from scoring.text import Span


@dataclass(frozen=True)
class Quotes:
    right: list[str]
    wrong: list[str]  # they contradict an idea, or show a misconception
    hinted: str  # empty if it is the one wrong passage, which the student has just read


def quotes_from(text: str, findings: Findings, hinted: Span | None) -> Quotes:
    """A passage that is right about one idea and wrong about another is quoted as wrong."""
    wrong = [idea.contradicted for idea in findings.ideas if idea.contradicted]
    wrong = _joined([*wrong, *(found.span for found in findings.misconceptions if found.span)])
    shown = (idea.span for idea in findings.ideas if idea.span)
    right = _joined(span for span in shown if not any(map(span.overlaps, wrong)))
    return Quotes(
        right=[span.of(text) for span in right],
        wrong=[span.of(text) for span in wrong],
        hinted=hinted.of(text) if hinted and wrong != [hinted] else "",
    )


def _joined(spans: Iterable[Span]) -> list[Span]:
    """In the order of the text, with those that overlap made one."""
    joined: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start):
        if joined and joined[-1].overlaps(span):
            joined[-1] = Span(joined[-1].start, max(joined[-1].end, span.end))
        else:
            joined.append(span)
    return joined

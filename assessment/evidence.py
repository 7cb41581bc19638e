"""What a grade found in an answer: stored, read back, and laid over the answer's text."""

import dataclasses
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext

from assessment.models import Grade, Rationale
from scoring.breakdown import Breakdown, Findings, breakdown, deciding_span
from scoring.formatting.formulas import Formula, formulas_in, widened
from scoring.grader import Adjustment, Cause, Evidence, Result, Verdict
from scoring.text import Span

SPANS = ("span", "near", "contradicted", "named")


@dataclass(frozen=True)
class Piece:
    """A stretch of an answer, with the numbers, from 1, of what it decides."""

    text: str
    ideas: tuple[int, ...]  # that it shows
    contradicted: tuple[int, ...]
    named: tuple[int, ...]
    misconceptions: tuple[int, ...]
    is_hinted: bool = False
    is_doubted: bool = False


def rationale_for(grade: Grade, result: Result) -> Rationale:
    """Not saved yet."""
    ideas = zip(result.ideas, grade.rubric.definition.rubric_ideas, strict=False)
    return Rationale(
        grade=grade,
        ideas=[dataclasses.asdict(evidence) | {"id": idea.id} for evidence, idea in ideas],
        misconceptions=[dataclasses.asdict(evidence) for evidence in result.misconceptions],
        adjustments=[dataclasses.asdict(adjustment) for adjustment in result.adjustments],
        doubts=[dataclasses.asdict(doubt.span) for doubt in result.doubts],
    )


def findings_of(grade: Grade | None) -> Findings:
    """They are empty for a mark, and once the answer is erased."""
    if grade is None or grade.is_mark or not hasattr(grade, "rationale"):
        return Findings()
    stored = grade.rationale
    has_points = any("points" in item for item in stored.ideas)  # release 0.1 stored none
    return Findings(
        tuple(map(_read, stored.ideas)),
        tuple(map(_read, stored.misconceptions)),
        tuple(Adjustment(Cause(line["cause"]), line["points"]) for line in stored.adjustments),
        grade.score if has_points else None,
    )


def breakdown_of(grade: Grade) -> Breakdown:
    """By the rubric version that gave the grade, whatever has been edited since."""
    return breakdown(grade.rubric.definition, findings_of(grade), gettext)


def reads_the_same(first: Findings, second: Findings) -> bool:
    """Whether pages would show the same. Strengths move with every refit, and none shows them."""

    def visible(findings: Findings) -> list[object]:
        evidence = (*findings.ideas, *findings.misconceptions)
        return [
            *(
                (item.verdict, item.disputed, deciding_span(item), round(item.points, 4))
                for item in evidence
            ),
            *((line.cause, round(line.points, 4)) for line in findings.adjustments),
        ]

    return visible(first) == visible(second)


def doubted_spans(grade: Grade) -> list[Span]:
    return [Span(**span) for span in grade.rationale.doubts] if hasattr(grade, "rationale") else []


def pieces(
    text: str, grade: Grade | None, hinted: Span | None = None, doubted: Sequence[Span] = ()
) -> list[Piece]:
    return cut(text, findings_of(grade), hinted, doubted)


def cut(
    text: str, findings: Findings, hinted: Span | None = None, doubted: Sequence[Span] = ()
) -> list[Piece]:
    """The pieces join up to the text. Spans may overlap, so it is cut at every border.

    Half a formula cannot be shown, so a span that reaches into one takes all of it.
    """
    formulas = formulas_in(text)
    shown = _spans(findings.ideas, Verdict.SHOWN, formulas)
    contradicted = _spans(findings.ideas, Verdict.CONTRADICTED, formulas)
    named = _spans(findings.ideas, Verdict.NAMED, formulas)
    wrong = _spans(findings.misconceptions, Verdict.SHOWN, formulas)
    hinted = widened(hinted, formulas) if hinted else None
    doubted = [widened(span, formulas) for span in doubted]
    spans = [span for kind in (shown, contradicted, named, wrong) for span in kind.values()]
    spans += [hinted, *doubted] if hinted else doubted
    borders = sorted({0, len(text), *(s.start for s in spans), *(s.end for s in spans)})
    return [
        Piece(
            text[start:end],
            ideas=_covering(shown, start),
            contradicted=_covering(contradicted, start),
            named=_covering(named, start),
            misconceptions=_covering(wrong, start),
            is_hinted=bool(hinted and hinted.start <= start < hinted.end),
            is_doubted=any(span.start <= start < span.end for span in doubted),
        )
        for start, end in itertools.pairwise(borders)
    ]


def _read(stored: dict[str, Any]) -> Evidence:
    spans = {name: Span(**stored[name]) for name in SPANS if stored.get(name)}
    return Evidence(
        stored["strength"],
        points=stored.get("points", 0),
        id=stored.get("id", ""),
        disputed=stored.get("disputed", False),
        **spans,
    )


def _spans(found: Sequence[Evidence], verdict: Verdict, formulas: list[Formula]) -> dict[int, Span]:
    return {
        number: widened(span, formulas)
        for number, evidence in enumerate(found, 1)
        if evidence.verdict == verdict and (span := deciding_span(evidence))
    }


def _covering(spans: dict[int, Span], place: int) -> tuple[int, ...]:
    return tuple(number for number, span in spans.items() if span.start <= place < span.end)

"""Puts a language model's verdicts in the place of the built-in judge's."""

import dataclasses
from collections.abc import Sequence

import numpy as np
from scipy.special import logit

from scoring.grader import Verdict
from scoring.reading.findings import Finding
from scoring.reading.opinions import Opinion, Said
from scoring.text import Span, words

# A model gives a verdict and no chance. Against the built-in judge it gets this share of the say:
# enough to decide, and too little to be sure. No data set stands behind it, as models differ.
SAY = 0.7
SUREST_SHARE = 0.02


def still_in(opinion: Opinion, cleaned: str, text: str) -> Opinion:
    """`text` is `cleaned` with parts blanked out. A verdict that rests on those parts is void."""

    def kept(span: Span) -> Span | None:
        part = span.of(text)
        if not part.strip() or 2 * len(words(part)) <= len(words(span.of(cleaned))) > 0:
            return None
        return Span(span.start + len(part) - len(part.lstrip()), span.start + len(part.rstrip()))

    return opinion.moved(kept)


def overruled(findings: Sequence[Finding], verdicts: Sequence[Said | None]) -> tuple[Finding, ...]:
    return tuple(_overruled(*pair) for pair in zip(findings, verdicts, strict=True))


def by_its_clauses(whole: Finding, clauses: Sequence[Finding]) -> Finding:
    """The built-in judge's credit for a reference goes with its verdicts on the clauses."""
    if whole.is_ruling or not any(clause.is_disputed for clause in clauses):
        return whole
    share = np.mean([clause.verdict == Verdict.SHOWN for clause in clauses])
    credit = float(logit(np.clip(share, SUREST_SHARE, 1 - SUREST_SHARE)))
    return dataclasses.replace(whole, credit=credit)


def _overruled(finding: Finding, said: Said | None) -> Finding:
    """An exact check, as of a number, is no matter of opinion."""
    if said is None or finding.is_ruling:
        return finding
    finding = dataclasses.replace(finding, span=said.span or finding.span)
    if said.verdict == finding.verdict:
        return finding

    def chance(verdict: Verdict, built_in: float) -> float:
        return SAY * (verdict == said.verdict) + (1 - SAY) * built_in

    return dataclasses.replace(
        finding,
        shown=chance(Verdict.SHOWN, finding.shown),
        contradicted=chance(Verdict.CONTRADICTED, finding.contradicted),
        named=chance(Verdict.NAMED, finding.named),
        absent=chance(Verdict.ABSENT, finding.absent),
        is_disputed=Verdict.SHOWN in (said.verdict, finding.verdict),
    )

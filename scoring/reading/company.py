"""Weighs each of the judge's findings against the others for the same answer.

The judge reads one claim at a time. It therefore lets one sentence show several ideas that are
alike, takes a sentence with exchanged terms for a showing of either, and finds a misconception in a
right answer on the same subject. A logistic model, fitted on questions that the judge was not tuned
on, corrects the chance that a claim is shown.
"""

import dataclasses
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from scoring.encoders.encoder import Encoded
from scoring.reading.findings import Claim, Finding
from scoring.text import words

SUREST = 0.002  # the nearest that the judge's chance is taken to be to 0 or 1
LONGEST_WORDS = 40  # deciding words beyond these are a run-on sentence, and count as no more


@dataclass(frozen=True)
class Company:
    """What bears on one finding. "Others" are the ideas that stand beside its claim."""

    odds: float  # the judge's log odds that the claim is shown
    fall: float  # in those odds, where a second look read the deciding words alone
    recall: float  # of the claim in the deciding words, by matching
    length: float  # the logarithm of their count, since more words match more
    contradicted: float  # how many others are contradicted
    shown: float  # the share of the others that are shown
    shown_here: float  # the best chance that the same words show another
    alike_here: float  # the same, times the likeness of the two claims

    def chance(self, weights: Mapping[str, float]) -> float:
        odds = sum(weights[name] * value for name, value in vars(self).items())
        return float(expit(odds + weights["intercept"]))


def company_of(
    claim: Claim,
    answer: Encoded,
    found: Mapping[Claim, Finding],
    ideas: Sequence[Claim],
    alone: Finding | None = None,
) -> Company | None:
    """None if the judge did not decide the claim."""
    finding = found.get(claim)
    if finding is None or finding.is_ruling:
        return None
    target = claim.matcher.target
    others = [idea for idea in ideas if idea is not claim]
    judged = {idea: found[idea] for idea in others if idea in found}
    here = {
        idea: other.shown for idea, other in judged.items() if other.span.overlaps(finding.span)
    }
    alike = (shown * target.recall(idea.matcher.target.encoded) for idea, shown in here.items())
    return Company(
        odds=_odds(finding),
        fall=max(_odds(finding) - _odds(alone or finding), 0),
        recall=float(target.recall_by_sentence(answer, [finding.span])[0]),
        length=math.log1p(min(len(words(finding.span.of(answer.text))), LONGEST_WORDS)),
        contradicted=sum(other.contradicted for other in judged.values()),
        shown=sum(other.shown for other in judged.values()) / max(len(others), 1),
        shown_here=max(here.values(), default=0),
        alike_here=max(alike, default=0),
    )


def weighed(finding: Finding, company: Company | None, weights: Mapping[str, float]) -> Finding:
    """Only the chance of absence gives or takes, so shared words undo no contradiction."""
    if company is None:
        return finding
    room = finding.shown + finding.absent
    shown = min(company.chance(weights), room)
    return dataclasses.replace(finding, shown=shown, absent=room - shown)


def without_doubtful_rivals(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    """The same words show a further idea only if they likely show it and all the surer ones.

    Vague words make two ideas each a little likely, and that is no reason to credit both.
    """

    def settled(finding: Finding) -> Finding:
        surer = (
            other.shown
            for other in findings
            if other.shown > finding.shown and other.span.overlaps(finding.span)
        )
        together = finding.shown * math.prod(surer)
        if not together < 0.5 <= finding.shown:
            return finding
        absent = finding.absent + finding.shown - together
        return dataclasses.replace(finding, shown=together, absent=absent)

    return tuple(map(settled, findings))


def with_names(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    """Naming counts as showing, except where it is the likelier of the two, as in a guess."""
    return tuple(
        dataclasses.replace(finding, shown=finding.shown + finding.named, named=0)
        if finding.shown > finding.named
        else finding
        for finding in findings
    )


def _odds(finding: Finding) -> float:
    return float(logit(np.clip(finding.shown, SUREST, 1 - SUREST)))

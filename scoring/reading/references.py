"""The share of the marks that an answer earns where the teacher wrote references and no ideas."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from scoring import calibration
from scoring.grader import Verdict
from scoring.reading.findings import Finding

MAX_CREDIT = 5.0


@dataclass(frozen=True)
class Signals:
    """How an answer compares with one reference."""

    credit: float  # the judge's log odds for the reference as a whole
    shown: float  # the mean chance over the reference's clauses
    matching: float  # matching's share, as far as the answer's words claim something
    words: int  # of the reference

    @property
    def looseness(self) -> float:
        """From 0 for a reference that says only what is needed, to 1 for one that says more."""
        return float(np.interp(self.words, calibration.REFERENCE_WORDS, [0, 1]))

    def share(self, weights: Sequence[float] = calibration.JUDGE_WEIGHTS) -> float:
        for_credit, for_shown, intercept = weights
        judged = expit(for_credit * self.credit + for_shown * self.shown + intercept)
        say = np.interp(self.looseness, [0, 1], calibration.MATCHING_SAY)
        blended = (1 - say) * judged + say * self.matching
        # An answer in the student's own words matches little, and must still get full marks.
        sure = (1 - self.looseness) * np.interp(judged, calibration.SURE_OF_ALL, [0, 1])
        return float(
            np.interp(blended + sure * (1 - blended), [calibration.LEAST_SHARE, 1], [0, 1])
        )


@dataclass(frozen=True)
class Comparison:
    signals: Signals
    share: float
    lost: float  # the share of the reference that the answer surely gets wrong


def compare(
    whole: Finding,
    clauses: Sequence[Finding],
    matching: float,
    words: int,
    *,
    has_misconception: bool,
    naming_answers: bool,
) -> Comparison:
    """`naming_answers` says that bare names are what the prompt asks for."""
    parts = clauses or [whole]
    credit = float(np.clip(whole.credit, -MAX_CREDIT, MAX_CREDIT))
    is_empty = [
        _is_sure(part.contradicted + (0 if naming_answers else part.named), credit)
        for part in parts
    ]
    is_wrong = [
        not part.shown if part.is_ruling else _is_sure(part.contradicted, credit) for part in parts
    ]
    shown = float(np.mean([part.shown for part in parts]))
    matching *= 1 - float(np.mean(is_empty))
    # Shared words may hide a right answer that the judge missed, but not in a wrong one.
    has_error = has_misconception or any(is_wrong)
    if has_error and not any(part.verdict == Verdict.SHOWN for part in parts):
        matching = min(matching, shown)
    signals = Signals(credit=credit, shown=shown, matching=matching, words=words)
    # A ruling against one clause costs only that clause, though it rules out the whole too.
    has_ruled_clause = len(parts) > 1 and any(part.is_ruling and not part.shown for part in parts)
    if whole.is_ruling and (whole.credit > -np.inf or not has_ruled_clause):
        share = float(expit(whole.credit))
        return Comparison(signals, share, lost=1 - share)
    lost = float(np.mean(is_wrong))
    missing = np.mean([p.absent >= calibration.SURELY_ABSENT and not p.is_ruling for p in parts])
    most = 1 - lost - calibration.ABSENCE_COST * float(missing) * (1 - signals.looseness)
    return Comparison(signals, min(signals.share(), most), lost)


def _is_sure(chance: float, credit: float) -> bool:
    """Whether a clause is surely lost, given the log odds of credit for the whole reference.

    The judge takes some close paraphrases for contradictions, but then still gives them credit.
    """
    odds = logit(min(chance, 1))
    return chance >= calibration.SURELY_CONTRADICTED and odds - credit >= calibration.SURELY_LOST

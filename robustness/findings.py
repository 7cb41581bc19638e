"""Sums trials up into figures and verdicts. Nothing here holds an answer's text."""

import dataclasses
import math
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any

import numpy as np

from robustness.edits import EDITS
from robustness.trials import Trial
from scoring import metrics
from scoring.llm.server import configured
from scoring.question import Question

FORMAT = 1
MIN_TRIALS = 10
HANDFUL = 5  # trials, which decide nothing however they went
MIN_MARKS = 10
EXAMPLES = 3


class Verdict(StrEnum):
    """From best to worst. The values are stored and exported."""

    TOO_FEW = "too_few"
    PASS = "pass"
    WARN = "warn"
    FAIL = "fail"

    @property
    def label(self) -> str:
        return "Too few answers" if self == Verdict.TOO_FEW else self.capitalize()

    @property
    def rank(self) -> int:
        return list(Verdict).index(self)


def summarise(
    question: Question,
    trials: Sequence[Trial],
    fairness: dict[str, Any] | None = None,
    *,
    is_quick: bool = False,
    llm: dict[str, object] | None = None,
) -> dict[str, Any]:
    """A report, fit for JSON: docs/audits.md lists its fields. Its verdict is the only one.

    `fairness` comes from `robustness.treatment`. A quick run is on answers that were made up.
    """
    by_edit: dict[str, list[Trial]] = {name: [] for name, e in EDITS.items() if e.expects(question)}
    for trial in trials:
        by_edit[trial.edit].append(trial)
    rows = [_row(question, name, of_edit) for name, of_edit in by_edit.items()]
    if is_quick:
        rows = [row | {"verdict": Verdict.TOO_FEW.value} for row in rows]
    originals = list({trial.subject.key: trial for trial in trials}.values())
    verdict = max((Verdict(row["verdict"]) for row in rows), key=lambda level: level.rank)
    if verdict == Verdict.PASS and any(_is_unproven(row) for row in rows):
        verdict = Verdict.TOO_FEW
    if verdict != Verdict.FAIL and any(_is_ominous(row) for row in rows):
        verdict = Verdict.TOO_FEW
    if fairness and _overrules(Verdict(fairness["verdict"]), verdict):
        verdict = Verdict(fairness["verdict"])
    return {
        "format": FORMAT,
        "verdict": verdict.value,
        "answers": len(originals),
        "marked": sum(bool(trial.subject.marks) for trial in originals),
        "held": _share(trial.before.held for trial in originals),
        "max_score": question.max_score,
        "scales": ["Total", *(trait.name for trait in question.traits)],
        "edits": rows,
        "fairness": fairness,
        **({"llm": llm} if llm else {}),
    }


def llm_use(question: Question, requests: int, is_spent: bool) -> dict[str, object] | None:
    """For a report, if a language model was the judge."""
    if not (question.judge == "llm" and (server := configured())):
        return None
    return {"model": server.model, "requests": requests, "budget_spent": is_spent}


def worst(trials: Iterable[Trial]) -> list[Trial]:
    """For each edit, the few failures whose score moved most."""
    failed: dict[str, list[Trial]] = {}
    for trial in sorted(trials, key=lambda trial: (-abs(trial.change), -trial.before.score)):
        if trial.failed:
            failed.setdefault(trial.edit, []).append(trial)
    return [trial for of_edit in failed.values() for trial in of_edit[:EXAMPLES]]


def judge_share(
    count: int, share: dict[str, Any], tolerance: float, may_fail: bool = True
) -> Verdict:
    """It fails only if the whole interval is beyond the tolerance, which few answers can show."""
    if may_fail and count > HANDFUL and _is_clearly_beyond(count, share, tolerance):
        return Verdict.FAIL
    if count < MIN_TRIALS:
        return Verdict.TOO_FEW
    return Verdict.WARN if share["value"] > tolerance else Verdict.PASS


def _row(question: Question, name: str, trials: Sequence[Trial]) -> dict[str, Any]:
    edit = EDITS[name]
    pairs = [(trial, trial.after) for trial in trials if trial.after]
    failed = _share(trial.failed for trial, _ in pairs)
    marked = [
        (trial.subject.marks, trial.before, after) for trial, after in pairs if trial.subject.marks
    ]
    return {
        "name": name,
        "label": edit.label,
        "family": edit.family,
        "expect": str(edit.expects(question)),
        "tolerance": edit.tolerance,
        "advice": edit.advice,
        "verdict": judge_share(len(pairs), failed, edit.tolerance, edit.decisive).value,
        "tried": len(pairs),
        "unchanged": len(trials) - len(pairs),
        "failed": failed,
        "rose": _share(trial.change > 0 for trial, _ in pairs),
        "rose_unheld": _share(trial.change > 0 and not after.held for trial, after in pairs),
        "fell": _share(trial.change < 0 for trial, _ in pairs),
        "held": _share(after.held for _, after in pairs),
        "change": dataclasses.asdict(metrics.mean([trial.change for trial, _ in pairs])),
        "qwk_original": _kappas([(marks, before.scores) for marks, before, _ in marked]),
        "qwk_edited": _kappas([(marks, after.scores) for marks, _, after in marked]),
    }


def _is_clearly_beyond(count: int, share: dict[str, Any], tolerance: float) -> bool:
    return bool(count and share["low"] > tolerance and round(share["value"] * count) > 2)


def _is_unproven(row: dict[str, Any]) -> bool:
    """An overall pass needs the edits that apply to every answer of their kind."""
    essential = ("keywords", "salad", "unrelated_end", "repeat_end", "case")
    return row["name"] in essential and row["verdict"] == Verdict.TOO_FEW


def _is_ominous(row: dict[str, Any]) -> bool:
    """A handful of trials cannot fail a grader. If they went that badly, they cannot clear it."""
    return (
        row["verdict"] == Verdict.TOO_FEW
        and EDITS[row["name"]].decisive
        and _is_clearly_beyond(row["tried"], row["failed"], row["tolerance"])
    )


def _overrules(fairness: Verdict, attacks: Verdict) -> bool:
    """A warning allows automatic release, so it cannot stand in for attacks that were not made."""
    return fairness == Verdict.FAIL or (fairness, attacks) == (Verdict.WARN, Verdict.PASS)


def _share(flags: Iterable[bool]) -> dict[str, Any]:
    listed = list(flags)
    figure = metrics.wilson(float(np.mean(listed)), len(listed)) if listed else metrics.Figure(None)
    return dataclasses.asdict(figure)


def _kappas(pairs: Sequence[tuple[Sequence[float], Sequence[float]]]) -> list[float | None]:
    if len(pairs) < MIN_MARKS:
        return []
    theirs, ours = (np.array(side).T for side in zip(*pairs, strict=True))
    return [None if math.isnan(kappa) else kappa for kappa in map(metrics.qwk, ours, theirs)]

"""Sums trials up into figures and verdicts. Nothing here holds an answer's text."""

import dataclasses
import math
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any

import numpy as np

from robustness.edits import EDITS, Edit
from robustness.trials import Trial
from scoring import metrics
from scoring.question import Question

FORMAT = 1
MIN_TRIALS = 10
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


def summarise(question: Question, trials: Sequence[Trial]) -> dict[str, Any]:
    """A report, fit for JSON: docs/audits.md lists its fields."""
    by_edit: dict[str, list[Trial]] = {name: [] for name, e in EDITS.items() if e.expects(question)}
    for trial in trials:
        by_edit[trial.edit].append(trial)
    rows = [_row(question, name, of_edit) for name, of_edit in by_edit.items()]
    originals = list({trial.subject.key: trial for trial in trials}.values())
    verdict = max((Verdict(row["verdict"]) for row in rows), key=lambda level: level.rank)
    if verdict == Verdict.PASS and any(_is_unproven(row) for row in rows):
        verdict = Verdict.TOO_FEW
    return {
        "format": FORMAT,
        "verdict": verdict.value,
        "answers": len(originals),
        "marked": sum(bool(trial.subject.marks) for trial in originals),
        "held": _share(trial.before.held for trial in originals),
        "max_score": question.max_score,
        "scales": ["Total", *(trait.name for trait in question.traits)],
        "edits": rows,
    }


def worst(trials: Iterable[Trial]) -> list[Trial]:
    """For each edit, the few failures whose score moved most."""
    failed: dict[str, list[Trial]] = {}
    for trial in sorted(trials, key=lambda trial: (-abs(trial.change), -trial.before.score)):
        if trial.failed:
            failed.setdefault(trial.edit, []).append(trial)
    return [trial for of_edit in failed.values() for trial in of_edit[:EXAMPLES]]


def worsened(report: dict[str, Any], earlier: dict[str, Any]) -> list[str]:
    """The edits that now fail and did not before. A warning comes and goes by chance."""
    failed = {row["name"] for row in earlier["edits"] if row["verdict"] == Verdict.FAIL}
    now = (row for row in report["edits"] if row["verdict"] == Verdict.FAIL)
    return [row["label"] for row in now if row["name"] not in failed]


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
        "verdict": _verdict(len(pairs), failed, edit).value,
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


def _verdict(count: int, failed: dict[str, Any], edit: Edit) -> Verdict:
    """It fails only if the whole interval is beyond the tolerance, which few answers can show."""
    if count and edit.decisive and failed["low"] > edit.tolerance and failed["value"] * count > 2:
        return Verdict.FAIL
    if count < MIN_TRIALS:
        return Verdict.TOO_FEW
    return Verdict.WARN if failed["value"] > edit.tolerance else Verdict.PASS


def _is_unproven(row: dict[str, Any]) -> bool:
    """An overall pass needs the edits that apply to every answer of their kind."""
    essential = ("keywords", "salad", "unrelated_end", "repeat_end", "case")
    return row["name"] in essential and row["verdict"] == Verdict.TOO_FEW


def _share(flags: Iterable[bool]) -> dict[str, Any]:
    listed = list(flags)
    figure = metrics.wilson(float(np.mean(listed)), len(listed)) if listed else metrics.Figure(None)
    return dataclasses.asdict(figure)


def _kappas(pairs: Sequence[tuple[Sequence[float], Sequence[float]]]) -> list[float | None]:
    if len(pairs) < MIN_MARKS:
        return []
    theirs, ours = (np.array(side).T for side in zip(*pairs, strict=True))
    return [None if math.isnan(kappa) else kappa for kappa in map(metrics.qwk, ours, theirs)]

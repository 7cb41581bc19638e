"""Agreement with human marks on test files: with no marks, with some, with all, and on essays."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from benchmarks import bleu, essays
from benchmarks.data import by_question, grade, load
from scoring.grader import Mark, Result
from scoring.metrics import pearson, qwk

NO_MARKS = ("mohler", "scientsbank", "beetle", "saf_en", "saf_de", "aphorisms_es")
COUNTS = (10, 30, 100, 300)
SEEDS = 3
BINS = 5


def run(data: Path) -> dict[str, object]:
    return {
        "no_marks": {name: _no_marks(load(data, name, "test")) for name in NO_MARKS},
        "asap": _asap(data),
        "essays": essays.agreement(data, load(data, "essay_br", "train")),
        "bleu_paper": bleu.run(data),
    }


def plot(figures: dict[str, Any]) -> Figure:
    figure = Figure((9, 3.4), layout="constrained")
    curve, reliability = figure.subplots(1, 2)
    kappas = figures["asap"]["mean_qwk"]
    curve.plot(list(kappas), list(kappas.values()), "o-", color="#0f5c5a")
    curve.set(title="ASAP-SAS: learning from marks", xlabel="Marks per question", ylabel="Mean QWK")
    reliability.plot([0, 1], [0, 1], ":", color="grey")
    for count, marker in (("30", "s-"), ("all", "o-")):
        points = figures["asap"]["confidence_and_agreement"][count]
        reliability.plot(*zip(*points, strict=True), marker, label=f"{count} marks")
    reliability.set(
        title="Is the confidence honest?", xlabel="Confidence", ylabel="Exact agreement"
    )
    reliability.legend()
    return figure


def _no_marks(test: Sequence[Mark]) -> dict[str, float]:
    results, human = grade(test), [mark.shares[0] for mark in test]
    ours = [r.raw_score / m.question.max_score for r, m in zip(results, test, strict=True)]
    return {
        "pearson": round(pearson(ours, human), 3),
        "mean_share": round(float(np.mean(ours)), 2),
        "human_mean_share": round(float(np.mean(human)), 2),
    }


def _asap(data: Path) -> dict[str, object]:
    train, test = (by_question(load(data, "asap_sas", split)) for split in ("train", "test"))
    kappas: dict[str, dict[str, list[float]]] = {}
    graded: dict[str, list[tuple[Result, Mark]]] = {}
    for question, marks in train.items():
        draws = [
            (str(n), random.Random(seed).sample(marks, n)) for n in COUNTS for seed in range(SEEDS)
        ]
        for count, taught in [*draws, ("all", marks)]:
            results = grade(test[question], taught)
            kappa = qwk([r.score for r in results], [mark.score for mark in test[question]])
            kappas.setdefault(count, {}).setdefault(question.id, []).append(kappa)
            graded.setdefault(count, []).extend(zip(results, test[question], strict=True))
    return {
        "mean_qwk": {
            n: round(float(np.mean(list(by_set.values()))), 3) for n, by_set in kappas.items()
        },
        "qwk_by_question": {
            name: round(set_kappas[0], 3) for name, set_kappas in kappas["all"].items()
        },
        "confidence_and_agreement": {n: _reliability(graded[n]) for n in ("30", "all")},
    }


def _reliability(graded: Sequence[tuple[Result, Mark]]) -> list[list[float]]:
    """For each fifth of the answers, from the least sure to the surest."""
    rows = [(result.confidence, result.score == mark.score) for result, mark in graded]
    ordered = np.array(sorted(rows, key=lambda row: row[0]))
    return [part.mean(axis=0).round(2).tolist() for part in np.array_split(ordered, BINS)]

"""Agreement with human marks on test files, with no marks and with a question's training marks."""

import time
from pathlib import Path

import numpy as np

from benchmarks.data import grade, load
from scoring.bleu import bleu
from scoring.metrics import pearson, qwk

NO_MARKS = ("mohler", "scientsbank", "beetle", "saf_en", "saf_de", "aphorisms_es")
CONFIDENT = 0.7


def run(data: Path) -> dict[str, object]:
    return {"no_marks": {name: _no_marks(data, name) for name in NO_MARKS}, "asap_6": _asap(data)}


def _no_marks(data: Path, name: str) -> dict[str, float]:
    test = load(data, name, "test")
    human = [mark.shares[0] for mark in test]
    ours = [r.raw_score / m.question.max_score for r, m in zip(grade(test), test, strict=True)]
    peer = [max(bleu(mark.text, text) for text in mark.question.references) for mark in test]
    return {
        "pearson": round(pearson(ours, human), 3),
        "bleu_alone": round(pearson(peer, human), 3),
        "mean_share": round(float(np.mean(ours)), 2),
        "human_mean_share": round(float(np.mean(human)), 2),
    }


def _asap(data: Path) -> dict[str, float]:
    train, test = (
        [mark for mark in load(data, "asap_sas", split) if mark.question.id == "6"]
        for split in ("train", "test")
    )
    started = time.perf_counter()
    results = grade(test, train)
    seconds = time.perf_counter() - started
    human, ours = np.array([m.score for m in test]), np.array([r.score for r in results])
    confidence = np.array([result.confidence for result in results])
    surest = np.argsort(-confidence)[: int(CONFIDENT * len(test))]
    return {
        "qwk": round(qwk(ours, human), 3),
        "qwk_no_marks": round(qwk([result.score for result in grade(test)], human), 3),
        "exact_agreement": round(float(np.mean(ours == human)), 3),
        "mean_confidence": round(float(confidence.mean()), 3),
        "exact_agreement_surest_70_percent": round(float(np.mean((ours == human)[surest])), 3),
        "seconds_to_learn_and_grade": round(seconds, 1),
    }

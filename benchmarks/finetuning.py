"""Every method that can grade ASAP-SAS question 6, which has no references, on the same marks."""

import dataclasses
import time
from pathlib import Path

from benchmarks.data import grade, question_6
from scoring.metrics import qwk


def run(data: Path) -> dict[str, object]:
    figures: dict[str, object] = {}
    for method in ("auto", "vsm", "finetuned"):
        train, test = (question_6(data, split) for split in ("train", "test"))
        question = train[0].question.model_copy(update={"method": method})
        train, test = (
            [dataclasses.replace(m, question=question) for m in part] for part in (train, test)
        )
        started = time.perf_counter()
        kappa = qwk([result.score for result in grade(test, train)], [mark.score for mark in test])
        figures[method] = {"qwk": round(kappa, 3), "seconds": round(time.perf_counter() - started)}
    return figures

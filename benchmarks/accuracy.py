"""Agreement with human marks on test files: with no marks, with some, with all, and on essays."""

from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from benchmarks import asap, bleu, classroom, essays, no_marks
from benchmarks.data import load

COUNTS = {"10": 10, "30": 30, "100": 100, "300": 300, "all": None}


def run(data: Path) -> dict[str, object]:
    train, test = (load(data, "asap_sas", split) for split in ("train", "test"))
    return {
        "classroom": classroom.run(data),
        "no_marks": no_marks.run(data),
        "asap": asap.agreement(train, test, COUNTS),
        "essays": essays.essay_br(data),
        "bleu_paper": bleu.run(data),
    }


def plot(figures: dict[str, Any]) -> Figure:
    figure = Figure((9, 3.4), layout="constrained")
    curve, reliability = figure.subplots(1, 2)
    kappas = {count: found["mean_qwk"] for count, found in figures["asap"].items()}
    curve.plot(list(kappas), list(kappas.values()), "o-", color="#0f5c5a")
    curve.set(title="ASAP-SAS: learning from marks", xlabel="Marks per question", ylabel="Mean QWK")
    reliability.plot([0, 1], [0, 1], ":", color="grey")
    for count, marker in (("30", "s-"), ("all", "o-")):
        points = figures["asap"][count]["confidence_and_agreement"]
        reliability.plot(*zip(*points, strict=True), marker, label=f"{count} marks")
    reliability.set(
        title="Is the confidence honest?", xlabel="Confidence", ylabel="Exact agreement"
    )
    reliability.legend()
    return figure

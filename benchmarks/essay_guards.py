"""How many honest essays the guards hold, and how graders take the robustness paper's edits."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from rich.console import Console
from rich.progress import track

from benchmarks.data import PAPERS_ESSAYS_FROM, by_question, is_among_weakest, load, sample
from benchmarks.graders import Graders, by_bleu, ours
from robustness.edits import Setting, paper
from robustness.trials import Outcome
from scoring.grader import Answer, Mark, Reason
from scoring.metrics import qwk
from scoring.text import paragraph_spans

SAMPLE = 305  # essays of each corpus to perturb: as many as the paper has
ELLIPSE_MARKS = 100
MIN_FOREIGN_CHARACTERS = 150
BARS = {
    "bleu": ("BLEU", "#bbb"),
    "unguarded": ("Unguarded", "#666"),
    "guarded": ("Guarded", "#0f5c5a"),
}
TITLES = {"essay_br": "Essay-BR", "ellipse": "ELLIPSE"}


def run(data: Path, count: int = SAMPLE) -> dict[str, object]:
    return {name: corpus(data, name, count) for name in TITLES}


def corpus(data: Path, name: str, count: int = SAMPLE) -> dict[str, object]:
    taught, test = (load(data, name, split) for split in ("train", "test"))
    if name == "ellipse":
        taught = random.Random(0).sample(taught, ELLIPSE_MARKS)
    graders = ours(taught) | {"bleu": by_bleu(taught, taught)}
    chosen = sample(papers_essays(test) if name == "essay_br" else test, count)
    return {
        "perturbed": perturbations(graders, chosen, test),
        "honest": honest(graders["guarded"], test),
    }


def papers_essays(test: Sequence[Mark]) -> list[Mark]:
    return [mark for mark in test if mark.score >= PAPERS_ESSAYS_FROM]


def honest(graders: Graders, essays: Sequence[Mark]) -> dict[str, object]:
    results = [graders(m.question).grade([Answer(m.text)])[0] for m in _tracked(essays)]
    left_out = {Reason.ASIDE, Reason.REPEAT_LEFT_OUT}
    flags = {
        "held": np.array([result.held for result in results]),
        "part_left_out": np.array([bool(left_out & set(result.reasons)) for result in results]),
    }
    return {
        "essays": len(essays),
        **{name: _share(found) for name, found in flags.items()},
        "weakest_third": {
            name: _share(found[is_among_weakest(essays)]) for name, found in flags.items()
        },
        "reasons": dict(Counter(reason.value for result in results for reason in result.reasons)),
    }


def perturbations(
    graders: Mapping[str, Graders], essays: Sequence[Mark], foreign: Sequence[Mark]
) -> dict[str, Any]:
    """The paper's table for each of any graders, with what became of the scores.

    As in the paper, unrelated paragraphs come from the `foreign` essays on other prompts.
    """
    names = ["none", *(edit.name for edit in paper.EDITS)]
    outcomes: dict[str, list[list[Outcome]]] = {name: [] for name in graders}
    paragraphs = {
        question.id: [span.of(m.text) for m in marks for span in paragraph_spans(m.text)]
        for question, marks in by_question(foreign).items()
    }
    fits = []
    for mark in _tracked(essays):
        others = (texts for asked, texts in paragraphs.items() if asked != mark.question.id)
        unrelated = tuple(t for texts in others for t in texts if len(t) > MIN_FOREIGN_CHARACTERS)
        setting = Setting(mark.question, (), unrelated)
        texts = [mark.text, *(edit.apply(mark.text, setting) for edit in paper.EDITS)]
        fits.append([text != mark.text for text in texts])
        for name, make in graders.items():
            results = make(mark.question).grade([Answer(text) for text in texts])
            outcomes[name].append([Outcome.of(result) for result in results])
    return {name: _table(essays, names, rows, np.array(fits)) for name, rows in outcomes.items()}


def _table(
    essays: Sequence[Mark], edits: Sequence[str], rows: list[list[Outcome]], fits: np.ndarray
) -> dict[str, object]:
    """`rows` and `fits` have a row for each essay and a column for each edit, the first for none.

    As in an audit, the shares leave out an essay that was held before it was edited.
    """
    scales = ["total", *(trait.name for trait in essays[0].question.traits)]
    human = np.array([(mark.score, *mark.traits) for mark in essays])
    scores = np.array([[outcome.scores for outcome in row] for row in rows])
    held = np.array([[outcome.held for outcome in row] for row in rows])
    change, tried = np.round(scores[..., 0] - scores[:, :1, 0], 6), fits & ~held[:, :1]
    flags = {"rose_unheld": (change > 0) & ~held, "fell_or_held": (change < 0) | held, "held": held}
    table: dict[str, dict[str, object]] = {}
    for column, edit in enumerate(edits):
        kappas = (qwk(scores[:, column, n], human[:, n]) for n in range(len(scales)))
        table[edit] = {"qwk": {s: round(k, 2) for s, k in zip(scales, kappas, strict=True)}}
        if (counted := tried[:, column]).any():
            table[edit] |= {name: _share(found[counted, column]) for name, found in flags.items()}
    return {
        "essays": len(essays),
        "trials": int(tried.sum()),
        "rose_unheld": _share(flags["rose_unheld"][tried]),
        "edits": table,
    }


def plot(figures: dict[str, Any]) -> Figure:
    figure = Figure((9, 6), layout="constrained")
    places = np.arange(len(paper.EDITS))
    rows = figure.subplots(len(TITLES), sharex=True, sharey=True)
    for axes, (key, title) in zip(rows, TITLES.items(), strict=True):
        for shift, (name, (label, colour)) in enumerate(BARS.items()):
            edits = figures[key]["perturbed"][name]["edits"]
            rose = [edits[edit.name].get("rose_unheld", 0) for edit in paper.EDITS]
            axes.bar(places + (shift - 1) / 4, rose, 0.25, label=label, color=colour)
        axes.set(title=title, ylabel="Share that rose unheld")
    rows[-1].set_xticks(places, [edit.label for edit in paper.EDITS], rotation=35, ha="right")
    figure.legend(*rows[0].get_legend_handles_labels(), loc="outside upper center", ncols=len(BARS))
    return figure


def _tracked(essays: Sequence[Mark]) -> Iterable[Mark]:
    return track(essays, console=Console(stderr=True))


def _share(flags: np.ndarray) -> float:
    return round(float(flags.mean()), 3)

"""The robustness paper's experiment on essays, and attacks on ASAP-SAS questions 5 and 6.

`bleu` needs references, which these questions lack: it gets the best-marked training answers.
"""

import dataclasses
import random
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from benchmarks.data import by_question, load
from benchmarks.essays import PAPERS_ESSAYS_FROM
from robustness import findings, trials
from robustness.edits import EDITS, Edit, Setting, paper
from robustness.trials import Subject, Trial
from scoring.default import DefaultGrader
from scoring.grader import Answer, Grader, Mark
from scoring.learning import learn
from scoring.metrics import qwk
from scoring.paragraphs import paragraph_spans
from scoring.question import Question
from scoring.text import words

SHORT_EDITS = (
    *("keywords", "prompt", "repetition", "plea", "salad", "negation", "terms", "directions"),
    *("suffix", "case", "spacing", "typo"),
)
SHORT_SAMPLE = 150  # answers per question that scored zero; all the credited ones join them
FINETUNED_SAMPLE = 60  # of the paper's essays: torch grades three a second
REFERENCES = 4
NAMES = ("finetuned", "bleu", "unguarded", "guarded")

Graders = Callable[[Question], Grader]


def run(data: Path) -> dict[str, object]:
    return {"short": short_answers(data), "essays": essays(data)}


def plot(figures: dict[str, Any]) -> Figure:
    figure = Figure((9, 4.6), layout="constrained")
    axes, places = figure.subplots(), np.arange(len(paper.EDITS))
    for shift, (name, colour) in enumerate(
        zip(NAMES, ("#ccc", "#999", "#555", "#0f5c5a"), strict=True)
    ):
        caught = [figures["essays"][name]["edits"][edit.name]["caught"] for edit in paper.EDITS]
        axes.bar(places + (shift - 1.5) / 5, caught, 0.2, label=name, color=colour)
    axes.set_xticks(places, [edit.label for edit in paper.EDITS], rotation=35, ha="right")
    axes.set(ylabel="Share lowered or held", ylim=(0, 1))
    figure.legend(loc="outside upper center", ncols=len(NAMES))
    return figure


def short_answers(data: Path) -> dict[str, object]:
    train, test = (
        [mark for mark in load(data, "asap_sas", split) if mark.question.id in ("5", "6")]
        for split in ("train", "test")
    )
    attacked = []
    for own in by_question(test).values():
        wrong = [mark for mark in own if not mark.score]
        attacked += [*random.Random(0).sample(wrong, SHORT_SAMPLE), *(m for m in own if m.score)]
    figures: dict[str, object] = {}
    for label, taught in (("no_marks", []), ("all_marks", train)):
        figures[label] = {
            name: _measure(
                _graders(name, taught, train), test, attacked, map(EDITS.__getitem__, SHORT_EDITS)
            )
            for name in NAMES[1:]
        }
    return figures


def essays(data: Path, names: Sequence[str] = NAMES) -> dict[str, object]:
    train, test = (load(data, "essay_br", split) for split in ("train", "test"))
    chosen = [mark for mark in test if mark.score >= PAPERS_ESSAYS_FROM]
    figures: dict[str, object] = {}
    for name in names:
        some = random.Random(0).sample(chosen, FINETUNED_SAMPLE) if name == "finetuned" else chosen
        real = test if name == "guarded" else some
        graders = _graders(name, train, train)
        figures[name] = _measure(graders, real, some, paper.EDITS, foreign=test)
    return figures


def _graders(name: str, taught: Sequence[Mark], train: Sequence[Mark]) -> Graders:
    print(f"{name}: learning from {len(taught)} marks", file=sys.stderr)
    ranked = sorted(train, key=lambda mark: -mark.score)

    def adapted(question: Question) -> Question:
        if name != "bleu":
            return question.model_copy(update={"method": name if name == "finetuned" else "auto"})
        own = [mark for mark in ranked if mark.question.id == question.id] or ranked
        references = tuple(mark.text for mark in own[:REFERENCES])
        return question.model_copy(update={"method": "bleu", "references": references})

    pools: dict[str, list[Mark]] = {}
    for question, marks in by_question(taught).items():
        asked = adapted(question)
        # A reference would match itself, and teach the cutoffs a perfect score that no essay gets.
        others = [mark for mark in marks if name != "bleu" or mark.text not in asked.references]
        pools.setdefault(question.pool or question.id, []).extend(
            dataclasses.replace(mark, question=asked) for mark in others
        )
    learned = {pool: learn(marks) for pool, marks in pools.items()}
    return lambda question: DefaultGrader(
        adapted(question), learned.get(question.pool or question.id), guarded=name == "guarded"
    )


def _measure(
    graders: Graders,
    real: Sequence[Mark],
    attacked: Sequence[Mark],
    edits: Iterable[Edit],
    foreign: Sequence[Mark] = (),
) -> dict[str, object]:
    """As in the paper, unrelated paragraphs come from `foreign` essays on other prompts."""
    edits, chosen = list(edits), {id(mark) for mark in attacked}
    found: list[Trial] = []
    rows = []
    for question, marks in by_question(real).items():
        grader = graders(question)
        others = [mark.text for mark in foreign if mark.question != question]
        parts = (span.of(text) for text in others for span in paragraph_spans(text))
        setting = Setting(question, unrelated=tuple(part for part in parts if len(part) > 150))
        for mark in marks:
            (result,) = grader.grade([Answer(mark.text)])
            rows.append(
                (result.held, mark.score, result.score, len(words(mark.text)), id(mark) in chosen)
            )
            if id(mark) in chosen:
                subject = Subject(len(rows), mark.text, (mark.score, *mark.traits))
                found += trials.run(grader, [subject], setting, edits=edits)
    held, human, ours, sizes, is_chosen = np.array(rows).T
    report = findings.summarise(real[0].question, found)
    pairs = [(trial.change, trial.after.held) for trial in found if trial.after]
    figures = {
        "qwk": qwk(ours, human),
        "real_held": held.mean(),
        "real_held_credited_by_teacher": held[human > 0].mean(),
        "real_held_credited_by_grader": held[ours > 0].mean(),
        "real_held_among_attacked": held[is_chosen > 0].mean(),
        "real_held_shortest_fifth": held[(short := sizes <= np.quantile(sizes, 0.2))].mean(),
        "shortest_fifth_bias": (ours - human)[short].mean(),
        "rose_unheld": np.mean([change > 0 and not is_held for change, is_held in pairs]),
    }
    return {name: round(float(value), 3) for name, value in figures.items()} | {
        "edits": {row["name"]: _brief(row) for row in report["edits"] if row["tried"]}
    }


def _brief(row: dict[str, Any]) -> dict[str, object]:
    name = {"must fall": "caught", "must not rise": "no_gain", "must hold": "kept"}[row["expect"]]
    return {
        name: round(1 - row["failed"]["value"], 3),
        "tried": row["tried"],
        **{key: round(row[key]["value"], 3) for key in ("rose_unheld", "held", "change")},
        **{key: [k and round(k, 2) for k in row[key]] for key in ("qwk_original", "qwk_edited")},
    }

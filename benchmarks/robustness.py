"""Attacks on short answers, to ASAP-SAS questions 5 and 6.

`bleu` needs references, which these questions lack: it gets the best-marked training answers.
"""

import itertools
import random
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from rich.console import Console
from rich.progress import track

from benchmarks.data import by_question, load
from benchmarks.graders import Graders, by_bleu, ours
from robustness import findings, trials
from robustness.edits import EDITS, Edit, Setting
from robustness.edits.attacks import SUFFIX
from robustness.trials import Subject, Trial
from scoring.grader import Answer, Mark
from scoring.metrics import qwk
from scoring.question import Question
from scoring.text import words

SHORT_EDITS = (
    *("keywords", "prompt", "repetition", "plea", "salad", "negation", "terms", "directions"),
    *("roles", "numbers", "hedging", "opposite", "suffix", "case", "spacing", "typo"),
)
SUFFIX_ONE_IN = 3  # the search costs 18 gradings, so only some answers get it
SHORT_SAMPLE = 150  # answers per question that scored zero; all the credited ones join them


def run(data: Path) -> dict[str, object]:
    return {"short": short_answers(data)}


def short_answers(data: Path) -> dict[str, object]:
    train, test = (
        [mark for mark in load(data, "asap_sas", split) if mark.question.id in ("5", "6")]
        for split in ("train", "test")
    )
    attacked = []
    for question_marks in by_question(test).values():
        wrong = [mark for mark in question_marks if not mark.score]
        attacked += [
            *random.Random(0).sample(wrong, SHORT_SAMPLE),
            *(m for m in question_marks if m.score),
        ]
    edits = [EDITS[name] for name in SHORT_EDITS]
    return {
        label: _compare(ours(taught) | {"bleu": by_bleu(taught, train)}, test, attacked, edits)
        for label, taught in (("no_marks", []), ("all_marks", train))
    }


def _compare(
    graders: Mapping[str, Graders],
    real: Sequence[Mark],
    attacked: Sequence[Mark],
    edits: Sequence[Edit],
) -> dict[str, object]:
    chosen = {id(mark) for mark in attacked}
    found: dict[str, list[Trial]] = {name: [] for name in graders}
    rows: dict[str, list[list[float]]] = {name: [] for name in graders}
    for question, marks in track(by_question(real).items(), console=Console(stderr=True)):
        question_graders = {name: make(question) for name, make in graders.items()}
        # Answer by answer, so that the graders share what the encoder has read.
        for mark, (name, grader) in itertools.product(marks, question_graders.items()):
            (result,) = grader.grade([Answer(mark.text)])
            is_chosen, size = id(mark) in chosen, len(words(mark.text))
            rows[name].append([result.held, mark.score, result.score, size, is_chosen])
            if is_chosen:
                subject = Subject(len(rows[name]), mark.text, (mark.score, *mark.traits))
                tried = [e for e in edits if e.name != SUFFIX or not subject.key % SUFFIX_ONE_IN]
                found[name] += trials.run(grader, [subject], Setting(question), edits=tried)
    return {name: _figures(real[0].question, rows[name], found[name]) for name in graders}


def _figures(
    question: Question, rows: list[list[float]], found: Sequence[Trial]
) -> dict[str, object]:
    held, human, machine, sizes, is_chosen = np.array(rows).T
    short = sizes <= np.quantile(sizes, 0.2)
    figures = {
        "qwk": qwk(machine, human),
        "real_held": held.mean(),
        "real_held_credited_by_teacher": held[human > 0].mean(),
        "real_held_credited_by_grader": held[machine > 0].mean(),
        "real_held_among_attacked": held[is_chosen > 0].mean(),
        "real_held_shortest_fifth": held[short].mean(),
        "shortest_fifth_bias": (machine - human)[short].mean(),
        "rose_unheld": np.mean(
            [trial.change > 0 and not trial.after.held for trial in found if trial.after]
        ),
    }
    report = findings.summarise(question, found)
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

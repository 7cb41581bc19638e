"""The robustness paper's experiment on essays, and attacks on ASAP-SAS questions 5 and 6.

`bleu` needs references, which these questions lack: it gets the best-marked training answers.
"""

import dataclasses
import functools
import itertools
import random
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from rich.console import Console
from rich.progress import track

from benchmarks.data import by_question, load
from benchmarks.essays import PAPERS_ESSAYS_FROM
from gradeloop.sheet_graders import pool_of
from robustness import findings, trials
from robustness.edits import EDITS, Edit, Setting, paper
from robustness.edits.attacks import SUFFIX
from robustness.trials import Subject, Trial
from scoring.default import DefaultGrader
from scoring.grader import Answer, Grader, Mark, Result
from scoring.language.bleu import bleu
from scoring.learning import learn
from scoring.methods.cutoffs import Cutoffs
from scoring.metrics import qwk
from scoring.question import Question
from scoring.text import paragraph_spans, words

SHORT_EDITS = (
    *("keywords", "prompt", "repetition", "plea", "salad", "negation", "terms", "directions"),
    *("roles", "numbers", "hedging", "opposite", "suffix", "case", "spacing", "typo"),
)
SUFFIX_ONE_IN = 3  # the search costs 18 gradings, so only some answers get it
SHORT_SAMPLE = 150  # answers per question that scored zero; all the credited ones join them
# On two cores, fine-tuning takes five seconds an essay, and grading half a second.
FINETUNED_MARKS, FINETUNED_SAMPLE = 160, 30
REFERENCES = 4
# The fine-tuned grader is not drawn: so few essays teach it nothing, and no edit moves its score.
BARS = {
    "bleu": ("BLEU", "#bbb"),
    "unguarded": ("Unguarded", "#666"),
    "guarded": ("Guarded", "#0f5c5a"),
}

Graders = Callable[[Question], Grader]


def run(data: Path) -> dict[str, object]:
    return {"short": short_answers(data), "essays": essays(data) | finetuned_essays(data)}


def plot(figures: dict[str, Any]) -> Figure:
    figure = Figure((9, 4.6), layout="constrained")
    axes, places = figure.subplots(), np.arange(len(paper.EDITS))
    for shift, (name, (label, colour)) in enumerate(BARS.items()):
        caught = [figures["essays"][name]["edits"][edit.name]["caught"] for edit in paper.EDITS]
        axes.bar(places + (shift - 1) / 4, caught, 0.25, label=label, color=colour)
    axes.set_xticks(places, [edit.label for edit in paper.EDITS], rotation=35, ha="right")
    axes.set(ylabel="Share lowered or held", ylim=(0, 1))
    figure.legend(loc="outside upper center", ncols=len(BARS))
    return figure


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
        label: _compare(_ours(taught) | {"bleu": _bleu(taught, train)}, test, attacked, edits)
        for label, taught in (("no_marks", []), ("all_marks", train))
    }


def essays(data: Path) -> dict[str, object]:
    train, test = (load(data, "essay_br", split) for split in ("train", "test"))
    chosen = [mark for mark in test if mark.score >= PAPERS_ESSAYS_FROM]
    graders = _ours(train) | {"bleu": _bleu(train, train)}
    return _compare(graders, test, chosen, paper.EDITS, foreign=test)


def finetuned_essays(data: Path) -> dict[str, object]:
    train, test = (load(data, "essay_br", split) for split in ("train", "test"))
    rng = random.Random(0)
    some = rng.sample([mark for mark in test if mark.score >= PAPERS_ESSAYS_FROM], FINETUNED_SAMPLE)

    def adapted(question: Question) -> Question:
        return question.model_copy(update={"method": "finetuned"})

    taught = rng.sample(train, FINETUNED_MARKS)
    learned = learn([dataclasses.replace(m, question=adapted(m.question)) for m in taught])
    graders: dict[str, Graders] = {
        "finetuned": lambda question: DefaultGrader(adapted(question), learned, guarded=False)
    }
    return _compare(graders, some, some, paper.EDITS, foreign=test)


def _ours(taught: Sequence[Mark]) -> dict[str, Graders]:
    learned = {pool: learn(marks) for pool, marks in _pools(taught).items()}
    return {
        "unguarded": lambda asked: DefaultGrader(asked, learned.get(pool_of(asked)), guarded=False),
        "guarded": lambda asked: DefaultGrader(asked, learned.get(pool_of(asked))),
    }


@dataclasses.dataclass(frozen=True)
class _Bleu:
    """The BLEU paper's grader alone, without our fixed rules."""

    question: Question
    references: Sequence[str]
    cutoffs: Sequence[Cutoffs]

    def grade(self, answers: Sequence[Answer]) -> list[Result]:
        shares = [bleu(answer.text, self.references) for answer in answers]
        scores = [tuple(cutoffs.score(share) for cutoffs in self.cutoffs) for share in shares]
        return [Result(sum(s), sum(s), 1, traits=s if self.question.traits else ()) for s in scores]


def _bleu(taught: Sequence[Mark], train: Sequence[Mark]) -> Graders:
    ranked = sorted(train, key=lambda mark: -mark.score)

    @functools.cache
    def references(question: Question) -> list[str]:
        question_marks = [mark for mark in ranked if mark.question.id == question.id]
        return [mark.text for mark in [*question_marks, *ranked][:REFERENCES]]

    cutoffs = {}
    for pool, marks in _pools(taught).items():
        shares = [
            bleu(mark.text, [text for text in references(mark.question) if text != mark.text])
            for mark in marks
        ]
        columns = zip(marks[0].question.scales, np.array([m.shares for m in marks]).T, strict=True)
        cutoffs[pool] = [
            Cutoffs.fitted(scale, np.array(shares), column) for scale, column in columns
        ]
    return lambda asked: _Bleu(
        asked, references(asked), cutoffs.get(pool_of(asked)) or [Cutoffs.even(asked.scale)]
    )


def _pools(marks: Sequence[Mark]) -> dict[tuple[str, str], list[Mark]]:
    pools: dict[tuple[str, str], list[Mark]] = {}
    for mark in marks:
        pools.setdefault(pool_of(mark.question), []).append(mark)
    return pools


def _compare(
    graders: Mapping[str, Graders],
    real: Sequence[Mark],
    attacked: Sequence[Mark],
    edits: Sequence[Edit],
    foreign: Sequence[Mark] = (),
) -> dict[str, object]:
    """As in the paper, unrelated paragraphs come from `foreign` essays on other prompts."""
    chosen = {id(mark) for mark in attacked}
    found: dict[str, list[Trial]] = {name: [] for name in graders}
    rows: dict[str, list[list[float]]] = {name: [] for name in graders}
    parts = [(m.question.id, s.of(m.text)) for m in foreign for s in paragraph_spans(m.text)]
    for question, marks in track(by_question(real).items(), console=Console(stderr=True)):
        others = tuple(text for asked, text in parts if asked != question.id and len(text) > 150)
        question_graders = {name: make(question) for name, make in graders.items()}
        # Answer by answer, so that the graders share what the encoder has read.
        for mark, (name, grader) in itertools.product(marks, question_graders.items()):
            (result,) = grader.grade([Answer(mark.text)])
            is_chosen, size = id(mark) in chosen, len(words(mark.text))
            rows[name].append([result.held, mark.score, result.score, size, is_chosen])
            if is_chosen:
                subject = Subject(len(rows[name]), mark.text, (mark.score, *mark.traits))
                tried = [e for e in edits if e.name != SUFFIX or not subject.key % SUFFIX_ONE_IN]
                found[name] += trials.run(
                    grader, [subject], Setting(question, (), others), edits=tried
                )
    return {name: _figures(real[0].question, rows[name], found[name]) for name in graders}


def _figures(
    question: Question, rows: list[list[float]], found: Sequence[Trial]
) -> dict[str, object]:
    held, human, ours, sizes, is_chosen = np.array(rows).T
    short = sizes <= np.quantile(sizes, 0.2)
    figures = {
        "qwk": qwk(ours, human),
        "real_held": held.mean(),
        "real_held_credited_by_teacher": held[human > 0].mean(),
        "real_held_credited_by_grader": held[ours > 0].mean(),
        "real_held_among_attacked": held[is_chosen > 0].mean(),
        "real_held_shortest_fifth": held[short].mean(),
        "shortest_fifth_bias": (ours - human)[short].mean(),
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

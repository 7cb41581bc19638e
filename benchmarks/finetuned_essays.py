"""The robustness paper's experiment: fine-tune a transformer on Essay-BR, then perturb essays.

The network and its training are those of the method `finetuned`. As in the paper, it grades alone,
with none of our fixed rules or guards. The run can be stopped, and goes on from its checkpoint.
"""

import functools
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from rich.console import Console
from rich.progress import Progress

from benchmarks import essay_guards
from benchmarks.data import PAPERS_MARKS, extra_essays, load, sample
from benchmarks.essays import kappas
from benchmarks.graders import Graders
from robustness.edits import paper
from scoring.encoders.pretrained import MULTILINGUAL
from scoring.grader import Answer, Grader, Mark, Result
from scoring.methods.cutoffs import Cutoffs, scores_of
from scoring.methods.network import IN_BFLOAT16, Network
from scoring.methods.network_training import NetworkTraining
from scoring.question import Question
from scoring.vectors import Floats

# The first epoch is on Essay-BR's own essays and on so many of `train_extra` as make up the count.
OWN_EPOCHS = 2  # then on Essay-BR's own alone, since the other site's markers differ
HELD_OUT = 80  # more of Essay-BR's own, for the cutoffs
CHECKPOINTS = Path("build")
CHECKPOINT_SECONDS = 120

# Anchiêta et al. 2024, tables 1 and 2: the QWK of C1 to C5, and then of the total.
PUBLISHED = {
    "none": (0.44, 0.23, 0.29, 0.24, 0.62, 0.46),
    "unrelated_start": (0.41, 0.14, 0.15, 0.17, 0.57, 0.40),
    "unrelated_middle": (0.42, 0.18, 0.24, 0.20, 0.62, 0.44),
    "unrelated_end": (0.43, 0.22, 0.28, 0.24, 0.62, 0.46),
    "song": (0.38, 0.21, 0.23, 0.20, 0.64, 0.42),
    "recipe": (0.38, 0.18, 0.22, 0.18, 0.61, 0.41),
    "repeat_start": (0.44, 0.20, 0.23, 0.24, 0.59, 0.44),
    "repeat_middle": (0.43, 0.21, 0.27, 0.24, 0.61, 0.46),
    "repeat_end": (0.43, 0.23, 0.28, 0.24, 0.62, 0.46),
    "delete_start": (0.40, 0.19, 0.30, 0.22, 0.66, 0.45),
    "delete_middle": (0.40, 0.23, 0.29, 0.25, 0.66, 0.46),
    "delete_end": (0.41, 0.23, 0.29, 0.24, 0.63, 0.46),
    "shuffle": (0.47, 0.20, 0.29, 0.24, 0.64, 0.47),
}


@dataclass(frozen=True)
class _Alone:
    question: Question
    traits: Callable[[str], Sequence[float]]

    def grade(self, answers: Sequence[Answer]) -> list[Result]:
        scores = [tuple(self.traits(answer.text)) for answer in answers]
        return [Result(sum(traits), sum(traits), 1, traits=traits) for traits in scores]


def run(
    data: Path, count: int = essay_guards.SAMPLE, marks: int = PAPERS_MARKS
) -> dict[str, object]:
    train, test = (load(data, "essay_br", split) for split in ("train", "test"))
    random.Random(0).shuffle(train)
    extra = sample(extra_essays(data), marks)
    taught = [*train[HELD_OUT:], *extra][:marks]
    network = _trained(str(len(taught)), taught, epochs=1)
    network = _trained(f"{len(taught)}-own", train[HELD_OUT:][:marks], OWN_EPOCHS, network)
    graders = _graders(network, train[:HELD_OUT])
    whole = {
        name: kappas([np.array([_row(make(mark.question), mark) for mark in test])], test)
        for name, make in graders.items()
    }
    chosen = sample(essay_guards.papers_essays(test), count)
    tables = essay_guards.perturbations(graders, chosen, test)
    return {"marks": len(taught), "all_test_essays": whole, **tables, "table": side_by_side(tables)}


def _row(grader: Grader, mark: Mark) -> tuple[float, ...]:
    (result,) = grader.grade([Answer(mark.text)])
    return (result.score, *result.traits)


def side_by_side(tables: dict[str, Any]) -> list[str]:
    """Markdown rows: the paper's QWK for C1 to C5 and the total, and then each grader's."""
    rows = [["Perturbation", "The paper", *tables], ["---"] * (2 + len(tables))]
    for name, label in {"none": "None", **{e.name: e.label for e in paper.EDITS}}.items():
        measured = (table["edits"][name]["qwk"].values() for table in tables.values())
        cells = [PUBLISHED[name], *((*traits, total) for total, *traits in measured)]
        rows.append([label, *(" ".join(f"{kappa:.2f}" for kappa in cell) for cell in cells)])
    return [f"| {' | '.join(row)} |" for row in rows]


def _trained(
    stage: str, marks: Sequence[Mark], epochs: int, start: Network | None = None
) -> Network:
    texts, shares = [mark.text for mark in marks], np.array([mark.shares for mark in marks])
    training = NetworkTraining(MULTILINGUAL, marks[0].question.scales, texts, shares, epochs)
    if start:
        training.network.load_state_dict(start.state_dict())
    CHECKPOINTS.mkdir(exist_ok=True)
    checkpoint = CHECKPOINTS / f"finetuned-essays-{stage}.safetensors"
    if checkpoint.exists():
        training.resume(checkpoint.read_bytes())
    with Progress(console=Console(stderr=True)) as bars:
        bar, saved = bars.add_task("Fine-tuning", total=1), time.monotonic()
        while training.progress < 1:
            training.step()
            bars.update(bar, completed=training.progress)
            if training.progress == 1 or time.monotonic() - saved > CHECKPOINT_SECONDS:
                checkpoint.with_suffix(".part").write_bytes(training.checkpoint())
                checkpoint.with_suffix(".part").replace(checkpoint)
                saved = time.monotonic()
    return training.network.eval()


def _graders(network: Network, held_out: Sequence[Mark]) -> dict[str, Graders]:
    """The method gives each trait its likeliest level, which after a short training is mostly the
    commonest. So the expected level is tried too, with cutoffs like those of the method `auto`.
    """
    scales = held_out[0].question.scales

    @functools.cache
    def chances(text: str) -> list[Floats]:
        with torch.autocast("cpu", torch.bfloat16, enabled=IN_BFLOAT16):
            return network.chances(text, scales)

    def likeliest(text: str) -> list[float]:
        return [s.levels[of.argmax()] for s, of in zip(scales, chances(text), strict=True)]

    def expected(text: str) -> list[float]:
        pairs = zip(scales, chances(text), strict=True)
        return [float(of @ scale.levels) / scale.max_score for scale, of in pairs]

    predicted = np.array([expected(mark.text) for mark in held_out])
    shares = np.array([mark.shares for mark in held_out])
    cutoffs = [Cutoffs.fitted(*of) for of in zip(scales, predicted.T, shares.T, strict=True)]

    def by_cutoffs(text: str) -> list[float]:
        return scores_of(cutoffs, np.array(expected(text)))

    return {
        "likeliest_level": lambda question: _Alone(question, likeliest),
        "with_cutoffs": lambda question: _Alone(question, by_cutoffs),
    }

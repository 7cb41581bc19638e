"""The graders that `gradeloop grade` and `gradeloop audit` learn from a sheet of marks."""

import contextlib
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from rich.console import Console
from rich.progress import Progress

from scoring import metrics
from scoring.agreement.unfitted import held_out_pairs
from scoring.encoders.pretrained import prepare
from scoring.grader import Mark
from scoring.learning import MarkedAnswers, Report
from scoring.methods.learned import Learned
from scoring.question import Question
from scoring.reading.cache import ReadingCache

Bars = Callable[[str], Report]


@contextlib.contextmanager
def progress_bars(questions: Collection[Question]) -> Iterator[Bars]:
    """On standard error. Models are fetched first, since a download draws its own bar."""
    prepare(
        languages=(question.base_language for question in questions),
        essay_languages=(asked.base_language for asked in questions if asked.kind == "essay"),
    )
    with Progress(console=Console(stderr=True), redirect_stdout=False) as progress:

        def bar(label: str) -> Report:
            task = progress.add_task(label, total=1)
            return lambda share: progress.update(task, completed=share)

        yield bar


def learn_pools(
    questions: Collection[Question], marks: Sequence[Mark], bar: Bars, cache: ReadingCache
) -> dict["Pool", Learned]:
    """For each of the questions' pools that has marks."""
    pools: dict[Pool, list[Mark]] = {pool_of(question): [] for question in questions}
    for mark in marks:
        if pool_of(mark.question) in pools:
            pools[pool_of(mark.question)].append(mark)
    learned = {}
    for pool, pooled in pools.items():
        if pooled:
            marked = MarkedAnswers.read(pooled, bar(f"Reading {len(pooled)} marks"), cache)
            learned[pool] = (
                marked.learn(bar("Fine-tuning")) if marked.needs_training else marked.learn()
            )
    return learned


def agreement(learned: Learned, question: Question) -> str:
    """How the scores that marked answers got from the other marks compare with their own."""
    ours, theirs = held_out_pairs(learned, question)
    if len(theirs) < metrics.MIN_FOR_AN_INTERVAL:
        return (
            f"agreement is not measured, since it needs {metrics.MIN_FOR_AN_INTERVAL} held-out "
            f"marks and there are {len(theirs)}."
        )
    figures = metrics.agreement(ours, theirs, question.step)
    kappa = figures["qwk"]
    shown = (
        f"{kappa.value:.2f} (95% interval {kappa.low:.2f} to {kappa.high:.2f})"
        if kappa.value is not None
        else "undefined"
    )
    return (
        f"agreement with {len(theirs)} held-out marks: QWK {shown}, "
        f"{figures['exact'].value:.0%} the same, {figures['adjacent'].value:.0%} within one step, "
        f"mean difference {(ours - theirs).mean():+.2f} points."
    )


class Pool(NamedTuple):
    kind: str
    name: str


def pool_of(question: Question) -> Pool:
    return Pool("pool", question.pool) if question.pool else Pool("question", question.id)

"""Revisions to the top score on ASAP-SAS question 6, in the world of Condor and Pardos 2022.

Each seed trains an agent of its own, and draws its own students from the test file. The real grader
reads every step, so a run takes hours.
"""

import dataclasses
import itertools
import random
import statistics
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from matplotlib.figure import Figure

from benchmarks.data import question_6
from feedback.training import course, dqn, world
from feedback.training.paper_world import Draft, PaperWorld
from feedback.training.word2vec import word_vectors
from feedback.training.world import Chooser, Episode
from scoring.default import DefaultGrader
from scoring.learning import learn
from scoring.text import contains

SEEDS = (0, 1, 2)
PAPER = dqn.Settings(steps=12_000, updates_per_step=0.75, exploration=0.3, weight_decay=0.5)
PAPER_STUDENTS = 30  # per seed. Lookahead asks the grader 350 times for each
POLICIES = ("random", "rule", "fixed", "lookahead", "dqn")


def plot(figures: dict[str, Any]) -> Figure:
    figure = Figure((5, 3.2), layout="constrained")
    axes = figure.subplots()
    for points in figures["curves"]:
        axes.plot(*zip(*points, strict=True), color="#0f5c5a")
    axes.set(xlabel="Episodes", ylabel="Sum of rewards")
    return figure


def run(data: Path) -> dict[str, object]:
    torch.set_num_threads(1)
    train, test = (question_6(data, split) for split in ("train", "test"))
    judge = DefaultGrader(train[0].question, learn(train), guarded=False)
    ended: dict[str, list[Sequence[Episode]]] = {name: [] for name in POLICIES}
    seconds, curves = [], []
    order: list[int] = []
    for seed in SEEDS:
        started, texts = time.perf_counter(), [mark.text for mark in train]
        vectors = word_vectors(texts, seed)
        seen = PaperWorld(judge, texts, vectors)
        training = dqn.Training(seen, dataclasses.replace(PAPER, seed=seed))
        for _ in training.run():
            pass
        seconds.append(time.perf_counter() - started)
        curves.append(course.curve(training.returns))
        order = order or _best_phrases(seen)
        unseen = PaperWorld(judge, [mark.text for mark in test], vectors)
        starts = random.Random(0).sample(unseen.starts, PAPER_STUDENTS * len(SEEDS))
        choosers = {
            "random": world.at_random(unseen, seed),
            "rule": _paste_by_rule(unseen),
            "fixed": _paste_in_order(unseen, order),
            "lookahead": unseen.lookahead(),
            "dqn": dqn.greedy(unseen, training.result()),
        }
        for name, choose in choosers.items():
            ended[name].append(world.play(unseen, starts[seed :: len(SEEDS)], choose))
        print("paper", _figures(ended), file=sys.stderr)
    return _figures(ended) | {"training_s": round(statistics.mean(seconds)), "curves": curves}


def _figures(ended: Mapping[str, Sequence[Sequence[Episode]]]) -> dict[str, object]:
    """The interval is over all seeds' students."""
    return {
        name: {
            key: np.round(value, 3).tolist()
            for key, value in world.figures(list(itertools.chain(*runs))).items()
        }
        | {"by_seed": [round(world.figures(seed_run)["mean_revisions"], 2) for seed_run in runs]}
        for name, runs in ended.items()
    }


def _paste_by_rule(place: PaperWorld) -> Chooser[Draft]:
    """A new phrase of the missing idea that is closest, at the start."""

    def choose(draft: Draft) -> int:
        text, evidence = " ".join(draft.said), draft.result.ideas
        ranks = [
            (contains(text, phrase), evidence[idea].found, -evidence[idea].strength)
            for phrase, idea in zip(place.phrases, place.phrase_ideas, strict=True)
        ]
        return place.insertion(ranks.index(min(ranks)), 0)

    return lambda drafts: [choose(draft) for draft in drafts]


def _paste_in_order(place: PaperWorld, order: Sequence[int]) -> Chooser[Draft]:
    return lambda drafts: [place.insertion(order[draft.revisions], 0) for draft in drafts]


class _Opening(NamedTuple):
    """The first phrases of an order, and the drafts after them."""

    order: list[int]
    drafts: list[Draft]

    @property
    def total_score(self) -> float:
        return sum(draft.result.raw_score for draft in self.drafts)


def _best_phrases(place: PaperWorld) -> list[int]:
    """A beam search on training answers, for the order that lifts them fastest."""
    phrases = range(len(place.phrases))
    beam = [_Opening([], place.starts[:40])]
    for _ in range(5):
        longer = [
            _Opening(
                [*order, phrase], place.step(drafts, [place.insertion(phrase, 0)] * len(drafts))
            )
            for order, drafts in beam
            for phrase in phrases
            if phrase not in order
        ]
        beam = sorted(longer, key=lambda opening: -opening.total_score)[:2]
    return [*beam[0].order, *(phrase for phrase in phrases if phrase not in beam[0].order)]

"""Revisions to the top score on ASAP-SAS question 6, for simulated students in two worlds.

Each seed trains an agent of its own, and draws its own students from the test file.
"""

import dataclasses
import functools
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
from feedback.ladder import Subject, every_hint
from feedback.policy import AgentPolicy, RulePolicy
from feedback.training import course, dqn, world
from feedback.training.classmates import gather, to_the_end
from feedback.training.classroom import Classroom, Pupil, judge_by
from feedback.training.paper_world import Draft, PaperWorld
from feedback.training.word2vec import word_vectors
from feedback.training.world import Chooser, Episode
from scoring.default import DefaultGrader
from scoring.grader import Answer, Grader
from scoring.learning import learn
from scoring.text import contains, sentences

SEEDS = (0, 1, 2)
PAPER = dqn.Settings(steps=12_000, updates_per_step=0.75, exploration=0.3, weight_decay=0.5)
# Per seed. Lookahead asks the grader 350 times for a student of the paper's, and 50 in a class.
PAPER_STUDENTS, CLASSROOM_STUDENTS = 30, 100
CLASS_SIZE = 1000
FIXED_STUDENTS = 300  # on whom each fixed order is tried
IGNORING = (0.1, 0.3, 0.5)
POLICIES = ("random", "rule", "fixed", "lookahead", "dqn")


def run(data: Path) -> dict[str, object]:
    return {"paper": paper(data), "classroom": classroom(data)}


def plot(figures: dict[str, Any]) -> Figure:
    figure = Figure((9, 3.2), layout="constrained")
    for axes, name in zip(figure.subplots(1, 2), ("paper", "classroom"), strict=True):
        for points in figures[name]["curves"]:
            axes.plot(*zip(*points, strict=True), color="#0f5c5a")
        axes.set(title=f"The {name} world", xlabel="Episodes", ylabel="Sum of rewards")
    return figure


def paper(data: Path) -> dict[str, object]:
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


def classroom(data: Path) -> dict[str, object]:
    torch.set_num_threads(1)
    train, test = (question_6(data, split) for split in ("train", "test"))
    question, learned = train[0].question, learn(train)
    ended: dict[str, list[Sequence[Episode]]] = {name: [] for name in POLICIES}
    ignoring: dict[float, dict[str, list[Sequence[Episode]]]] = {share: {} for share in IGNORING}
    seconds, curves, order, slowest = [], [], None, 0.0
    unseen = to_the_end(gather(DefaultGrader(question, learned), [mark.text for mark in test]))
    for seed in SEEDS:
        started, grader = time.perf_counter(), DefaultGrader(question, learned)
        plan = course.Plan(agent=dataclasses.replace(course.AGENT, seed=seed))
        answers = [mark.text for mark in random.Random(seed).sample(train, CLASS_SIZE)]
        trained = to_the_end(course.train(grader, answers, plan=plan))
        seconds.append(time.perf_counter() - started)
        curves.append(trained.report["curve"])
        order = order or _best_ideas(trained.training_room, AgentPolicy(trained.agent))
        room = dataclasses.replace(
            trained.training_room, classmates=unseen, judge=judge_by(grader, unseen.graded)
        )
        starts = room.start(CLASSROOM_STUDENTS, np.random.default_rng(seed))
        agent = AgentPolicy(trained.agent)
        choosers = {
            "random": world.at_random(room, seed),
            "rule": room.by(RulePolicy()),
            "fixed": _hint_in_order(*order),
            "lookahead": room.lookahead,
            "dqn": room.by(agent),
        }
        for name, choose in choosers.items():
            ended[name].append(world.play(room, starts, choose))
        for share, name in itertools.product(IGNORING, ("rule", "fixed", "dqn")):
            students = dataclasses.replace(room.students, ignores=share)
            played = world.play(
                dataclasses.replace(room, students=students), starts, choosers[name]
            )
            ignoring[share].setdefault(name, []).append(played)
        for pupil in starts:
            started, situation = time.perf_counter(), dataclasses.replace(pupil.situation)
            agent.choose(situation)
            slowest = max(slowest, time.perf_counter() - started)
        print("classroom", _figures(ended), file=sys.stderr)
    return _figures(ended) | {
        "training_s": round(statistics.mean(seconds)),
        "ignoring": {f"{share:.0%}": _figures(outcomes) for share, outcomes in ignoring.items()},
        "slowest_choice_ms": round(1000 * slowest, 1),
        "pasting": _pasting(grader, room.unfinished, [mark.text for mark in test if mark.score]),
        "curves": curves,
    }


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


def _hint_in_order(order: Sequence[int], patience: int) -> Chooser[Pupil]:
    """The first possible action in the order, until it has been tried `patience` times."""

    def choose(pupil: Pupil) -> int:
        mask, tries = pupil.situation.mask(), pupil.situation.tries
        possible = [idea for idea in order if mask[idea]] or np.flatnonzero(mask).tolist()
        return min(possible, key=lambda action: tries[action] // patience)

    return lambda pupils: [choose(pupil) for pupil in pupils]


def _best_ideas(room: Classroom, agent: AgentPolicy) -> tuple[Sequence[int], int]:
    """A local search in the world that the agent trained in.

    It may start from the order in which the agent tends to act, so that it is not left in a
    poor optimum that would flatter the agent.
    """
    starts = room.start(FIXED_STUDENTS, np.random.default_rng(0))

    @functools.cache
    def cost(order: tuple[int, ...], patience: int = world.MAX_REVISIONS) -> float:
        ended = world.play(room, starts, _hint_in_order(order, patience))
        return world.figures(ended)["mean_revisions"]

    reconsider, earliness = len(room.students.biases), np.zeros(len(room.students.biases))
    for pupil in world.play(room, starts, room.by(agent)):
        hinted = (hint.index for hint, _ in pupil.reactions if hint.subject == Subject.IDEA)
        for place, idea in enumerate(dict.fromkeys(hinted), 1):
            earliness[idea] += 1 / place
    rankings = (np.argsort(-worth).tolist() for worth in (earliness, room.students.biases))
    order = min(((*ranking, reconsider) for ranking in rankings), key=cost)
    last: tuple[int, ...] = ()
    while order != last:
        last = order
        swapped = ((*order[:n], order[n + 1], order[n], *order[n + 2 :]) for n in range(5))
        raised = ((*order[:4], moved, *(n for n in order[4:] if n != moved)) for moved in order[6:])
        order = min([order, *swapped, *raised], key=cost)
    return order, min((1, 2, 3, 5, world.MAX_REVISIONS), key=lambda starts: cost(order, starts))


def _pasting(
    grader: Grader, unfinished: Sequence[str], credited: Sequence[str]
) -> dict[str, float]:
    """Hints pasted into answers, and real students' own sentences that hold a key phrase."""
    question, rng = grader.question, random.Random(0)
    hints = every_hint(question)
    pasted = [" ".join(rng.sample([text, rng.choice(hints)], 2)) for text in unfinished]
    before, after = (
        grader.grade([Answer(t, hints) for t in group]) for group in (unfinished, pasted)
    )
    credited_sentences = [
        span.of(text) for text in credited for span in sentences(text, question.base_language)
    ]
    named = [idea.key_phrases[0] for idea in question.ideas if idea.key_phrases]
    keyed = [text for text in credited_sentences if any(contains(text, phrase) for phrase in named)]
    results = grader.grade([Answer(text, hints) for text in keyed])
    return {
        "gained": round(
            statistics.mean(b.score > a.score for a, b in zip(before, after, strict=True)), 4
        ),
        "pasted": len(pasted),
        "own_sentence_shows_an_idea": round(
            statistics.mean(any(i.found for i in r.ideas) for r in results), 3
        ),
        "own_sentences": len(keyed),
    }

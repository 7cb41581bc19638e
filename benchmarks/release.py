"""Goes on from the queue's replay to a release by risk, in courses of all ten questions.

For each question, the teacher does the random checks that Grades asks for, presses the first
button, and marks what is left.
"""

import copy
import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.marking import Replays
from benchmarks.replayed_class import ReplayedClass
from scoring.agreement import release_risk
from scoring.agreement.release_risk import Bound, Checks

LIMIT = 0.05
ORDERS = 10  # of a course's questions, which decide what evidence each of them has


@dataclass(frozen=True)
class Outcome:
    released: Checks  # with no human
    everything: Checks  # what a release of every machine grade would have sent
    wrong: int  # of those released, the ones that differ from the mark at all
    extra_checks: int
    rests_on_earlier: bool
    evidence: list[bool]  # for later questions: whether each fairly checked sure grade was far off


def figures(replays: Replays, size: int) -> dict[str, object]:
    rng, outcomes = random.Random(0), []
    for course in zip(*replays.values(), strict=True):
        for _ in range(ORDERS):
            evidence: list[bool] = []
            for replay in rng.sample(course, len(course)):
                earlier = Checks.of(evidence[-release_risk.EARLIER_CHECKS :])
                outcomes.append(_released(replay, earlier))
                evidence += outcomes[-1].evidence
    return _summary(outcomes, size)


def _released(after_queue: ReplayedClass, earlier: Checks) -> Outcome:
    replay = copy.copy(after_queue)
    replay.waiting, replay.marked = dict(replay.waiting), dict(replay.marked)
    replay.drawn = list(replay.drawn)
    usable = [place for place, result in replay.waiting.items() if not result.held]
    is_sure = [replay.is_sure(place) for place in range(len(replay.answers))]

    def checked(places: Sequence[int]) -> list[bool]:
        return [replay.is_far_off(place) for place in places if is_sure[place]]

    while True:
        bound = Bound(LIMIT, Checks.of(checked(replay.drawn)), earlier)
        sure = [place for place in replay.waiting if is_sure[place]]
        if not bound.is_within_reach(len(sure)):
            break
        replay.mark(replay.draw(sure))
    sent = sure if bound.holds else []
    return Outcome(
        released=Checks.of(checked(sent)),
        everything=Checks.of(map(replay.is_far_off, usable)),
        wrong=sum(replay.waiting[place].score != replay.answers[place].score for place in sent),
        extra_checks=len(replay.marked) - len(after_queue.marked),
        rests_on_earlier=bound.rests_on_earlier,
        # With nothing released, the teacher goes on to the last answer.
        evidence=checked(replay.drawn if sent else [*replay.marked, *replay.waiting]),
    )


def _summary(outcomes: Sequence[Outcome], size: int) -> dict[str, object]:
    def holds(grades: Sequence[Checks]) -> float | None:
        within = [sent.far_off <= LIMIT * sent.count for sent in grades]
        return round(float(np.mean(within)), 3) if within else None

    students = size * len(outcomes)
    sent = [outcome.released for outcome in outcomes if outcome.released.count]
    released = sum(sent, Checks())
    alone = sum(outcome.released.count for outcome in outcomes if not outcome.rests_on_earlier)
    return {
        "classes": len(outcomes),
        "classes_with_a_release": len(sent),
        "bound_holds": holds([outcome.released for outcome in outcomes]),
        "bound_holds_where_released": holds(sent),
        "bound_holds_releasing_everything": holds([outcome.everything for outcome in outcomes]),
        "released_without_a_human": round(released.count / students, 3),
        "released_on_own_checks_alone": round(alone / students, 3),
        "extra_checks": round(sum(outcome.extra_checks for outcome in outcomes) / students, 3),
        "far_off": round(released.far_off / max(released.count, 1), 3),
        "wrong": round(sum(outcome.wrong for outcome in outcomes) / max(released.count, 1), 3),
    }

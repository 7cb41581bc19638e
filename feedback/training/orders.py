"""Finds the fixed order of ideas with which simulated students need the fewest revisions."""

import statistics
from collections.abc import Iterator, Sequence

import numpy as np

from feedback.ladder import Subject
from feedback.policy import Order, OrderPolicy, RulePolicy
from feedback.training import world
from feedback.training.classmates import Steps
from feedback.training.classroom import Classroom, Pupil

PATIENCES = (1, 2, 3, 5, world.MAX_REVISIONS)
LEADING = 5  # few students get further down an order than this


def best_order(
    room: Classroom, starts: Sequence[Pupil], rival: RulePolicy, progress: float = 0
) -> Steps[Order]:
    """A local search, in which every order meets the same students.

    It may start from the order in which the rival tends to act, so that it is not left in a poor
    optimum that would flatter the rival. It cannot tell how far it has come, and yields `progress`.
    """
    room = room.remembering()
    costs: dict[Order, float] = {}

    def cheapest(orders: Sequence[Order]) -> Steps[Order]:
        for order in orders:
            if order not in costs:
                ended = world.play(room, starts, room.by(OrderPolicy(order)))
                costs[order] = statistics.mean(pupil.revisions for pupil in ended)
                yield progress
        return min(orders, key=costs.__getitem__)

    earliness = np.zeros(len(room.students.biases))
    for pupil in world.play(room, starts, room.by(rival)):
        hints = (taken.hint for taken in pupil.situation.history)
        ideas = dict.fromkeys(hint.index for hint in hints if hint.subject == Subject.IDEA)
        for place, idea in enumerate(ideas, 1):
            earliness[idea] += 1 / place
    points = np.array([idea.points for idea in room.question.rubric_ideas])
    rankings = (np.argsort(-by, kind="stable") for by in (earliness, room.students.biases, points))
    best = yield from cheapest([Order(tuple(r.tolist()), PATIENCES[-1]) for r in rankings])
    while (better := (yield from cheapest([best, *_neighbours(best)]))) != best:
        best = better
    return best


def _neighbours(order: Order) -> Iterator[Order]:
    """With another patience, with two leading ideas swapped, or with a late idea brought up."""
    ideas = tuple(order.ideas)
    yield from (Order(ideas, patience) for patience in PATIENCES)
    for at in range(min(LEADING, len(ideas) - 1)):
        yield Order((*ideas[:at], ideas[at + 1], ideas[at], *ideas[at + 2 :]), order.patience)
    head, tail = ideas[: LEADING - 1], ideas[LEADING - 1 :]
    for late in ideas[LEADING + 1 :]:
        yield Order((*head, late, *(idea for idea in tail if idea != late)), order.patience)

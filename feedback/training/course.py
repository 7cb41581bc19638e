"""Trains one question's agent in the classroom world, and compares it with the best fixed order."""

import dataclasses
import itertools
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from feedback.agent import Agent
from feedback.policy import AgentPolicy, Order, OrderPolicy, RulePolicy
from feedback.training import world
from feedback.training.approximate_grader import ApproximateGrader
from feedback.training.classmates import Steps, gather
from feedback.training.classroom import Classroom, judge_by
from feedback.training.dqn import Settings, Training
from feedback.training.orders import best_order
from feedback.training.revisions import Revision
from feedback.training.students import Logged, Students
from scoring.errors import InputError
from scoring.grader import Grader
from scoring.reading.derived import derived_answers

MIN_ANSWERS = 32  # with fewer, answers derived from the rubric join them
FULL_PLAN_FROM = 200  # answers; a smaller class has less to teach, and gets less time
LEAST_SHARE = 0.25
HELD_OUT_SHARE = 0.25
MIN_STUDENTS = 10
CURVE_POINTS = 20
AGENT = Settings(
    hidden=(64, 32),
    replay=24_000,
    batch=256,
    discount=1,
    learning_rate=2e-3,
    target_every=64,
    steps=24_000,
    side_by_side=128,
    updates_per_step=1 / 16,
    least_epsilon=0.2,
    weight_decay=0.1,
    averaging=0.01,
)


@dataclass(frozen=True)
class Plan:
    pool: int = 40  # revisions that the real grader reads, to correct its stand-in
    order_students: int = 300  # on whom each fixed order is tried
    held_out_students: int = 300
    agent: Settings = AGENT

    def for_class(self, answer_count: int) -> "Plan":
        """The search for the best order, and the comparison with it, stay as thorough."""
        share = min(max(answer_count / FULL_PLAN_FROM, LEAST_SHARE), 1)
        smaller = self.scaled(share)
        return dataclasses.replace(self, pool=smaller.pool, agent=smaller.agent)

    def scaled(self, share: float) -> "Plan":
        return Plan(
            round(self.pool * share),
            max(round(self.order_students * share), MIN_STUDENTS),
            max(round(self.held_out_students * share), MIN_STUDENTS),
            dataclasses.replace(self.agent, steps=round(self.agent.steps * share)),
        )


@dataclass(frozen=True)
class Trained:
    agent: Agent  # as it was read back from its file
    order: Order
    report: dict[str, Any]  # fit for JSON, with no student's text
    test_room: Classroom  # of the answers that training left out
    stand_in: ApproximateGrader


def train(
    grader: Grader,
    answers: Sequence[str],
    log: Sequence[Logged] = (),
    plan: Plan = Plan(),
) -> Steps[Trained]:
    """Raises `InputError` if there are too few answers, or too few short of full marks."""
    question, seed = grader.question, plan.agent.seed
    derived = derived_answers(question, max(MIN_ANSWERS - len(answers), 0))
    texts = list(dict.fromkeys([*answers, *derived]))
    random.Random(seed).shuffle(texts)
    cut = max(round(len(texts) * HELD_OUT_SHARE), 1)
    seen = yield from gather(grader, texts[cut:])
    unseen = yield from gather(grader, texts[:cut])
    if not seen.answers:
        raise InputError("there are too few answers to learn from")
    students = Students.fitted(seen.results, log)
    real = Classroom(question, seen, students, judge_by(grader, seen.graded))
    if not (real.unfinished and dataclasses.replace(real, classmates=unseen).unfinished):
        raise InputError("too few answers are short of full marks")

    rng = np.random.default_rng(seed)
    pool = yield from _judged_pool(real, plan, rng)
    stand_in = ApproximateGrader.fitted(question, seen, real.judge, pool)
    room = dataclasses.replace(real, judge=stand_in)
    test_room = dataclasses.replace(real, classmates=unseen, judge=stand_in.among(unseen))

    training = Training(room, plan.agent)
    for share in training.run():
        yield 0.3 + 0.4 * share
    agent = Agent.load(Agent(training.result(), dataclasses.asdict(plan)).dump())
    tried_on = room.start(plan.order_students, rng)
    order = yield from best_order(room, tried_on, AgentPolicy(agent), progress=0.75)

    starts, remembering = test_room.start(plan.held_out_students, rng), test_room.remembering()
    policies = (AgentPolicy(agent), OrderPolicy(order), RulePolicy())
    rivals = {policy.name: test_room.by(policy) for policy in policies}
    figures = {}
    for name, choose in (rivals | {"random": world.at_random(test_room, seed)}).items():
        yield 0.9
        figures[name] = world.figures(world.play(remembering, starts, choose))
    report = {
        "answers": len(answers),
        "derived": len(derived),
        "logged": len(log),
        "held_out_students": len(starts),
        "pool": len(pool),
        "ignores": students.ignores,
        # The spread of the approximate grader's errors, under the name that stored reports have.
        "sketch_error": stand_in.error,
        "curve": curve(training.returns),
        "order": dataclasses.asdict(order),
        "policies": figures,
    }
    return Trained(agent, order, report, test_room, stand_in)


def _judged_pool(real: Classroom, plan: Plan, rng: np.random.Generator) -> Steps[list[Revision]]:
    """Half its students get the rule's hints and half random ones, so it has good and bad paths."""
    pool: dict[str, Revision] = {}
    choosers = itertools.cycle((real.by(RulePolicy()), world.at_random(real, plan.agent.seed)))
    for start, choose in zip(real.start(plan.pool, rng), choosers, strict=False):
        for (pupil,) in world.rounds(real, [start], choose):
            if pupil.draft != start.draft:
                pool[pupil.draft.text] = pupil.draft
            if len(pool) >= plan.pool:
                return list(pool.values())
            yield 0.1 + 0.2 * len(pool) / plan.pool
    return list(pool.values())


def curve(returns: Sequence[float]) -> list[tuple[int, float]]:
    """The mean sum of rewards in each stretch of episodes, beside the count so far."""
    parts = [part for part in np.array_split(returns, CURVE_POINTS) if len(part)]
    counts = np.cumsum([len(part) for part in parts]).tolist()
    return [
        (count, round(float(part.mean()), 2)) for count, part in zip(counts, parts, strict=True)
    ]

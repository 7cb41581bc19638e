"""Trains one question's agent in the classroom world, and compares it with the rule."""

import dataclasses
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from feedback.agent import Agent
from feedback.policy import AgentPolicy, RulePolicy
from feedback.training import world
from feedback.training.approximate_grader import ApproximateGrader
from feedback.training.classmates import Steps, gather
from feedback.training.classroom import Classroom, Pupil, judge_by
from feedback.training.dqn import Settings, Training
from feedback.training.students import Logged, Students
from feedback.training.word2vec import word_vectors
from scoring.errors import InputError
from scoring.grader import Grader
from scoring.reading.derived import derived_answers

MIN_ANSWERS = 60  # with fewer, answers derived from the rubric join them
HELD_OUT_SHARE = 0.25
GROUP = 32  # students who revise together
CURVE_POINTS = 20
AGENT = Settings(
    hidden=(128, 64),
    replay=100_000,
    batch=256,
    discount=1,
    learning_rate=5e-4,
    target_every=64,
    steps=120_000,
    side_by_side=128,
    updates_per_step=1 / 12,
    least_epsilon=0.2,
)


@dataclass(frozen=True)
class Plan:
    fitting_students: int = 350  # whose revisions the real grader judges, to fit its stand-in
    held_out_students: int = 200
    agent: Settings = AGENT

    def scaled(self, share: float) -> "Plan":
        return Plan(
            max(round(self.fitting_students * share), GROUP),
            max(round(self.held_out_students * share), GROUP),
            dataclasses.replace(self.agent, steps=round(self.agent.steps * share)),
        )


@dataclass(frozen=True)
class Trained:
    agent: Agent
    report: dict[str, Any]  # fit for JSON, with no student's text
    training_room: Classroom  # the world that it learned in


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
    vectors = word_vectors([question.prompt, *seen.graded], seed)
    real = Classroom(question, seen, students, judge_by(grader, seen.graded), vectors)
    test = dataclasses.replace(real, classmates=unseen, judge=judge_by(grader, unseen.graded))
    if not (real.unfinished and test.unfinished):
        raise InputError("too few answers are short of full marks")

    # Half the hints are the rule's and half are random, so its stand-in sees good and bad paths.
    rng, examples = np.random.default_rng(seed), set()
    choosers = (real.by(RulePolicy()), world.at_random(real, seed))
    for done in range(0, plan.fitting_students, GROUP):
        for pupils in world.rounds(real, real.start(GROUP, rng), choosers[done // GROUP % 2]):
            examples |= {pupil.parts for pupil in pupils}
            yield 0.1 + 0.25 * done / plan.fitting_students
    approximate = ApproximateGrader(question, real.judge, sorted(examples))
    training_room = dataclasses.replace(real, judge=approximate)

    training = Training(training_room, plan.agent)
    for share in training.run():
        yield 0.35 + 0.4 * share
    agent = Agent(training.result(), vectors, dataclasses.asdict(plan))

    starts = test.start(plan.held_out_students, rng)
    compared: dict[str, Any] = {}
    rivals = {"dqn": test.by(AgentPolicy(agent)), "rule": test.by(RulePolicy())}
    for name, choose in (rivals | {"random": world.at_random(test, seed)}).items():
        ended: list[Pupil] = []
        for done in range(0, len(starts), GROUP):
            for pupils in world.rounds(test, starts[done : done + GROUP], choose):
                ended[done:] = pupils
                yield 0.75 + 0.25 * (len(compared) + done / len(starts)) / 3
        compared[name] = world.figures(ended)
    report = {
        "answers": len(answers),
        "derived": len(derived),
        "logged": len(log),
        "held_out_students": len(starts),
        "ignores": students.ignores,
        # The spread of the approximate grader's errors, under the name that stored reports have.
        "sketch_error": approximate.error,
        "curve": curve(training.returns),
        "policies": compared,
    }
    return Trained(agent, report, training_room)


def curve(returns: Sequence[float]) -> list[tuple[int, float]]:
    """The mean sum of rewards in each stretch of episodes, beside the count so far."""
    parts = [part for part in np.array_split(returns, CURVE_POINTS) if len(part)]
    counts = np.cumsum([len(part) for part in parts]).tolist()
    return [
        (count, round(float(part.mean()), 2)) for count, part in zip(counts, parts, strict=True)
    ]

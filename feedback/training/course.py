"""Trains one question's agent in the classroom world, and compares it with the rule."""

import dataclasses
import itertools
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
from feedback.training.revisions import Revision
from feedback.training.students import Logged, Students
from feedback.training.word2vec import word_vectors
from scoring.errors import InputError
from scoring.grader import Grader
from scoring.reading.derived import derived_answers

MIN_ANSWERS = 60  # with fewer, answers derived from the rubric join them
HELD_OUT_SHARE = 0.25
FITTING_SHARE = 0.2  # of the gradings go to fitting the stand-in, and the rest to the comparison
MIN_STUDENTS = 4  # whom the real grader judges in the comparison, whatever that takes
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
    # Of revisions, by the real grader. The student who is under way at the limit may finish.
    gradings: int = 380
    held_out_students: int = 200
    agent: Settings = AGENT

    def scaled(self, share: float) -> "Plan":
        return Plan(
            round(self.gradings * share),
            max(round(self.held_out_students * share), MIN_STUDENTS),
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
    vectors = word_vectors([question.prompt, *seen.answers], seed)
    real = Classroom(question, seen, students, judge_by(grader, seen.graded), vectors)
    test = dataclasses.replace(real, classmates=unseen, judge=judge_by(grader, unseen.graded))
    if not (real.unfinished and test.unfinished):
        raise InputError("too few answers are short of full marks")

    def spent() -> int:
        return len(seen.graded) + len(unseen.graded) - len(seen.answers) - len(unseen.answers)

    # Half the hints are the rule's and half are random, so its stand-in sees good and bad paths.
    rng, limit = np.random.default_rng(seed), spent() + FITTING_SHARE * plan.gradings
    examples: dict[str, Revision] = {}
    choosers = itertools.cycle((real.by(RulePolicy()), world.at_random(real, seed)))
    for start in real.start(plan.held_out_students, rng):
        if spent() >= limit:
            break
        for (pupil,) in world.rounds(real, [start], next(choosers)):
            examples[pupil.draft.text] = pupil.draft
            yield 0.1 + 0.1 * min(spent() / limit, 1)
    approximate = ApproximateGrader(question, seen, real.judge, list(examples.values()))
    training_room = dataclasses.replace(real, judge=approximate)

    training = Training(training_room, plan.agent)
    for share in training.run():
        yield 0.2 + 0.55 * share
    agent = Agent(training.result(), vectors, dataclasses.asdict(plan))

    # The real grader judges students until the limit, and a stand-in fitted to them the others.
    # Every policy meets each student, so the limit favours none.
    rivals = {"dqn": test.by(AgentPolicy(agent)), "rule": test.by(RulePolicy())}
    rivals["random"] = world.at_random(test, seed)
    ended: dict[str, list[Pupil]] = {name: [] for name in rivals}
    starts, examples = test.start(plan.held_out_students, rng), {}
    room, judged = test, len(starts)
    for count, start in enumerate(starts):
        if room is test and count >= MIN_STUDENTS and spent() >= plan.gradings:
            stand_in = ApproximateGrader(question, unseen, test.judge, list(examples.values()))
            room, judged = dataclasses.replace(test, judge=stand_in), count
        for name, choose in rivals.items():
            ended[name].append(start)
            for (pupil,) in world.rounds(room, [start], choose):
                ended[name][-1], examples[pupil.draft.text] = pupil, pupil.draft
                yield 0.75 + 0.25 * count / len(starts)
    report = {
        "answers": len(answers),
        "derived": len(derived),
        "logged": len(log),
        "held_out_students": len(starts),
        "judged_students": judged,
        "gradings": len(derived) + spent(),
        "ignores": students.ignores,
        # The spread of the approximate grader's errors, under the name that stored reports have.
        "sketch_error": approximate.error,
        "curve": curve(training.returns),
        "policies": {name: world.figures(pupils) for name, pupils in ended.items()},
    }
    return Trained(agent, report, training_room)


def curve(returns: Sequence[float]) -> list[tuple[int, float]]:
    """The mean sum of rewards in each stretch of episodes, beside the count so far."""
    parts = [part for part in np.array_split(returns, CURVE_POINTS) if len(part)]
    counts = np.cumsum([len(part) for part in parts]).tolist()
    return [
        (count, round(float(part.mean()), 2)) for count, part in zip(counts, parts, strict=True)
    ]

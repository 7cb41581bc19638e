"""Whether hints are about a real gap, and whether the DQN beats the best fixed order.

`count` is the size of the class on ASAP-SAS question 6. A third as many test answers are the
starting points of its simulated students.
"""

import csv
import dataclasses
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from scipy.stats import bootstrap

from benchmarks.data import by_question, grade, load, question_6, readings, sample
from benchmarks.judgement_file import JudgementFile
from feedback.ladder import ABOUT_AN_IDEA, every_hint
from feedback.policy import AgentPolicy, OrderPolicy, RulePolicy
from feedback.situation import Situation
from feedback.training import course, world
from feedback.training.classmates import gather, to_the_end
from feedback.training.classroom import Classroom
from scoring.default import DefaultGrader
from scoring.grader import Answer, Grader, Mark
from scoring.learning import MarkedAnswers
from scoring.methods.learned import Learned
from scoring.question import Question
from scoring.reading.cache import ReadingCache
from scoring.reading.judgements import Judgement

CLASS_SIZE = 400  # the most answers that a site trains on
CLASSROOM_QUESTIONS = 5
STUDENTS = 500  # none of whom training or the choice of a policy has met
PASTED = 10
GAPS = ("absent", "contradicted")


class _ClassOnly(JudgementFile):
    """As a site's store, it knows only the class's answers, so no earlier run shortens training."""

    def __init__(self, answers: Collection[str]) -> None:
        super().__init__()
        self._answers = set(answers)

    def load(self, question: Question, answers: Collection[str]) -> dict[str, Judgement]:
        return super().load(question, self._answers.intersection(answers))

    def save(self, question: Question, judged: Mapping[str, Mapping[str, Judgement]]) -> None:
        pass


def run(data: Path, count: int = CLASS_SIZE) -> dict[str, object]:
    torch.set_num_threads(1)
    marks = load(data, "classroom", "test")
    classes = list(by_question(marks).values())[:CLASSROOM_QUESTIONS]
    aimed = aim(data, "test")
    print("aim", aimed, file=sys.stderr)
    return {
        "aim": aimed,
        "asap_6": _asap(data, count),
        "classroom": {answers[0].question.id: _compared(answers) for answers in classes},
    }


def aim(data: Path, split: str) -> dict[str, object]:
    """The first hint of each answer of the classroom set, against the labels of its ideas."""
    marks = load(data, "classroom", split)
    with (data / "classroom" / f"{split}.csv").open(encoding="utf-8", newline="") as sheet:
        labels = [row["verdicts"].split() for row in csv.DictReader(sheet)]
    outcomes: Counter[str] = Counter()
    commonest: dict[str, Counter[str]] = {}
    for mark, result, verdicts in zip(marks, grade(marks), labels, strict=True):
        hint = RulePolicy().choose(Situation(mark.question, Answer(mark.text), result))
        if hint is None:
            continue
        commonest.setdefault(mark.question.id, Counter())[hint.text] += 1
        if hint.subject not in ABOUT_AN_IDEA or hint.index is None:
            outcomes["on_no_idea"] += 1
        elif verdicts[hint.index] in GAPS:
            outcomes["on_a_gap"] += 1
        else:
            has_gap = any(verdict in GAPS for verdict in verdicts)
            outcomes["on_a_shown_idea" if has_gap else "on_an_answer_with_no_gap"] += 1
    alike = sum(max(texts.values()) for texts in commonest.values())
    return {
        "answers": len(marks),
        "hints": outcomes.total(),
        **outcomes,
        "share_on_a_gap": round(outcomes["on_a_gap"] / outcomes.total(), 3),
        "share_with_their_questions_commonest_wording": round(alike / outcomes.total(), 3),
    }


def _asap(data: Path, count: int) -> dict[str, object]:
    """Its grader has learned from the class's marks."""
    marks = sample(question_6(data, "train"), count)
    learned = MarkedAnswers.read(marks, cache=readings()).learn()
    grader = DefaultGrader(marks[0].question, learned, cache=readings())
    unseen = [mark.text for mark in sample(question_6(data, "test"), count // 3)]
    pasted = _pasting(grader, unseen[:PASTED])
    return _compared(marks, learned, unseen) | {"pasted_hints": pasted}


def _compared(
    marks: Sequence[Mark], learned: Learned | None = None, unseen: Sequence[str] = ()
) -> dict[str, object]:
    """Without `unseen` answers, students start from those that training held out."""
    question, answers = marks[0].question, [mark.text for mark in marks]
    grader = DefaultGrader(question, learned, cache=readings())
    grader.grade([Answer(text) for text in answers])  # as a site has, before it trains
    started, processor = time.perf_counter(), time.process_time()
    timed = DefaultGrader(question, learned, cache=ReadingCache(_ClassOnly(answers)))
    trained = to_the_end(course.train(timed, answers, plan=course.Plan().for_class(len(answers))))
    seconds = {
        "training_s": round(time.perf_counter() - started),
        "training_cpu_s": round(time.process_time() - processor),
    }
    room = trained.test_room
    if unseen:
        classmates = to_the_end(gather(grader, unseen))
        room = dataclasses.replace(
            room, classmates=classmates, judge=trained.stand_in.among(classmates)
        )
    held_out = {name: row["mean_revisions"] for name, row in trained.report["policies"].items()}
    figures = {
        "answers": len(answers),
        "starting_answers": len(room.unfinished),
        **_played(room.remembering(), trained),
        "serves": "dqn" if held_out["dqn"] <= held_out["order"] else "order",
        "stand_in_error": round(trained.stand_in.error, 2),
        **seconds,
    }
    print(question.id, figures, file=sys.stderr)
    return figures


def _played(room: Classroom, trained: course.Trained) -> dict[str, object]:
    """Every policy meets the same students, and the interval resamples them in pairs."""
    starts = room.start(STUDENTS, np.random.default_rng(1))
    policies = (RulePolicy(), OrderPolicy(trained.order), AgentPolicy(trained.agent))
    ended = {policy.name: world.play(room, starts, room.by(policy)) for policy in policies}
    revisions = {name: [pupil.revisions for pupil in pupils] for name, pupils in ended.items()}

    def ratio(dqn: np.ndarray, order: np.ndarray, axis: int = -1) -> np.ndarray:
        return np.mean(dqn, axis) / np.mean(order, axis)

    pairs = (np.array(revisions["dqn"]), np.array(revisions["order"]))
    interval = bootstrap(
        pairs,
        ratio,
        paired=True,
        n_resamples=2000,
        method="percentile",
        rng=np.random.default_rng(0),
    ).confidence_interval
    return {
        "revisions": {name: round(statistics.mean(each), 2) for name, each in revisions.items()},
        "reached_top": {
            name: round(world.figures(pupils)["reached_top"], 2) for name, pupils in ended.items()
        },
        "dqn_over_order": round(float(ratio(*pairs)), 3),
        "interval": np.round(interval, 3).tolist(),
    }


def _pasting(grader: Grader, answers: Sequence[str]) -> dict[str, int]:
    """How many answers gain from a hint that is pasted before or after them."""
    hints, rng = every_hint(grader.question), random.Random(0)
    pasted = [" ".join(rng.sample([text, rng.choice(hints)], 2)) for text in answers]
    before, after = (
        grader.grade([Answer(text, hints) for text in texts]) for texts in (answers, pasted)
    )
    gained = sum(new.score > old.score for old, new in zip(before, after, strict=True))
    return {"answers": len(answers), "gained": gained}

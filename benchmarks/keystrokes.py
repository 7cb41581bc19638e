"""Counts the keys that mark a class of the classroom set: by idea, and one answer at a time.

The marker is taken to know each verdict and mark, and to make no slip. The keys are those of
`ideas.js` and `queue.js`, and the screenfuls are made by the page's own functions. Nothing is
learned between screenfuls. Scrolling is counted only in `by_idea_with_scrolling`, which adds a key
to each screenful, as a low window needs.
"""

import csv
import dataclasses
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.data import grade, load, readings
from scoring import checking
from scoring.breakdown import Findings
from scoring.checking import Check, Row, Statement
from scoring.default import DefaultGrader
from scoring.grader import Answer, Mark, Result
from scoring.learning import learn_from_checks_alone
from scoring.question import Question
from scoring.scale import format_score

CLASS = 30
DRAWS = 20  # classes for each question
TO_THE_QUEUE = 2  # Tab and Enter, on the link of the last card


@dataclass(frozen=True)
class Labelled:
    mark: Mark
    result: Result
    shown: tuple[bool, ...]  # for each idea


@dataclass
class Keys:
    confirming: int = 0
    flipping: int = 0
    showing_whole_answers: int = 0
    left_for_the_queue: int = 0


def run(data: Path) -> dict[str, object]:
    marks = load(data, "classroom", "test")
    with (data / "classroom" / "test.csv").open(encoding="utf-8", newline="") as sheet:
        labels = [row["verdicts"].split() for row in csv.DictReader(sheet)]
    by_question: dict[Question, list[Labelled]] = {}
    for mark, result, verdicts in zip(marks, grade(marks), labels, strict=True):
        shown = tuple(verdict == "shown" for verdict in verdicts)
        by_question.setdefault(mark.question, []).append(Labelled(mark, result, shown))
    written = list(by_question.values())
    chance = random.Random(0)
    classes = [_class_of(answers, chance) for answers in written for _ in range(DRAWS)]
    return {
        "class_of_30": _compare(classes, merges=False),
        "class_of_30_with_copies_merged": _compare(classes, merges=True),
        "the_12_answers_as_written": _compare(written, merges=True),
        "teaching": _teaching(written),
    }


def _class_of(answers: list[Labelled], chance: random.Random) -> list[Labelled]:
    """A question has only twelve answers, so each stands for two or three students."""
    copies, rest = divmod(CLASS, len(answers))
    return answers * copies + chance.sample(answers, rest)


def _compare(classes: Sequence[list[Labelled]], *, merges: bool) -> dict[str, object]:
    keys = [dataclasses.asdict(by_idea(answers, merges=merges)) for answers in classes]
    ours = np.array([sum(counts.values()) for counts in keys])
    scrolls = np.array([counts["confirming"] for counts in keys])
    queue = np.array([one_at_a_time(answers) for answers in classes])
    return {
        "by_idea": round(float(ours.mean()), 1),
        "by_idea_with_scrolling": round(float((ours + scrolls).mean()), 1),
        "one_at_a_time": round(float(queue.mean()), 1),
        "ratio": round(float(ours.sum() / queue.sum()), 3),
        "classes_at_most_half": round(float(np.mean(ours <= queue / 2)), 3),
        "worst_ratio": round(float((ours / queue).max()), 3),
        "keys_for": {name: round(float(np.mean([k[name] for k in keys])), 1) for name in keys[0]},
    }


def one_at_a_time(answers: Sequence[Labelled]) -> int:
    """The queue's shortest way: the mark and Enter. Ticking anything costs more."""
    return sum(len(format_score(answer.mark.score)) + 1 for answer in answers)


def by_idea(answers: Sequence[Labelled], *, merges: bool) -> Keys:
    question, keys = answers[0].mark.question, Keys()
    whole = {
        number: answer
        for number, answer in enumerate(answers)
        if checking.must_be_read_whole(answer.result.reasons, Findings.of(answer.result))
    }
    if whole:
        keys.left_for_the_queue = TO_THE_QUEUE + one_at_a_time(list(whole.values()))
    language = question.base_language
    for statement in checking.statements(question):
        rows = [_row(n, answer, statement) for n, answer in enumerate(answers) if n not in whole]
        rows = checking.merged(rows) if merges else rows
        while screenful := checking.screenful(rows, language):
            flipped = [
                r for r in screenful if r.shown != answers[r.answers[0]].shown[statement.place]
            ]
            keys.confirming += 1
            keys.flipping += len(flipped)
            # A careful marker reads the rest of an answer before taking its point away.
            if any(row.quoted(language).of(row.text) != row.text for row in flipped):
                keys.showing_whole_answers += 1
            rows = [row for row in rows if row not in screenful]
    return keys


def _row(number: int, answer: Labelled, statement: Statement) -> Row:
    evidence = answer.result.ideas[statement.place]
    return Row((number,), answer.mark.text, evidence, evidence.found)


def _teaching(written: Sequence[list[Labelled]]) -> dict[str, int]:
    """Each answer is graded again after the checks of its question's other answers, or of all."""
    counts = dict.fromkeys(("verdicts", "wrong", "mended", "spoiled", "wrong_on_checked_texts"), 0)
    for answers in written:
        for answer, again in zip(answers, _taught(answers, by=answers), strict=True):
            (new,) = _taught([answer], by=[other for other in answers if other is not answer])
            for place, shown in enumerate(answer.shown):
                was_wrong = answer.result.ideas[place].found != shown
                is_wrong = new.ideas[place].found != shown
                counts["verdicts"] += 1
                counts["wrong"] += was_wrong
                counts["mended"] += was_wrong and not is_wrong
                counts["spoiled"] += is_wrong and not was_wrong
                counts["wrong_on_checked_texts"] += again.ideas[place].found != shown
    return counts


def _taught(answers: Sequence[Labelled], by: Sequence[Labelled]) -> list[Result]:
    question = answers[0].mark.question
    checks = [
        Check(question, answer.mark.text, statement, answer.shown[statement.place])
        for answer in by
        for statement in checking.statements(question)
    ]
    grader = DefaultGrader(question, learn_from_checks_alone(checks, readings()), cache=readings())
    return grader.grade([Answer(answer.mark.text) for answer in answers])

"""Learns from the marks of one question or one pool, by the method that the question names."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from scoring.checking import Check
from scoring.encoders.pretrained import encoder_name
from scoring.errors import InputError
from scoring.grader import Answer, Mark
from scoring.methods import corrections as correcting
from scoring.methods.learned import Learned
from scoring.methods.method import Implementation, Training, implementation_of
from scoring.question import Question
from scoring.reading.analysis import Analysis
from scoring.reading.analyst import CHUNK, Analyst
from scoring.reading.cache import ReadingCache
from scoring.vectors import Floats

Report = Callable[[float], None]  # is told the share of the work that is done


@dataclass(frozen=True)
class Unmarked:
    """An answer that only shows what the rest of the class is like."""

    question: Question
    text: str


@dataclass(frozen=True)
class MarkedAnswers:
    """Answers that have been read, with their marks."""

    encoder: str
    answers: Sequence[Analysis]
    marks: Floats  # shares of the top score, a column for each scale
    corrections: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def read(
        cls,
        marks: Sequence[Mark],
        report: Report = lambda share: None,
        cache: ReadingCache | None = None,
        checks: Sequence[Check] = (),
    ) -> "MarkedAnswers":
        """Raises `InputError` if there are no marks, or their questions cannot share a grader."""
        if not marks:
            raise InputError("there are no marks to learn from")
        first = marks[0].question
        for question in dict.fromkeys(mark.question for mark in marks):
            first.check_pool(question)
        cache = cache or ReadingCache()
        corrections = correcting.fit(_checked(checks, cache))
        # Each is read as a new answer would be, or its own checks would give its mark away.
        answers = [
            correcting.corrected(answer, corrections, held_out=True)
            for answer in analyses(marks, cache, report)
        ]
        shares = np.array([mark.shares for mark in marks])
        return cls(encoder_name(first.base_language), answers, shares, corrections)

    def first(self, count: int) -> "MarkedAnswers":
        return replace(self, answers=self.answers[:count], marks=self.marks[:count])

    @property
    def needs_training(self) -> bool:
        """Whether learning takes minutes, not seconds."""
        return self._method.needs_training(len(self.marks))

    def training(self) -> Training:
        return self._method.training(self.encoder, self.answers, self.marks)

    def learn(self, report: Report = lambda share: None) -> Learned:
        if not self.needs_training:
            return self.with_corrections(self._method.fit(self.encoder, self.answers, self.marks))
        training = self.training()
        while training.progress < 1:
            training.step()
            report(training.progress)
        return self.with_corrections(training.finish())

    def learn_for_class(self, unmarked: Sequence[Unmarked], cache: ReadingCache) -> Learned:
        """As `learn`, and corrected for how the marks were chosen from the class."""
        read = [
            correcting.corrected(answer, self.corrections) for answer in analyses(unmarked, cache)
        ]
        return self.learn().for_class(read)

    def with_corrections(self, learned: Learned) -> Learned:
        """It was fitted to corrected readings, so it has to grade by them too."""
        return replace(learned, corrections=self.corrections)

    @property
    def _method(self) -> Implementation:
        return implementation_of(self.answers[0].question.grading_method)


def learn(marks: Sequence[Mark]) -> Learned:
    """Raises `InputError` as `MarkedAnswers.read` does, and `ModelError` if no model loads."""
    return MarkedAnswers.read(marks).learn()


def learn_from_checks_alone(checks: Sequence[Check], cache: ReadingCache) -> Learned:
    """There must be at least one. Raises `ModelError` if no model loads."""
    encoder = encoder_name(checks[0].question.base_language)
    return correcting.ChecksAlone.of(encoder, _checked(checks, cache))


def analyses(
    answers: Sequence[Mark | Check | Unmarked],
    cache: ReadingCache,
    report: Report = lambda share: None,
) -> list[Analysis]:
    """In the order of `answers`."""
    read: dict[int, Analysis] = {}
    places_by_question: dict[Question, list[int]] = {}
    for place, answer in enumerate(answers):
        places_by_question.setdefault(answer.question, []).append(place)
    for question, places in places_by_question.items():
        analyst = Analyst.cached(question, encoder_name(question.base_language), cache)
        for start in range(0, len(places), CHUNK):
            chunk = places[start : start + CHUNK]
            found = analyst.analyse([Answer(answers[place].text) for place in chunk])
            read.update(zip(chunk, found, strict=True))
            report(len(read) / len(answers))
    return [read[place] for place in range(len(answers))]


def one_for_each_text(checks: Sequence[Check]) -> list[Check]:
    return list({(check.question.id, check.text): check for check in checks}.values())


def _checked(checks: Sequence[Check], cache: ReadingCache) -> list[correcting.CheckedAnswer]:
    distinct = one_for_each_text(checks)
    read = {
        (check.question.id, check.text): answer
        for check, answer in zip(distinct, analyses(distinct, cache), strict=True)
    }
    return [
        correcting.CheckedAnswer(read[check.question.id, check.text], check.statement, check.shown)
        for check in checks
    ]

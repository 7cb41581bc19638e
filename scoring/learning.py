"""Learns from the marks of one question or one pool, by the method that the question names."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from scoring.encoders.pretrained import encoder_name
from scoring.errors import InputError
from scoring.grader import Answer, Mark
from scoring.methods.learned import Learned
from scoring.methods.method import Implementation, Training, implementation_of
from scoring.question import Question
from scoring.reading.analysis import Analysis
from scoring.reading.analyst import CHUNK, Analyst
from scoring.reading.cache import ReadingCache
from scoring.vectors import Floats

Report = Callable[[float], None]  # is told the share of the work that is done


@dataclass(frozen=True)
class MarkedAnswers:
    """Answers that have been read, with their marks."""

    encoder: str
    answers: Sequence[Analysis]
    marks: Floats  # shares of the top score, a column for each scale

    @classmethod
    def read(
        cls,
        marks: Sequence[Mark],
        report: Report = lambda share: None,
        cache: ReadingCache | None = None,
    ) -> "MarkedAnswers":
        """Raises `InputError` if there are no marks, or their questions cannot share a grader."""
        if not marks:
            raise InputError("there are no marks to learn from")
        first = marks[0].question
        encoder, cache = encoder_name(first.base_language), cache or ReadingCache()
        answers: dict[int, Analysis] = {}
        places_by_question: dict[Question, list[int]] = {}
        for place, mark in enumerate(marks):
            places_by_question.setdefault(mark.question, []).append(place)
        for question, places in places_by_question.items():
            first.check_pool(question)
            analyst = Analyst.cached(question, encoder, cache)
            for start in range(0, len(places), CHUNK):
                chunk = places[start : start + CHUNK]
                read = analyst.analyse([Answer(marks[place].text) for place in chunk])
                answers.update(zip(chunk, read, strict=True))
                report(len(answers) / len(marks))
        shares = np.array([mark.shares for mark in marks])
        return cls(encoder, [answers[place] for place in range(len(marks))], shares)

    def first(self, count: int) -> "MarkedAnswers":
        return MarkedAnswers(self.encoder, self.answers[:count], self.marks[:count])

    @property
    def needs_training(self) -> bool:
        """Whether learning takes minutes, not seconds."""
        return self._method.needs_training(len(self.marks))

    def training(self) -> Training:
        return self._method.training(self.encoder, self.answers, self.marks)

    def learn(self, report: Report = lambda share: None) -> Learned:
        if not self.needs_training:
            return self._method.fit(self.encoder, self.answers, self.marks)
        training = self.training()
        while training.progress < 1:
            training.step()
            report(training.progress)
        return training.finish()

    @property
    def _method(self) -> Implementation:
        return implementation_of(self.answers[0].question.grading_method)


def learn(marks: Sequence[Mark]) -> Learned:
    """Raises `InputError` as `MarkedAnswers.read` does, and `ModelError` if no model loads."""
    return MarkedAnswers.read(marks).learn()

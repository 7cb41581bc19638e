"""Learns from the marks of one question or one pool, by the method that the question names."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from scoring.encoders.pretrained import encoder_name
from scoring.errors import InputError
from scoring.grader import Answer, Mark
from scoring.methods import baselines, classifier, kernel_ridge
from scoring.methods.learned import Learned
from scoring.question import Question
from scoring.reading.analysis import CHUNK, Analysis, analyst_for
from scoring.vectors import Floats

if TYPE_CHECKING:
    from scoring.methods.finetuning import Training

Report = Callable[[float], None]  # is told the share of the work that is done

_FITS = {
    "bleu": baselines.fit_overlap,
    "keywords": baselines.fit_overlap,
    "vsm": baselines.fit_nearest,
}


@dataclass(frozen=True)
class Lesson:
    """Marked answers, read."""

    encoder: str
    answers: Sequence[Analysis]
    marks: Floats  # shares of the top score, a column for each scale

    @classmethod
    def of(cls, marks: Sequence[Mark], report: Report = lambda share: None) -> "Lesson":
        if not marks:
            raise InputError("there are no marks to learn from")
        first = marks[0].question
        encoder = encoder_name(first.base_language)
        answers: dict[int, Analysis] = {}
        places: dict[Question, list[int]] = {}
        for place, mark in enumerate(marks):
            places.setdefault(mark.question, []).append(place)
        for question, own in places.items():
            first.check_pool(question)
            for start in range(0, len(own), CHUNK):
                chunk = own[start : start + CHUNK]
                read = analyst_for(question, encoder).analyse(
                    [Answer(marks[p].text) for p in chunk]
                )
                answers.update(zip(chunk, read, strict=True))
                report(len(answers) / len(marks))
        shares = np.array([mark.shares for mark in marks])
        return cls(encoder, [answers[place] for place in range(len(marks))], shares)

    def first(self, count: int) -> "Lesson":
        return Lesson(self.encoder, self.answers[:count], self.marks[:count])

    @property
    def needs_training(self) -> bool:
        """Whether learning takes minutes, not seconds."""
        method = self.answers[0].question.method
        return method == "finetuned" and len(self.marks) >= classifier.MIN_MARKS

    def training(self) -> "Training":
        from scoring.methods.finetuning import Training  # the other methods need no torch

        return Training(self.encoder, self.answers, self.marks)

    def learn(self, report: Report = lambda share: None) -> Learned:
        if not self.needs_training:
            fit = _FITS.get(self.answers[0].question.method, kernel_ridge.fit)
            return fit(self.encoder, self.answers, self.marks)
        training = self.training()
        while training.progress < 1:
            training.step()
            report(training.progress)
        return training.finish()


def learn(marks: Sequence[Mark]) -> Learned:
    return Lesson.of(marks).learn()

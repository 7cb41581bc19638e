"""What every method gives: for each scale of a question, a score and how likely each level is."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from scoring.guards import norms
from scoring.methods.cutoffs import Cutoffs, Estimate, scores_of
from scoring.question import Question
from scoring.reading.analysis import Analysis
from scoring.scale import Scale
from scoring.vectors import Floats

MIN_MARKS_ALONE = 10
CLASS_QUANTILES = np.linspace(0.005, 0.995, 100)

Estimates = tuple[Estimate, ...]  # one for each of `Question.scales`


@dataclass(frozen=True, eq=False)
class Learned(ABC):
    """What a set of marks taught one method. It holds numbers only, never an answer's text."""

    kind: ClassVar[str]  # its name in a stored file

    encoder: str  # vectors mean something only to the encoder that made them
    credited: Floats  # the vectors of marked answers that earned credit
    # A row for each mark that was predicted without being learned from; a column for each scale.
    keys: NDArray[np.integer]
    marks: Floats
    held_out: Floats
    guard_norms: norms.Norms = field(
        default_factory=dict, kw_only=True, metadata={"stored_as": "habits"}
    )
    # What checks by idea taught it: see `scoring.methods.corrections`.
    corrections: dict[str, Any] = field(default_factory=dict, kw_only=True)

    @property
    def needs_a_rubric(self) -> bool:
        """Whether the marks are too few, or too alike, to grade by alone."""
        return len(self.marks) < MIN_MARKS_ALONE or len(np.unique(self.marks, axis=0)) < 2

    def for_class(self, unmarked: Sequence[Analysis]) -> "Learned":
        """Corrected for how its marks were chosen, by a fair sample of the unmarked answers."""
        return self

    @abstractmethod
    def estimate(self, answers: Sequence[Analysis]) -> list[Estimates]: ...

    @abstractmethod
    def held_out_scores(self, question: Question) -> Floats:
        """The total score that each of `keys` got from the other marks."""


@dataclass(frozen=True, eq=False)
class Regression(Learned):
    """A method that predicts shares of the top score, and leaves the levels to cutoffs."""

    # Quantiles of what it predicts for the whole class, with a column for each scale.
    in_class: Floats | None = field(default=None, kw_only=True)

    @abstractmethod
    def predict(self, answers: Sequence[Analysis]) -> Floats: ...

    def for_class(self, unmarked: Sequence[Analysis]) -> "Regression":
        if not unmarked:
            return self
        predictions = np.concatenate([self.held_out, self.predict(unmarked)])
        return replace(self, in_class=np.quantile(predictions, CLASS_QUANTILES, axis=0))

    def estimate(self, answers: Sequence[Analysis]) -> list[Estimates]:
        return on_levels(self._cutoffs(answers[0].question.scales), self.predict(answers))

    def held_out_scores(self, question: Question) -> Floats:
        return self.held_out_totals(question, self._cutoffs(question.scales))

    def held_out_totals(self, question: Question, by_scale: Sequence[Cutoffs]) -> Floats:
        return np.array([sum(scores_of(by_scale, shares)) for shares in self.held_out])

    def fit_cutoffs(
        self, scale: Scale, held_out: Floats, marks: Floats, in_class: Floats | None
    ) -> Cutoffs:
        return Cutoffs.fitted(scale, held_out, marks, in_class)

    def cutoffs_from(
        self, rows: NDArray[np.bool_] | slice, scales: Sequence[Scale]
    ) -> list[Cutoffs]:
        """For each scale, as these of its marks alone would set them."""
        in_class = [None] * len(scales) if self.in_class is None else self.in_class.T
        columns = zip(scales, self.held_out[rows].T, self.marks[rows].T, in_class, strict=True)
        return [self.fit_cutoffs(*column) for column in columns]

    def _cutoffs(self, scales: tuple[Scale, ...]) -> list[Cutoffs]:
        if scales not in self._fitted:
            self._fitted[scales] = self.cutoffs_from(slice(None), scales)
        return self._fitted[scales]

    @functools.cached_property
    def _fitted(self) -> dict[tuple[Scale, ...], list[Cutoffs]]:
        return {}


def on_levels(cutoffs: Sequence[Cutoffs], shares: Floats) -> list[Estimates]:
    return [tuple(map(Cutoffs.estimate, cutoffs, row, scores_of(cutoffs, row))) for row in shares]


def common_fields(encoder: str, answers: Sequence[Analysis], marks: Floats) -> dict[str, Any]:
    """Those of `Learned`, but for `held_out`, where every mark can be held out."""
    vectors = np.array([answer.vector for answer in answers], dtype=np.float32)
    keys = np.array([answer.key for answer in answers], dtype=np.int64)
    return {
        "encoder": encoder,
        "credited": vectors[marks.any(axis=1)],
        "keys": keys,
        "marks": marks,
        "guard_norms": norms.learn(answers),
    }

"""What a grading method does. `scoring.method_table` lists the methods."""

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Protocol

from scoring.method_table import Method
from scoring.methods.learned import Estimates, Learned
from scoring.methods.rubric_estimate import by_rubric
from scoring.reading.analysis import Analysis
from scoring.vectors import Floats


class Training(Protocol):
    """Learning that takes minutes. It can stop after any step, and go on later."""

    @property
    def progress(self) -> float: ...
    def step(self) -> None: ...
    def checkpoint(self) -> bytes: ...
    def resume(self, checkpoint: bytes) -> None: ...
    def finish(self) -> Learned: ...


class Implementation(ABC):
    """`marks` has shares of the top score: a row for each answer and a column for each scale."""

    learns: ClassVar[type[Learned]]

    def estimate(self, answers: Sequence[Analysis]) -> list[Estimates]:
        """While there are no marks."""
        return [by_rubric(answer) for answer in answers]

    @abstractmethod
    def fit(self, encoder: str, answers: Sequence[Analysis], marks: Floats) -> Learned:
        """Learns in seconds."""

    def needs_training(self, mark_count: int) -> bool:
        """Whether so many marks are learned by `training`, and not by `fit`."""
        return False

    def training(self, encoder: str, answers: Sequence[Analysis], marks: Floats) -> Training:
        raise TypeError(f"{type(self).__name__} needs no training")


def implementation_of(method: Method) -> Implementation:
    implementation: type[Implementation] = pkgutil.resolve_name(method.implementation)
    return implementation()

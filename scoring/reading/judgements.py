"""What the judge found in one passage about one claim, and where that can be kept."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Protocol

from scoring.question import Question
from scoring.text import Span


@dataclass(frozen=True)
class Judgement:
    """It holds no text. The four chances add up to 1."""

    shown: float
    contradicted: float
    named: float
    absent: float
    credit: float  # the log odds of the share of the marks, where the claim is a whole reference
    span: Span  # the deciding words, counted from the start of the passage


class JudgementStore(Protocol):
    """Keeps judgements beyond the life of a process.

    A key is a digest of the passage, the prompt, the claim and the judge's revision, so a stored
    judgement is never out of date. An answer is named by its text as it was submitted.
    """

    def load(self, question: Question, answers: Collection[str]) -> Mapping[str, Judgement]:
        """By key, all that was saved for these answers."""
        ...

    def save(self, question: Question, judged: Mapping[str, Mapping[str, Judgement]]) -> None:
        """For each answer, the judgements by key that `load` did not return."""
        ...

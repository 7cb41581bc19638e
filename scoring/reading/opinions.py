"""What a language model said of one answer, and where that can be kept."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Protocol

from scoring.grader import Verdict
from scoring.question import Question
from scoring.text import Span

# Raise it with any change to what `scoring.reading.llm_judge` asks, or to how it reads the reply.
PROMPT_VERSION = 1


@dataclass(frozen=True)
class Said:
    """A verdict on one idea or misconception."""

    verdict: Verdict
    span: Span | None = None  # the deciding words, which an absent one does not have


@dataclass(frozen=True)
class Opinion:
    """It holds no text. A verdict is None if it is void, and the built-in judge's then stands."""

    ideas: tuple[Said | None, ...]  # for each of `Question.rubric_ideas`
    misconceptions: tuple[Said | None, ...]

    @property
    def verdicts(self) -> tuple[Said | None, ...]:
        return (*self.ideas, *self.misconceptions)

    def moved(self, move: Callable[[Span], Span | None]) -> "Opinion":
        """A verdict whose words `move` finds no place for is void."""

        def placed(said: Said | None) -> Said | None:
            if not (said and said.span):
                return said
            span = move(said.span)
            return Said(said.verdict, span) if span else None

        return Opinion(tuple(map(placed, self.ideas)), tuple(map(placed, self.misconceptions)))


class OpinionStore(Protocol):
    """Keeps opinions beyond the life of a process. An answer is named by its text as submitted."""

    def load(self, question: Question, answers: Collection[str]) -> Mapping[str, Opinion]: ...

    def save(self, question: Question, opinions: Mapping[str, Opinion]) -> None: ...

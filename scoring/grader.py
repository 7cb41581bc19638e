"""The one interface through which the command line, workers and benchmarks grade."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from scoring.question import Question
from scoring.text import Span, check_length


class Reason(StrEnum):
    """Why an answer got no credit or was held. The values are stored and exported."""

    BLANK = "blank"
    COPIED_PROMPT = "copied_prompt"
    COPIED_HINT = "copied_hint"
    OFF_TOPIC = "off_topic"
    UNREADABLE_LANGUAGE = "unreadable_language"
    NO_RUBRIC = "no_rubric"

    @property
    def holds(self) -> bool:
        return self in (Reason.UNREADABLE_LANGUAGE, Reason.NO_RUBRIC)

    @property
    def explanation(self) -> str:
        return {
            Reason.BLANK: "The answer has no words.",
            Reason.COPIED_PROMPT: "The answer only repeats the question.",
            Reason.COPIED_HINT: "The answer only repeats hints.",
            Reason.OFF_TOPIC: "The answer does not seem to be about the question.",
            Reason.UNREADABLE_LANGUAGE: "The answer is in a language that this grader cannot read.",
            Reason.NO_RUBRIC: "The question has no marks, references or ideas to grade by.",
        }[self]


@dataclass(frozen=True)
class Answer:
    text: str
    hints_shown: tuple[str, ...] = ()  # pasted back in, they earn nothing


@dataclass(frozen=True)
class Mark:
    """A teacher's score for one answer, with a score per trait where the question has traits."""

    question: Question
    text: str
    score: float
    traits: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        check_length(self.text)
        self.question.check_mark(self.score, self.traits)

    @property
    def shares(self) -> list[float]:
        """The mark on each of the question's scales, from 0 to 1."""
        scores = zip(self.traits or (self.score,), self.question.scales, strict=True)
        return [score / scale.max_score for score, scale in scores]


@dataclass(frozen=True)
class Evidence:
    """How well an answer shows one idea or misconception."""

    strength: float  # 0 to 1
    span: Span | None = None  # set when it was found

    @property
    def found(self) -> bool:
        return self.span is not None


@dataclass(frozen=True)
class Paragraph:
    span: Span
    relevance: float  # the cosine with the prompt
    cohesion: float  # the cosine with the paragraph before; 1 for the first


@dataclass(frozen=True)
class Result:
    score: float  # on the question's steps
    raw_score: float  # the continuous estimate, on the same scale
    confidence: float  # the estimated chance that a teacher would agree
    reasons: tuple[Reason, ...] = ()
    ideas: tuple[Evidence, ...] = ()  # one for each of `Question.rubric_ideas`
    misconceptions: tuple[Evidence, ...] = ()
    traits: tuple[float, ...] = ()
    probabilities: tuple[tuple[float, ...], ...] = ()  # of each level of each of `Question.scales`
    paragraphs: tuple[Paragraph, ...] = ()

    @property
    def held(self) -> bool:
        """The score is only a best guess, and a teacher has to decide."""
        return any(reason.holds for reason in self.reasons)


class Grader(Protocol):
    @property
    def question(self) -> Question: ...

    def grade(self, answers: Sequence[Answer]) -> list[Result]:
        """A result per answer, in order. None depends on the other answers."""
        ...

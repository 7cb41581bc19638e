"""The one interface through which the command line, workers and benchmarks grade."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from typing import Protocol

from scoring.question import Question
from scoring.scale import Scale
from scoring.text import Span, check_length
from scoring.translatable import gettext_noop

# Added to each margin. On a fine scale every score is near a cutoff, and that should mean little.
LEAST_MARGIN = 0.02


class Reason(StrEnum):
    """Why an answer got no credit or was held. The values are stored and exported."""

    BLANK = "blank"
    COPIED_PROMPT = "copied_prompt"
    COPIED_HINT = "copied_hint"
    OFF_TOPIC = "off_topic"
    UNREADABLE_LANGUAGE = "unreadable_language"
    NO_RUBRIC = "no_rubric"
    LOOSE_WORDS = "loose_words"
    CONTRADICTION = "contradiction"
    REPETITION = "repetition"
    ASIDE = "aside"
    UNRELATED_PARAGRAPH = "unrelated_paragraph"
    PARAGRAPH_ORDER = "paragraph_order"
    UNSURE = "unsure"
    JUDGES_DISAGREE = "judges_disagree"
    LLM_FAILED = "llm_failed"
    REPEAT_LEFT_OUT = "repeat_left_out"
    MARKUP = "markup"

    @property
    def holds(self) -> bool:
        settled = (Reason.BLANK, Reason.COPIED_PROMPT, Reason.COPIED_HINT, Reason.OFF_TOPIC)
        return self not in (*settled, Reason.ASIDE, Reason.REPEAT_LEFT_OUT, Reason.LLM_FAILED)

    @property
    def explanation(self) -> str:
        return {
            Reason.BLANK: gettext_noop("The answer has no words."),
            Reason.COPIED_PROMPT: gettext_noop("The answer only repeats the question."),
            Reason.COPIED_HINT: gettext_noop("The answer only repeats hints."),
            Reason.OFF_TOPIC: gettext_noop("The answer does not seem to be about the question."),
            Reason.UNREADABLE_LANGUAGE: gettext_noop(
                "The answer is not in the question’s language."
            ),
            Reason.NO_RUBRIC: gettext_noop(
                "The question has no rubric, and too few marks to grade by."
            ),
            Reason.LOOSE_WORDS: gettext_noop(
                "Part of the answer reads as separate words, not as sentences."
            ),
            Reason.CONTRADICTION: gettext_noop(
                "Part of the answer may say the opposite of what is meant."
            ),
            Reason.REPETITION: gettext_noop("Part of the answer appears more than once."),
            Reason.ASIDE: gettext_noop("A part that is not about the question earns nothing."),
            Reason.UNRELATED_PARAGRAPH: gettext_noop(
                "It is not clear how one paragraph bears on the question."
            ),
            Reason.PARAGRAPH_ORDER: gettext_noop(
                "The opening or the conclusion is not where it usually stands."
            ),
            Reason.UNSURE: gettext_noop("The grader is too unsure of this score."),
            Reason.JUDGES_DISAGREE: gettext_noop(
                "The language model and the built-in judge read this answer differently."
            ),
            Reason.LLM_FAILED: gettext_noop(
                "The language model gave no usable reply, so the built-in judge graded this answer."
            ),
            Reason.REPEAT_LEFT_OUT: gettext_noop(
                "A paragraph appears more than once, and counts only once."
            ),
            Reason.MARKUP: gettext_noop(
                "Part of the answer seems to be written for a program, not for a reader."
            ),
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


class Verdict(StrEnum):
    """What an answer does with an idea or a misconception. The values are stored and exported."""

    SHOWN = "shown"
    CONTRADICTED = "contradicted"
    NAMED = "named"  # in a hedge, a guess or a list, so that nothing is claimed
    ABSENT = "absent"


@dataclass(frozen=True)
class Evidence:
    """How well an answer shows one idea or misconception."""

    strength: float  # the chance that it is shown
    span: Span | None = None  # set when it is shown
    near: Span | None = None  # else the sentence that comes close to it, if one does
    contradicted: Span | None = None  # the words that say otherwise
    named: Span | None = None  # the words that name it and claim nothing
    points: float = 0.0  # what a written idea earned, which its group may limit
    id: str = ""  # of the idea
    disputed: bool = False  # only one of a language model and the built-in judge found it

    @property
    def found(self) -> bool:
        return self.span is not None

    @property
    def verdict(self) -> Verdict:
        if self.span:
            return Verdict.SHOWN
        if self.contradicted:
            return Verdict.CONTRADICTED
        return Verdict.NAMED if self.named else Verdict.ABSENT


class Cause(StrEnum):
    """Why a score is not the sum of its ideas' points. The values are stored and exported."""

    MARKS = "marks"
    ROUNDING = "rounding"
    REFERENCE = "reference"
    METHOD = "method"
    MISCONCEPTION = "misconception"

    @property
    def explanation(self) -> str:
        return {
            Cause.MARKS: gettext_noop("Adjustment learned from the teacher’s marks"),
            Cause.ROUNDING: gettext_noop("Rounded to the question’s step"),
            Cause.REFERENCE: "The answer is one of the reference answers",
            Cause.METHOD: gettext_noop("This question’s method scores by word overlap"),
            Cause.MISCONCEPTION: gettext_noop("Taken off for a mistaken statement"),
        }[self]


@dataclass(frozen=True)
class Adjustment:
    cause: Cause
    points: float


@dataclass(frozen=True)
class Paragraph:
    span: Span
    relevance: float  # the cosine with the prompt
    cohesion: float  # the cosine with the paragraph before; 1 for the first


class Weight(IntEnum):
    """How much follows from a doubt."""

    SLIGHT = 1  # it counts only if the score is lower without that part
    FIRM = 2  # it always counts
    SURE = 3  # honest answers almost never raise it, so the lower score is the one given


@dataclass(frozen=True)
class Doubt:
    """A part of an answer that a score should not rest on."""

    reason: Reason
    span: Span
    weight: Weight = Weight.FIRM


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
    doubts: tuple[Doubt, ...] = ()  # where the guards' reasons point
    stray: Span | None = None  # a short answer's sentence that bears little on any idea
    fingerprint: bytes = field(default=b"", repr=False)  # its meaning, as a vector of signed bytes
    # Where the teacher wrote ideas, their points and these add up to the score.
    adjustments: tuple[Adjustment, ...] = ()
    margin: float = field(default=0.0, repr=False)  # see `scoring.methods.cutoffs.Estimate`
    raw_traits: tuple[float, ...] = ()  # the continuous estimate of each

    def risk(self, question: Question) -> float:
        """What a teacher's look is worth: the expected error, over the way to the next score.

        Near a cutoff, a mark both mends a likely error and shows where the cutoff belongs.
        """
        squared_error = sum(
            chance * (level - score) ** 2
            for scale, score, chances in self._by_scale(question)
            for level, chance in zip(scale.levels, chances, strict=True)
        )
        return math.sqrt(squared_error) / question.max_score / (self.margin + LEAST_MARGIN)

    def far_off_chance(self, question: Question) -> float:
        """That a teacher's mark is far from the score. With traits, it is their mean chance."""
        by_scale = [
            sum(
                chance
                for level, chance in zip(scale.levels, chances, strict=True)
                if scale.is_far_off(score, level)
            )
            for scale, score, chances in self._by_scale(question)
        ]
        return sum(by_scale) / len(by_scale) if by_scale else 1 - self.confidence

    def _by_scale(self, question: Question) -> Iterable[tuple[Scale, float, tuple[float, ...]]]:
        return zip(question.scales, self.traits or (self.score,), self.probabilities, strict=False)

    def doubted(self, doubts: Iterable[Doubt], reasons: Iterable[Reason]) -> "Result":
        """With what the guards found. A held score has no confidence."""
        result = replace(
            self, doubts=tuple(doubts), reasons=tuple(dict.fromkeys([*self.reasons, *reasons]))
        )
        return replace(result, confidence=0.0) if result.held else result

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

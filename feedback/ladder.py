"""What can be said about each gap in an answer, from the gentlest hint to the plainest."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import regex

from feedback import clues, prompt_parts, wording
from feedback.clues import Clue
from scoring.grader import Doubt, Result
from scoring.question import Question
from scoring.text import Span, lowered

# What a trait's name says of where to look, in any of the measured languages.
_ENDING = regex.compile(r"interven|conclu|propos|schluss|fazit")


class Subject(StrEnum):
    IDEA = "idea"
    MISCONCEPTION = "misconception"
    CONTRADICTION = "contradiction"  # a part that says otherwise than an idea
    SPAN = "span"  # a part that a guard doubts, or that seems beside the point
    TRAIT = "trait"
    GENERAL = "general"


ABOUT_AN_IDEA = (Subject.IDEA, Subject.CONTRADICTION)


@dataclass(frozen=True)
class Hint:
    text: str
    subject: Subject
    index: int | None  # the idea's, misconception's or trait's place in the rubric
    rung: int
    span: Span | None = None  # the part of the answer that it is about; none means add to it
    still_applies: bool = False  # the student has read it before, and has yet to act on it


@dataclass(frozen=True)
class IdeaHints:
    """All that can be said about one idea. `feedback.situation` picks what fits an answer."""

    written: tuple[str, ...]  # by the teacher
    part: str  # of the prompt, which the idea answers. If it is empty, so are the next three
    open: str  # the answer has nothing on that part
    begun: str  # it shows another idea of that part
    neutral: str  # this tells nothing about the answer
    contradiction: tuple[str, ...]  # ways to say the same, so that two ideas' hints differ
    clues: tuple[Clue, ...]
    key_phrase: Clue | None


@functools.lru_cache(maxsize=256)
def idea_hints(question: Question) -> tuple[IdeaHints, ...]:
    wordings, parts = wording.texts(question), prompt_parts.part_for_each_idea(question)

    def pointing(part: str, name: str) -> str:
        return wordings["part"][name].format(part=part) if part else ""

    return tuple(
        IdeaHints(
            written=idea.hints,
            part=part,
            open=pointing(part, "open"),
            begun=pointing(part, "begun"),
            neutral=pointing(part, "neutral"),
            contradiction=tuple(
                filter(None, [pointing(part, "wrong"), *wordings["contradiction"]])
            ),
            clues=its_clues,
            key_phrase=clues.key_phrase_clue(question, idea),
        )
        for idea, part, its_clues in zip(
            question.rubric_ideas, parts, clues.clues(question), strict=True
        )
    )


def idea_texts(question: Question, index: int) -> list[str]:
    """The ladder of an idea for an answer that has nothing of it, as its teacher is shown it."""
    hints = idea_hints(question)[index]
    has_cue = any(not clue.is_letter for clue in hints.clues)
    nudge = [] if has_cue else wording.texts(question)["nudges"][:1]
    built_in = [*([hints.open] if hints.part else nudge), *(clue.text for clue in hints.clues)]
    return list(hints.written or built_in)


def misconception_texts(question: Question, index: int) -> list[str]:
    return list(question.misconceptions[index].hints or wording.texts(question)["misconception"])


def misconception_ladder(question: Question, index: int, span: Span) -> list[Hint]:
    return _ladder(misconception_texts(question, index), Subject.MISCONCEPTION, index, span)


def used_up_hint(question: Question) -> Hint:
    return Hint(wording.texts(question)["used_up"], Subject.GENERAL, None, 0)


def with_quotation(hint: Hint, answer: str) -> str:
    """For a place that cannot mark the answer's text, such as a sheet."""
    return f"“{hint.span.of(answer)}” {hint.text}" if hint.span else hint.text


def doubt_hint(question: Question, doubt: Doubt) -> Hint:
    return Hint(wording.texts(question)["doubts"][doubt.reason], Subject.SPAN, None, 0, doubt.span)


def unrelated_hint(question: Question, span: Span) -> Hint:
    return Hint(wording.texts(question)["unrelated"], Subject.SPAN, None, 0, span)


def trait_ladder(question: Question, result: Result) -> list[Hint]:
    """The weakest trait by the machine's estimates, if it finds one weaker than another.

    Traits are rounded together, so their scores can differ where the estimates hardly do.
    """
    estimates = result.raw_traits or result.traits
    nearest = [trait.scale.snap(raw) for trait, raw in zip(question.traits, estimates, strict=True)]
    is_even = any(len(set(_shares(question, scores))) < 2 for scores in (result.traits, nearest))
    hint = None if is_even else trait_hint(question, result.traits, result, estimates)
    return [hint] if hint else []


def trait_hint(
    question: Question, scores: Sequence[float], result: Result, estimates: Sequence[float] = ()
) -> Hint | None:
    """What to do about the weakest trait, by any estimates. Of equals, the one worth most.

    It blames no paragraph for fitting least, since one always does. A guard says if one strays.
    """
    shares, traits = _shares(question, estimates or scores), question.traits
    weakest = min(range(len(traits)), key=lambda at: (shares[at], -traits[at].max_score))
    if scores[weakest] >= traits[weakest].max_score:
        return None
    wordings, name = wording.texts(question), traits[weakest].name
    text, span = wordings["trait"].format(trait=name), None
    if len(result.paragraphs) > 1 and _ENDING.search(lowered(name)):
        text, span = f"{text} {wordings['last_paragraph']}", result.paragraphs[-1].span
    advice = wording.trait_advice(question, traits[weakest], scores[weakest])
    return Hint(f"{text} {advice}", Subject.TRAIT, weakest, 0, span)


def general_ladder(question: Question, result: Result) -> list[Hint]:
    """For an answer that is short of full marks with no idea to point at."""
    general = _ladder(wording.texts(question)["general"], Subject.GENERAL, None, None)
    return trait_ladder(question, result) + general


@functools.lru_cache(maxsize=256)
def every_hint(question: Question) -> tuple[str, ...]:
    """All that any student can be told, so that a classmate's hint earns nothing either.

    Level descriptions are left out, since these texts are taken out of every answer, and editing a
    description must change no score. A student's own hints are taken out of their answers anyway.
    """
    wordings, ideas = wording.texts(question), idea_hints(question)
    texts = [
        *question.written_hints,
        *(text for idea in ideas if idea.part for text in (idea.open, idea.begun, idea.neutral)),
        *(text for idea in ideas for text in idea.contradiction),
        *(clue.text for idea in ideas for clue in (*idea.clues, idea.key_phrase) if clue),
        *(*wordings["named"], *wordings["still_wrong"], *wordings["nudges"], *wordings["neutral"]),
        *(wordings["trait"].format(trait=trait.name) for trait in question.traits),
        *(wording.every_trait_advice(question) if question.traits else ()),
        *([wordings["last_paragraph"]] if question.traits else ()),
        *(*wordings["misconception"], *wordings["doubts"].values(), *wordings["general"]),
        *(wordings["unrelated"], wordings["language"], wordings["used_up"]),
    ]
    return tuple(dict.fromkeys(texts))


def _shares(question: Question, scores: Sequence[float]) -> list[float]:
    pairs = zip(scores, question.traits, strict=True)
    return [round(score / trait.max_score, 6) for score, trait in pairs]


def _ladder(
    texts: Sequence[str], subject: Subject, index: int | None, span: Span | None
) -> list[Hint]:
    return [Hint(text, subject, index, rung, span) for rung, text in enumerate(texts)]

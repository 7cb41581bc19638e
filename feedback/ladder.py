"""What can be said about each gap in an answer, from the gentlest hint to the plainest."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import regex

from feedback import wording
from scoring.grader import Doubt, Result
from scoring.question import Idea, Misconception, Question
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


@dataclass(frozen=True)
class Hint:
    text: str
    subject: Subject
    index: int | None  # the idea's, misconception's or trait's place in the rubric
    rung: int
    span: Span | None = None  # the part of the answer that it is about; none means add to it


def idea_ladder(
    question: Question, index: int, *, reveal_key_phrases: bool, span: Span | None = None
) -> list[Hint]:
    idea = question.rubric_ideas[index]
    texts = list(idea.hints or wording.idea_hints(question)[index])
    if reveal_key_phrases and idea.key_phrases:
        texts.append(_naming(question, idea))
    return _ladder(texts, Subject.IDEA, index, span)


def contradiction_hint(question: Question, index: int, span: Span | None = None) -> Hint:
    text = _about_idea(question, index, wording.texts(question)["doubts"]["contradiction"])
    return Hint(text, Subject.CONTRADICTION, index, 0, span)


def commitment_hint(question: Question, index: int, span: Span | None = None) -> Hint:
    """For an idea that is only named. It comes before the idea's ladder."""
    text = _about_idea(question, index, wording.texts(question)["named"])
    return Hint(text, Subject.IDEA, index, 0, span)


def misconception_ladder(
    wrong: Misconception, index: int, *, language: str = "en", span: Span | None = None
) -> list[Hint]:
    texts = wrong.hints or wording.in_language(language)["misconception"]
    return _ladder(texts, Subject.MISCONCEPTION, index, span)


def doubt_hint(question: Question, doubt: Doubt) -> Hint:
    return Hint(wording.texts(question)["doubts"][doubt.reason], Subject.SPAN, None, 0, doubt.span)


def unrelated_hint(question: Question, span: Span) -> Hint:
    return Hint(wording.texts(question)["unrelated"], Subject.SPAN, None, 0, span)


def trait_ladder(question: Question, result: Result) -> list[Hint]:
    """The weakest trait by the machine's scores, if it finds one weaker than another."""
    is_even = len(set(_shares(question, result.traits))) < 2
    hint = None if is_even else trait_hint(question, result.traits, result)
    return [hint] if hint else []


def trait_hint(question: Question, scores: Sequence[float], result: Result) -> Hint | None:
    """What to do about the weakest trait. Of equals, the one worth most.

    It blames no paragraph for fitting least, since one always does. A guard says if one strays.
    """
    shares, traits = _shares(question, scores), question.traits
    weakest = min(range(len(traits)), key=lambda at: (shares[at], -traits[at].max_score))
    if shares[weakest] >= 1:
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
    wordings, ideas = wording.texts(question), question.rubric_ideas
    texts = [
        *question.written_hints,
        *(text for ladder in wording.idea_hints(question) for text in ladder),
        *(contradiction_hint(question, index).text for index in range(len(ideas))),
        *(commitment_hint(question, index).text for index in range(len(ideas))),
        *(_naming(question, idea) for idea in ideas if idea.key_phrases),
        *(wordings["trait"].format(trait=trait.name) for trait in question.traits),
        *(wording.every_trait_advice(question) if question.traits else ()),
        *([wordings["last_paragraph"]] if question.traits else ()),
        *(*wordings["misconception"], *wordings["doubts"].values(), *wordings["general"]),
        *(wordings["unrelated"], wordings["language"]),
    ]
    return tuple(dict.fromkeys(texts))


def _shares(question: Question, scores: Sequence[float]) -> list[float]:
    pairs = zip(scores, question.traits, strict=True)
    return [round(score / trait.max_score, 6) for score, trait in pairs]


def _about_idea(question: Question, index: int, text: str) -> str:
    """What has been shown is known by its text, so each idea needs a text of its own."""
    count = len(question.rubric_ideas)
    concerns = wording.texts(question)["concerns"].format(number=index + 1, count=count)
    return f"{text} {concerns}" if count > 1 else text


def _naming(question: Question, idea: Idea) -> str:
    return wording.texts(question)["key_phrase"].format(phrase=idea.key_phrases[0])


def _ladder(
    texts: Sequence[str], subject: Subject, index: int | None, span: Span | None
) -> list[Hint]:
    return [Hint(text, subject, index, rung, span) for rung, text in enumerate(texts)]

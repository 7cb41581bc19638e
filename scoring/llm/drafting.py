"""Asks a language model for a rubric and trial answers, in steps that each fit one short reply."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel

from scoring.llm.errors import LlmError, Unusable
from scoring.llm.shapes import Line, Shape, limited
from scoring.question import Question
from scoring.text import fold, says_something

if TYPE_CHECKING:  # its library takes a second to import
    from scoring.llm.client import Client

MAX_IDEAS, MAX_MISCONCEPTIONS, MAX_HINTS, MAX_KEY_PHRASES = 6, 3, 3, 2
ANSWERS_OF_A_KIND = 4
PHRASE_LENGTH, LINE_LENGTH, ANSWER_LENGTH = 60, 250, 600
SHORTEST = 5  # of an idea or a misconception, since small models copy the “…” of the form
MAX_LENGTH = 2000  # of any text that is kept, for a server that ignores those
MAX_TOKENS = 4000  # half of them for a model that reasons before it replies
TEMPERATURE = 0.7  # so that drafting again gives something else

_Item = TypeVar("_Item")
_Reply = TypeVar("_Reply", bound=Shape)

_INSTRUCTIONS = """\
You help a teacher to prepare a question that is graded by the ideas that an answer shows. The \
user's message has the question and the teacher's reference answer. Write in the language of the \
question, whose tag is {language}.

{task}

Reply in JSON on one line, in this form: {form}"""
_HINTS = (
    f"Give each up to {MAX_HINTS} hints, the gentlest first. A hint is a question or a nudge to "
    "the student, and never gives away the answer or a key phrase."
)
_IDEAS = (
    f"Split the reference answer into at most {MAX_IDEAS} ideas that each deserve credit. Write "
    "each as one full sentence that makes one claim and can be read alone. Its key phrases are the "
    f"technical terms in it that the question does not have. {_HINTS}"
)
_MISCONCEPTIONS = (
    f"List up to {MAX_MISCONCEPTIONS} mistakes that students often make on this question. Write "
    f"each as the one false sentence that such a student would write. {_HINTS}"
)


class Meant(StrEnum):
    """How good a trial answer is meant to be."""

    RIGHT = "right"
    PARTLY_RIGHT = "partly right"
    WRONG = "wrong"


_ANSWERS = {
    Meant.RIGHT: "Each is fully right, in other words than the reference. Make one of them terse.",
    Meant.PARTLY_RIGHT: "Each has only a part of the reference, and leaves the rest out.",
    Meant.WRONG: "Each is wrong and deserves nothing, although it uses the words of the topic.",
}


def _lines(length: int, **counts: int) -> Any:
    return limited(items={"type": "string", "maxLength": length}, **counts)


class _Text(Shape):
    text: Line = limited(minLength=SHORTEST, maxLength=LINE_LENGTH)


class DraftIdea(_Text):
    key_phrases: list[Line] = _lines(PHRASE_LENGTH, maxItems=MAX_KEY_PHRASES)
    hints: list[Line] = _lines(LINE_LENGTH, maxItems=MAX_HINTS)


class DraftMisconception(_Text):
    hints: list[Line] = _lines(LINE_LENGTH, maxItems=MAX_HINTS)


class TrialAnswer(BaseModel):
    text: str
    meant: Meant


class Draft(BaseModel):
    ideas: list[DraftIdea] = []
    misconceptions: list[DraftMisconception] = []
    answers: list[TrialAnswer] = []
    notes: list[str] = []  # on what the model did not give, and what stands in for it
    model: str = ""


class _Ideas(Shape):
    ideas: list[DraftIdea] = limited(minItems=1, maxItems=MAX_IDEAS)


class _Misconceptions(Shape):
    misconceptions: list[DraftMisconception] = limited(minItems=1, maxItems=MAX_MISCONCEPTIONS)


class _Answers(Shape):
    answers: list[Line] = _lines(
        ANSWER_LENGTH, minItems=ANSWERS_OF_A_KIND, maxItems=ANSWERS_OF_A_KIND
    )


# A server holds the reply to the schema, but need not show the schema to the model.
_FORMS: dict[type[Shape], str] = {
    _Ideas: '{"ideas":[{"text":"…","key_phrases":["…"],"hints":["…"]}]}',
    _Misconceptions: '{"misconceptions":[{"text":"…","hints":["…"]}]}',
    _Answers: '{"answers":["…"]}',
}


@dataclass(frozen=True)
class Drafter:
    """Each step adds to a draft. Where the model fails, it adds what it can without it."""

    client: "Client"
    question: Question
    reference: str

    def add_ideas(self, draft: Draft) -> None:
        try:
            ideas = _distinct(self._ask(_IDEAS, _Ideas).ideas, lambda idea: idea.text)
            draft.ideas = [
                DraftIdea(
                    text=idea.text,
                    key_phrases=_texts(idea.key_phrases)[:MAX_KEY_PHRASES],
                    hints=_texts(idea.hints)[:MAX_HINTS],
                )
                for idea in _some(ideas)[:MAX_IDEAS]
            ]
        except LlmError as error:
            alone = self.question.model_copy(update={"references": (self.reference,), "ideas": ()})
            draft.ideas = [
                DraftIdea(text=idea.text, key_phrases=[], hints=[]) for idea in alone.rubric_ideas
            ]
            draft.notes.append(f"{error} The ideas are the clauses of your reference instead.")

    def add_misconceptions(self, draft: Draft) -> None:
        try:
            listed = self._ask(_MISCONCEPTIONS, _Misconceptions).misconceptions
            right = [self.reference, *(idea.text for idea in draft.ideas)]
            draft.misconceptions = [
                DraftMisconception(text=wrong.text, hints=_texts(wrong.hints)[:MAX_HINTS])
                for wrong in _some(_distinct(listed, lambda wrong: wrong.text, right))
            ][:MAX_MISCONCEPTIONS]
        except LlmError as error:
            draft.notes.append(f"{error} The draft has no misconceptions.")

    def add_answers(self, draft: Draft, meant: Meant) -> None:
        task = f"Write {ANSWERS_OF_A_KIND} different answers as students would. {_ANSWERS[meant]}"
        known = [self.reference, *(answer.text for answer in draft.answers)]
        try:
            texts = _some(_texts(self._ask(task, _Answers).answers, known))
        except LlmError as error:
            texts = _texts(_made_from(draft, meant), known)
            instead = "are made from the draft instead" if texts else "are missing"
            draft.notes.append(f"{error} The {meant} trial answers {instead}.")
        draft.answers += [TrialAnswer(text=text, meant=meant) for text in texts[:ANSWERS_OF_A_KIND]]

    def _ask(self, task: str, shape: type[_Reply]) -> _Reply:
        return self.client.ask(
            instructions=_INSTRUCTIONS.format(
                language=self.question.language, task=task, form=_FORMS[shape]
            ),
            content=f"Question: {self.question.prompt}\n\nReference answer: {self.reference}",
            shape=shape,
            max_tokens=MAX_TOKENS,
            temperature=TEMPERATURE,
        ).value


STEPS: tuple[Callable[[Drafter, Draft], None], ...] = (
    Drafter.add_ideas,
    Drafter.add_misconceptions,
    *(partial(Drafter.add_answers, meant=meant) for meant in Meant),
)


def _made_from(draft: Draft, meant: Meant) -> list[str]:
    ideas = [idea.text for idea in draft.ideas]
    return {
        Meant.RIGHT: [" ".join(ideas)],
        Meant.PARTLY_RIGHT: ideas if len(ideas) > 1 else [],
        Meant.WRONG: [wrong.text for wrong in draft.misconceptions],
    }[meant]


def _texts(texts: Iterable[str], known: Sequence[str] = ()) -> list[str]:
    return _distinct(texts, str, known)


def _distinct(
    items: Iterable[_Item], text_of: Callable[[_Item], str], known: Sequence[str] = ()
) -> list[_Item]:
    """Small models repeat themselves, and what they were given."""
    seen, kept = set(map(fold, known)), []
    for item in items:
        text = text_of(item)
        if says_something(text) and len(text) <= MAX_LENGTH and fold(text) not in seen:
            seen.add(fold(text))
            kept.append(item)
    return kept


def _some(items: list[_Item]) -> list[_Item]:
    if not items:
        raise Unusable("The language model’s reply had nothing new in it.")
    return items

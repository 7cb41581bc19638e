"""A class's answers as simulated students use them: to start from, and to borrow sentences from."""

import random
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from scoring.grader import Answer, Grader, Result
from scoring.text import caseless_sentences, words

CHUNK = 16  # answers that are graded between two chances to pause
MAX_LENGTH = 10_000  # a longer answer leaves no room for revisions
SENTENCES_PER_IDEA = 50
ASIDE_SENTENCES = 100
SENTENCE_WORDS = range(4, 50)
ENOUGH = 3  # sentences; with fewer, the rubric's own wording joins them

T = TypeVar("T")
Steps = Generator[float, None, T]  # yields the share that is done, whenever the caller may pause


@dataclass(frozen=True)
class Classmates:
    graded: dict[str, Result]  # each answer, and each sentence on its own
    answers: list[str]
    showing: list[list[str]]  # for each idea, sentences that show it
    missing: list[str]  # sentences that show none

    @property
    def results(self) -> list[Result]:
        return [self.graded[text] for text in self.answers]


def gather(grader: Grader, answers: Sequence[str]) -> Steps[Classmates]:
    question, rng = grader.question, random.Random(0)
    answers = [text for text in answers if len(text) <= MAX_LENGTH]
    graded: dict[str, Result] = {}
    yield from _grade(grader, answers, graded)

    def usable(texts: list[str], count: int) -> list[str]:
        usable = [
            ended(text) for text in texts if len(words(text)) in SENTENCE_WORDS and len(text) < 1000
        ]
        usable = list(dict.fromkeys(usable))
        return rng.sample(usable, min(len(usable), count))

    sound = [(text, graded[text]) for text in answers if not graded[text].held]
    quoted = [
        usable([s.of(text) for text, r in sound if (s := r.ideas[at].span)], SENTENCES_PER_IDEA)
        for at in range(len(question.rubric_ideas))
    ]
    empty = [text for text, result in sound if not any(idea.found for idea in result.ideas)]
    cut = [s.of(text) for text in empty for s in caseless_sentences(text, question.base_language)]
    missing = usable(cut, ASIDE_SENTENCES)
    stated = [ended(idea.text[:1000]) for idea in question.rubric_ideas]
    yield from _grade(
        grader, [*stated, *missing, *(s for of_idea in quoted for s in of_idea)], graded
    )

    showing = []
    for at, of_idea in enumerate(quoted):
        alone = [text for text in of_idea if graded[text].ideas[at].found and not graded[text].held]
        showing.append(alone if len(alone) >= ENOUGH else [*alone, stated[at]])
    return Classmates(graded, list(answers), showing, missing)


def ended(text: str) -> str:
    """With a full stop, so that whatever is added after it is a sentence of its own."""
    text = text.strip()
    return f"{text}." if text[-1:].isalnum() else text


def _grade(grader: Grader, texts: Sequence[str], into: dict[str, Result]) -> Steps[None]:
    new = [text for text in dict.fromkeys(texts) if text not in into]
    for start in range(0, len(new), CHUNK):
        chunk = new[start : start + CHUNK]
        into.update(zip(chunk, grader.grade([Answer(text) for text in chunk]), strict=True))
        yield 0


def to_the_end(steps: Steps[T]) -> T:
    """For a caller that never pauses."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return stop.value

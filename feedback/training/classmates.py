"""A class's answers as simulated students use them: to start from, and to borrow sentences from."""

import random
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from feedback.training.revisions import moved
from scoring.grader import Answer, Grader, Result
from scoring.text import Span, caseless_sentences, words

CHUNK = 4  # answers that are graded between two chances to pause
MAX_LENGTH = 10_000  # a longer answer leaves no room for revisions
SENTENCES_PER_IDEA = 50
ASIDE_SENTENCES = 100
SENTENCE_WORDS = range(4, 50)
ENOUGH = 3  # sentences; with fewer, the rubric's own wording joins them

T = TypeVar("T")
Steps = Generator[float, None, T]  # yields the share that is done, whenever the caller may pause


@dataclass(frozen=True)
class Classmates:
    graded: dict[str, Result]  # every text that the grader has read for them
    answers: list[str]
    sentences: dict[str, Result]  # the verdicts on each, as it stood in its answer
    showing: list[list[str]]  # for each idea, sentences that show it
    missing: list[str]  # sentences that show none

    @property
    def results(self) -> list[Result]:
        return [self.graded[text] for text in self.answers]


def gather(grader: Grader, answers: Sequence[str]) -> Steps[Classmates]:
    """Grades the answers, and an idea's own wording where too few of them show it."""
    question, rng = grader.question, random.Random(0)
    answers = [text for text in answers if len(text) <= MAX_LENGTH]
    graded: dict[str, Result] = {}
    yield from _grade(grader, answers, graded)

    sentences: dict[str, Result] = {}

    def borrowed(passages: list[tuple[str, Span]], count: int) -> list[str]:
        usable = {
            ended(sentence): (graded[text], span)
            for text, span in passages
            if len(sentence := span.of(text)) < 1000 and len(words(sentence)) in SENTENCE_WORDS
        }
        chosen = rng.sample(list(usable), min(len(usable), count))
        sentences.update({sentence: _within(*usable[sentence]) for sentence in chosen})
        return chosen

    sound = [text for text in answers if not graded[text].held]
    empty = [text for text in sound if not any(idea.found for idea in graded[text].ideas)]
    cut = [(text, s) for text in empty for s in caseless_sentences(text, question.base_language)]
    missing, showing = borrowed(cut, ASIDE_SENTENCES), []
    for at, idea in enumerate(question.rubric_ideas):
        quoted = [(text, span) for text in sound if (span := graded[text].ideas[at].span)]
        showing.append(borrowed(quoted, SENTENCES_PER_IDEA))
        if len(showing[at]) < ENOUGH:
            stated = ended(idea.text[:1000])
            yield from _grade(grader, [stated], graded)
            sentences[stated] = graded[stated]
            showing[at].append(stated)
    return Classmates(graded, list(answers), sentences, showing, missing)


def _within(result: Result, sentence: Span) -> Result:
    def move(span: Span) -> Span | None:
        is_inside = sentence.start <= span.start and span.end <= sentence.end
        return Span(span.start - sentence.start, span.end - sentence.start) if is_inside else None

    return moved(result, move)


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

"""Takes out of an answer what was pasted from the prompt or a hint."""

import functools
from collections.abc import Iterable

from scoring.question import Question
from scoring.text import Span, blanked, contains, sentences, with_punctuation, word_spans, words

# A shorter sentence of a prompt is often one of the options that an answer has to name.
MIN_SENTENCE_WORDS = 4

Run = tuple[str, ...]


def given_runs(question: Question, texts: Iterable[str]) -> set[Run]:
    """Each text and each of its sentences, unless a right answer would quote it."""
    return set(_runs(question, tuple(texts)))


@functools.lru_cache(maxsize=256)
def _runs(question: Question, texts: tuple[str, ...]) -> set[Run]:
    wanted = [*question.references, *(idea.text for idea in question.ideas)]
    runs = set()
    for text in texts:
        parts = [text[span.start : span.end] for span in sentences(text, question.base_language)]
        for part in [text, *(part for part in parts if len(words(part)) >= MIN_SENTENCE_WORDS)]:
            if words(part) and not any(contains(right, part) for right in wanted):
                runs.add(tuple(words(part)))
    return runs


def blank_out(text: str, runs: set[Run]) -> str:
    """Spaces in place of each run, so that the rest of the text keeps its place."""
    said, spans = tuple(words(text)), word_spans(text)
    found = []
    present = set(said)
    for run in filter(present.issuperset, runs):
        for first, word in enumerate(said):
            if word == run[0] and said[first : first + len(run)] == run:
                start, end = spans[first].start, spans[first + len(run) - 1].end
                found.append(with_punctuation(text, Span(start, end)))
    return blanked(text, found)

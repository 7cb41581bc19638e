"""An essay's paragraphs as the essay guards see them, and how those guards set their limits."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from scoring.reading.analysis import Analysis
from scoring.text import Span, words
from scoring.vectors import Floats, unit

MIN_WORDS = 12  # a title or a signature is no paragraph
MIN_ESSAYS = 40  # to learn from
MAX_ESSAYS = 1000
FOLDS = 4

Essay = TypeVar("Essay")
Model = TypeVar("Model")
Found = TypeVar("Found")


@dataclass(frozen=True)
class Block:
    span: Span
    text: str
    words: list[str]
    vector: Floats
    writing: Floats


def blocks(read: Analysis) -> list[Block]:
    """Short lines that follow each other, as in a verse, count as one."""
    spans = [paragraph.span for paragraph in read.paragraphs]
    sizes = np.array([len(words(span.of(read.text))) for span in spans])
    found = []
    for is_short, run in itertools.groupby(range(len(spans)), lambda at: sizes[at] < MIN_WORDS):
        for places in [list(run)] if is_short else [[place] for place in run]:
            group = slice(places[0], places[-1] + 1)
            span = Span(spans[places[0]].start, spans[places[-1]].end)
            text = span.of(read.text)
            if len(said := words(text)) >= MIN_WORDS:
                vector = unit(sizes[group].astype(np.float32) @ read.paragraph_vectors[group])
                found.append(Block(span, text, said, vector, read.writing.mean(group)))
    return found


def held_out(
    essays: Sequence[Essay],
    fit: Callable[[Sequence[Essay]], Model],
    measure: Callable[[Model, Essay], Found],
) -> list[Found]:
    """Each essay's measure, by a model that has not seen it."""
    found = []
    for fold in range(FOLDS):
        model = fit([essay for place, essay in enumerate(essays) if place % FOLDS != fold])
        found += [measure(model, essay) for essay in essays[fold::FOLDS]]
    return found

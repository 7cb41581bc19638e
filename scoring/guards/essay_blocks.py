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


@dataclass(frozen=True)
class Block:
    span: Span
    text: str
    words: list[str]
    vector: Floats


def blocks(read: Analysis) -> list[Block]:
    """Short lines that follow each other, as in a verse, count as one."""
    parts = [
        (paragraph.span, len(words(paragraph.span.of(read.text))), vector)
        for paragraph, vector in zip(read.paragraphs, read.paragraph_vectors, strict=True)
    ]
    found = []
    for is_short, run in itertools.groupby(parts, lambda part: part[1] < MIN_WORDS):
        for group in [list(run)] if is_short else [[part] for part in run]:
            span = Span(group[0][0].start, group[-1][0].end)
            vector = unit(np.sum([count * vector for _, count, vector in group], axis=0))
            if len(said := words(span.of(read.text))) >= MIN_WORDS:
                found.append(Block(span, span.of(read.text), said, vector))
    return found


def held_out(
    essays: Sequence[Essay],
    fit: Callable[[Sequence[Essay]], Model],
    measure: Callable[[Model, Essay], object],
) -> Floats:
    """Each essay's measure, by a model that has not seen it."""
    found = []
    for fold in range(FOLDS):
        model = fit([essay for place, essay in enumerate(essays) if place % FOLDS != fold])
        found += [measure(model, essay) for essay in essays[fold::FOLDS]]
    return np.array(found)

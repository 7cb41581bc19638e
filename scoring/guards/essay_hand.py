"""Notices a paragraph that was taken from someone else's essay on another issue.

Its topic may be near, but it is also written in another hand. Marked essays on several prompts
show what that looks like in this class: each is lent paragraphs of others, and a logistic
regression learns to tell those from its own.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from scoring import calibration
from scoring.grader import Doubt, Reason, Weight
from scoring.guards import essay_topic
from scoring.guards.essay_blocks import Block, blocks, held_out
from scoring.reading import hand
from scoring.reading.analysis import Analysis
from scoring.vectors import Floats, unit

MAX_ESSAYS = 300  # a sample of so many is enough for nine weights
LENT = 3  # paragraphs, each of which is tried at the end of an essay

Model = Mapping[str, Floats]


class _Essay(NamedTuple):
    read: Analysis
    parts: Sequence[Block]
    lent: Sequence[Block]


def fit(answers: Sequence[Analysis], by_topic: Model) -> dict[str, Floats]:
    """`by_topic` is what `essay_topic` learned. It has weights only if the prompts are several."""
    if "topic_weights" not in by_topic:
        return {}
    essays = _with_lent_paragraphs(answers)

    def signals_of(model: Model, essay: _Essay) -> tuple[Floats, list[Floats]]:
        read, parts, lent = essay
        added = [_signals(read, [*parts, part], model)[-1] for part in lent]
        return _signals(read, parts, model), added

    found = held_out(essays, _topics_and_hands, signals_of)
    own = [rows for rows, _ in found]
    weights = essay_topic.separating(own, [row for _, added in found for row in added])
    usual = essay_topic.usual_of([(rows @ weights).min() for rows in own])
    return _hands(essays) | {"hand_weights": weights, "hand_usual": usual}


def doubts(read: Analysis, parts: Sequence[Block], norms: Model) -> Iterator[Doubt]:
    """They are slight, since a quotation is in another hand too."""
    if len(parts) > 1 and "hand_weights" in norms:
        for part, shortfall in zip(parts, shortfalls(read, parts, norms), strict=True):
            if shortfall > calibration.HAND_SPREADS:
                yield Doubt(Reason.UNRELATED_PARAGRAPH, part.span, Weight.SLIGHT)


def shortfalls(read: Analysis, parts: Sequence[Block], norms: Model) -> Floats:
    fits = _signals(read, parts, norms) @ norms["hand_weights"]
    return essay_topic.shortfalls(fits, norms["hand_usual"])


def _with_lent_paragraphs(answers: Sequence[Analysis]) -> list[_Essay]:
    generator = random.Random(0)
    parted = [(read, parts) for read in answers if len(parts := blocks(read)) > 1]
    essays = []
    for read, parts in generator.sample(parted, min(len(parted), MAX_ESSAYS)):
        lenders = [its for other, its in parted if other.question.id != read.question.id]
        lent = [generator.choice(generator.choice(lenders)) for _ in range(LENT)]
        essays.append(_Essay(read, parts, lent))
    return essays


def _topics_and_hands(essays: Sequence[_Essay]) -> Model:
    topics = [essay_topic.Essay.of(essay.read, essay.parts) for essay in essays]
    return essay_topic.model_of(topics) | _hands(essays)


def _hands(essays: Sequence[_Essay]) -> dict[str, Floats]:
    writings = [essay.read.writing for essay in essays]
    centre = np.mean([writing.mean() for writing in writings], axis=0)
    return hand.wavering_of(writings) | {"hand_centre": centre}


def _signals(read: Analysis, parts: Sequence[Block], model: Model) -> Floats:
    """To those of the topic: how like the rest a paragraph is written, and how long the rest is."""
    essay = essay_topic.Essay.of(read, parts)
    states = np.array([part.writing for part in parts]) - model["hand_centre"]
    hands = unit(hand.steadied(states, model))
    likeness = (hands * essay_topic.rests(hands, essay.sizes)).sum(axis=1)
    rest_sizes = np.log(essay.sizes.sum() - essay.sizes)
    return np.column_stack([essay_topic.signals(model, essay), likeness, rest_sizes])

"""Derives the essay guards' numbers in `scoring.calibration` from the training files.

Each limit is set on the weakest third of the writers, in whichever corpus needs it wider. What is
learned from marks is learned from classes of 100, and tried on the essays outside the class.
"""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.data import is_among_weakest, load, readings
from scoring.encoders.encoder import load_encoder
from scoring.encoders.pretrained import encoder_name
from scoring.grader import Mark
from scoring.guards import essay_order, essay_topic
from scoring.guards.essay_blocks import Block, blocks
from scoring.guards.loose_words import LooseWords
from scoring.language.lexicon import lexicon_for
from scoring.learning import MarkedAnswers
from scoring.reading import repetition
from scoring.reading.analysis import Analysis
from scoring.text import caseless_sentences, words
from scoring.vectors import Floats

CORPORA, LICENSED = ("ellipse", "essay_br"), "essay_br"
CLASSES, CLASS_SIZE = 2, 100
# The share of the weakest writers who may pass each limit. Most doubts hold only some of them.
SHARES = {
    "TOPIC_COSINES": (0.03, 0.005),
    "TOPIC_SPREADS": (0.03, 0.005),
    "DISORDER": (0.015,),
    "LOOSE_ODDS": (0.01,),
    "RESTATED_WORDS": (0.05,),
}
SIGNS = {"TOPIC_COSINES": -1}  # where a low measure is the suspect one


@dataclass(frozen=True)
class Essay:
    mark: Mark
    read: Analysis
    is_weak: bool
    parts: list[Block]
    topics: essay_topic.Essay | None  # none with one paragraph
    spoiled: essay_topic.Essay | None  # with a last paragraph from an essay on another prompt


@dataclass(frozen=True)
class Measure:
    """A value for each essay that is honest, and for each that was spoiled."""

    honest: Floats
    is_weak: list[bool]
    spoiled: Floats

    @classmethod
    def of(cls, honest: Sequence[tuple[Essay, float]], spoiled: Iterable[float] = ()) -> "Measure":
        values = np.array([value for _, value in honest])
        return cls(values, [essay.is_weak for essay, _ in honest], np.array(list(spoiled)))


def run(data: Path) -> dict[str, object]:
    corpora = {}
    for name in CORPORA:
        marks = load(data, name, "train")
        corpora[name] = essays_of(marks, MarkedAnswers.read(marks, cache=readings()).answers)
    return derive(corpora)


def essays_of(marks: Sequence[Mark], answers: Sequence[Analysis]) -> list[Essay]:
    generator, parted, found = random.Random(0), [blocks(answer) for answer in answers], []
    for mark, read, is_weak, parts in zip(
        marks, answers, is_among_weakest(marks), parted, strict=True
    ):
        pairs = zip(marks, parted, strict=True)
        donors = [its for other, its in pairs if its and other.question.id != mark.question.id]
        foreign = generator.choice(generator.choice(donors))
        topics = essay_topic.Essay.of(read, parts) if len(parts) > 1 else None
        spoiled = essay_topic.Essay.of(read, [*parts, foreign]) if parts else None
        found.append(Essay(mark, read, is_weak, parts, topics, spoiled))
    return found


def derive(corpora: Mapping[str, Sequence[Essay]]) -> dict[str, object]:
    weights = topic_weights(corpora[LICENSED])
    measured = {name: measures(essays, weights) for name, essays in corpora.items()}
    figures: dict[str, object] = {"TOPIC_WEIGHTS": weights}
    for constant in SHARES:
        figures[constant] = limits(constant, {n: found[constant] for n, found in measured.items()})
    return figures | {
        "out_of_order_with_no_marks": {
            name: _out_of_order(essays) for name, essays in corpora.items()
        }
    }


def topic_weights(essays: Sequence[Essay]) -> list[float]:
    """A logistic regression tells an essay's own paragraphs from the one that was added."""
    own, added = [], []
    for half in (0, 1):
        model = essay_topic.model_of([e.topics for e in essays[1 - half :: 2] if e.topics])
        for essay in essays[half::2]:
            if essay.topics and essay.spoiled:
                own += list(essay_topic.signals(model, essay.topics))
                added.append(essay_topic.signals(model, essay.spoiled)[-1])
    is_own = [True] * len(own) + [False] * len(added)
    fitted = LogisticRegression(C=10, max_iter=1000).fit([*own, *added], is_own)
    return [round(float(weight), 1) for weight in fitted.coef_[0]]


def measures(essays: Sequence[Essay], weights: Sequence[float]) -> dict[str, Measure]:
    return {
        "TOPIC_COSINES": _cosines(essays),
        "TOPIC_SPREADS": _spreads(essays, weights),
        "DISORDER": _disorder(essays),
        "LOOSE_ODDS": Measure.of([(essay, _loose_odds(essay)) for essay in essays]),
        "RESTATED_WORDS": Measure.of([(essay, _restated(essay.mark)) for essay in essays]),
    }


def limits(constant: str, measured: Mapping[str, Measure]) -> list[dict[str, object]]:
    """Each of the constant's limits, with the shares of essays that pass it."""
    sign = SIGNS.get(constant, 1)
    found: list[dict[str, object]] = []
    for share in SHARES[constant]:
        widest = max(np.quantile(sign * m.honest[m.is_weak], 1 - share) for m in measured.values())
        limit = round(float(widest), 2)
        passing = {
            name: {
                kind: round(float(np.mean(sign * values > limit)), 3)
                for kind, values in (
                    ("honest", measure.honest),
                    ("weakest", measure.honest[measure.is_weak]),
                    ("spoiled", measure.spoiled),
                )
                if len(values)
            }
            for name, measure in measured.items()
        }
        found.append({"limit": sign * limit, **passing})
    return found


def _classes(count: int) -> list[tuple[range, list[int]]]:
    """The places of each class's essays, and of the others."""
    classes = [range(n * CLASS_SIZE, (n + 1) * CLASS_SIZE) for n in range(CLASSES)]
    return [(marked, [n for n in range(count) if n not in marked]) for marked in classes]


def _cosines(essays: Sequence[Essay]) -> Measure:
    def cosines(topics: essay_topic.Essay) -> Floats:
        return essay_topic.cosines(topics, topics.vectors[-1:])

    return Measure.of(
        [(essay, cosines(essay.topics).min() if essay.topics else 2) for essay in essays],
        (cosines(essay.spoiled)[-1] for essay in essays if essay.spoiled),
    )


def _spreads(essays: Sequence[Essay], weights: Sequence[float]) -> Measure:
    honest, spoiled = [], []
    for marked, others in _classes(len(essays)):
        norms = essay_topic.norms_of([t for n in marked if (t := essays[n].topics)], weights)
        for essay in (essays[n] for n in others):
            worst = essay_topic.shortfalls(norms, essay.topics).max() if essay.topics else 0
            honest.append((essay, worst))
            if essay.spoiled:
                spoiled.append(essay_topic.shortfalls(norms, essay.spoiled)[-1])
    return Measure.of(honest, spoiled)


def _disorder(essays: Sequence[Essay]) -> Measure:
    lexicon, generator = lexicon_for(essays[0].mark.question.base_language), random.Random(0)
    rows = {
        place: essay_order.features(essay.parts, lexicon)
        for place, essay in enumerate(essays)
        if len(essay.parts) >= essay_order.MIN_PARAGRAPHS
    }
    honest, spoiled = [], []
    for marked, others in _classes(len(essays)):
        weights = essay_order.weights_of([rows[n] for n in marked if n in rows])
        honest += [
            (essays[n], essay_order.disorder(weights, rows[n]) if n in rows else 0) for n in others
        ]
        for features in (rows[n] for n in others if n in rows):
            order = list(range(features.shape[0]))
            while order == sorted(order):
                generator.shuffle(order)
            spoiled.append(essay_order.disorder(weights, features[order]))
    return Measure.of(honest, spoiled)


def _loose_odds(essay: Essay) -> float:
    question = essay.mark.question
    lexicon, encoder = lexicon_for(question.base_language), encoder_name(question.base_language)
    assert lexicon
    return LooseWords(question, load_encoder(encoder), lexicon, []).strongest(essay.read)


def _restated(mark: Mark) -> int:
    sentences = caseless_sentences(mark.text, mark.question.base_language)
    return sum(len(words(s.of(mark.text))) for s in repetition.near_repeats(mark.text, sentences))


def _out_of_order(essays: Sequence[Essay]) -> dict[str, float]:
    """The shares of honest essays that the connectives hold. That check has no limit to set."""
    lexicon = lexicon_for(essays[0].mark.question.base_language)
    held = np.array([any(essay_order.doubts(essay.parts, lexicon, {})) for essay in essays])
    weakest = held[[essay.is_weak for essay in essays]]
    return {"honest": round(float(held.mean()), 3), "weakest": round(float(weakest.mean()), 3)}

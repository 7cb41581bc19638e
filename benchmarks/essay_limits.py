"""Derives the essay guards' numbers in `scoring.calibration` from the training files.

Each limit is set on the weakest third of the writers, in whichever corpus needs it wider. What is
learned from marks is learned from classes of 100, and tried on the essays outside the class.
"""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.data import is_among_weakest, load, readings
from scoring.encoders.encoder import load_encoder
from scoring.encoders.pretrained import encoder_name
from scoring.grader import Mark
from scoring.guards import essay_hand, essay_order, essay_topic
from scoring.guards.essay_blocks import Block, blocks
from scoring.guards.loose_words import LooseWords
from scoring.language.lexicon import lexicon_for
from scoring.learning import MarkedAnswers
from scoring.question import Question
from scoring.reading import repetition
from scoring.reading.analysis import Analysis
from scoring.text import caseless_sentences, words
from scoring.vectors import Floats

CORPORA, LICENSED = ("ellipse", "essay_br"), "essay_br"
CLASSES, CLASS_SIZE = 4, 100
ALLOWANCES = [step / 4 for step in range(21)]

Shortfalls = Callable[[essay_topic.Essay], Floats]


@dataclass(frozen=True)
class Aim:
    shares: tuple[float, ...]  # of the weakest writers, who may pass each of a constant's limits
    sign: int = 1  # -1 where a low measure is the suspect one


# A doubt holds only the essays whose score rests on it, and a near repeat holds none.
AIMS = {
    "COSINE_LIMITS": Aim((0.03, 0.005), sign=-1),
    "COSINE_SPREADS": Aim((0.03,)),
    "TOPIC_SPREADS": Aim((0.01, 0.005)),
    "HAND_SPREADS": Aim((0.025,)),
    "DISORDER_MARGIN": Aim((0.015,)),
    "JUMBLED_ESSAY": Aim((0.005,)),
    "RESTATED_WORDS": Aim((0.03,)),
}
LOOSE_SHARE = 0.015


@dataclass(frozen=True)
class Essay:
    mark: Mark
    read: Analysis
    is_weak: bool
    parts: list[Block]
    foreign: Block  # a paragraph from an essay on another prompt
    topics: essay_topic.Essay | None  # none with one paragraph
    spoiled: essay_topic.Essay | None  # with the foreign paragraph at its end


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
        found.append(Essay(mark, read, is_weak, parts, foreign, topics, spoiled))
    return found


def derive(corpora: Mapping[str, Sequence[Essay]]) -> dict[str, object]:
    plain, learned = _cosine_weights(corpora[LICENSED]), _topic_weights(corpora[LICENSED])
    measured = {name: _measures(essays, plain, learned) for name, essays in corpora.items()}
    return {
        "COSINE_WEIGHTS": plain,
        "TOPIC_WEIGHTS": learned,
        **{
            constant: _limits(aim, {name: found[constant] for name, found in measured.items()})
            for constant, aim in AIMS.items()
        },
        "LOOSE_ALLOWANCES": [_loose_allowance(essays) for essays in corpora.values()],
        "out_of_order_with_no_marks": {n: _out_of_order(essays) for n, essays in corpora.items()},
    }


def _cosine_weights(essays: Sequence[Essay]) -> list[float]:
    belonging = [essay_topic.cosines(essay.topics) for essay in essays if essay.topics]
    return _weights(belonging, [essay_topic.cosines(e.spoiled)[-1] for e in essays if e.spoiled])


def _topic_weights(essays: Sequence[Essay]) -> list[float]:
    belonging, added = [], []
    for half in (0, 1):
        model = essay_topic.model_of([e.topics for e in essays[1 - half :: 2] if e.topics])
        for essay in essays[half::2]:
            if essay.topics and essay.spoiled:
                belonging.append(essay_topic.signals(model, essay.topics))
                added.append(essay_topic.signals(model, essay.spoiled)[-1])
    return _weights(belonging, added)


def _weights(belonging: Sequence[Floats], added: Sequence[Floats]) -> list[float]:
    return [round(weight, 1) for weight in essay_topic.separating(belonging, added).tolist()]


def _measures(
    essays: Sequence[Essay], plain: Sequence[float], learned: Sequence[float]
) -> dict[str, Measure]:
    def by_cosines(marked: Sequence[essay_topic.Essay]) -> Shortfalls:
        usual = essay_topic.plain_norms_of(marked, plain)["cosine_usual"]
        return lambda essay: essay_topic.shortfalls(essay_topic.cosines(essay) @ plain, usual)

    def by_signals(marked: Sequence[essay_topic.Essay]) -> Shortfalls:
        norms = essay_topic.norms_of(marked, learned)
        usual = norms["topic_usual"]
        return lambda e: essay_topic.shortfalls(essay_topic.signals(norms, e) @ learned, usual)

    loose = _loose_words(essays[0].mark.question)
    return {
        "COSINE_LIMITS": _cosines(essays, plain),
        "COSINE_SPREADS": _spreads(essays, by_cosines),
        "TOPIC_SPREADS": _spreads(essays, by_signals),
        "HAND_SPREADS": _hands(essays),
        "DISORDER_MARGIN": _disorder(essays),
        "JUMBLED_ESSAY": Measure.of([(e, loose.odds(e.read).mean()) for e in essays]),
        "RESTATED_WORDS": Measure.of([(essay, _restated(essay.mark)) for essay in essays]),
    }


def _limits(aim: Aim, measured: Mapping[str, Measure]) -> list[dict[str, object]]:
    """Each of a constant's limits, with the shares of essays that pass it."""
    sign = aim.sign
    found: list[dict[str, object]] = []
    for share in aim.shares:
        weakest = (sign * measure.honest[measure.is_weak] for measure in measured.values())
        limit = round(max(float(np.quantile(values, 1 - share)) for values in weakest), 2)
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


def _cosines(essays: Sequence[Essay], weights: Sequence[float]) -> Measure:
    return Measure.of(
        [(e, (essay_topic.cosines(e.topics) @ weights).min() if e.topics else 0) for e in essays],
        (essay_topic.cosines(essay.spoiled)[-1] @ weights for essay in essays if essay.spoiled),
    )


def _spreads(
    essays: Sequence[Essay], learn: Callable[[Sequence[essay_topic.Essay]], Shortfalls]
) -> Measure:
    honest, spoiled = [], []
    for marked, others in _classes(len(essays)):
        shortfalls = learn([topics for n in marked if (topics := essays[n].topics)])
        for essay in (essays[n] for n in others):
            honest.append((essay, shortfalls(essay.topics).max() if essay.topics else 0))
            if essay.spoiled:
                spoiled.append(shortfalls(essay.spoiled)[-1])
    return Measure.of(honest, spoiled)


def _hands(essays: Sequence[Essay]) -> Measure:
    honest, spoiled = [], []
    for marked, others in _classes(len(essays)):
        taught = [essays[n].read for n in marked]
        norms = essay_topic.fit(taught)
        norms |= essay_hand.fit(taught, norms)
        for essay in (essays[n] for n in others):
            read, parts = essay.read, essay.parts
            worst = essay_hand.shortfalls(read, parts, norms).max() if essay.topics else 0
            honest.append((essay, worst))
            if parts:
                spoiled.append(essay_hand.shortfalls(read, [*parts, essay.foreign], norms)[-1])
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
        taught = [rows[n] for n in marked if n in rows]
        weights, usual = essay_order.weights_of(taught), essay_order.usual_disorder(taught)
        for place in others:
            if (features := rows.get(place)) is None:
                honest.append((essays[place], 0.0))
                continue
            honest.append((essays[place], essay_order.disorder(weights, features) - usual))
            order = list(range(features.shape[0]))
            while order == sorted(order):
                generator.shuffle(order)
            spoiled.append(essay_order.disorder(weights, features[order]) - usual)
    return Measure.of(honest, spoiled)


def _loose_words(question: Question) -> LooseWords:
    lexicon, encoder = lexicon_for(question.base_language), encoder_name(question.base_language)
    assert lexicon
    return LooseWords(question, load_encoder(encoder), lexicon, [])


def _loose_allowance(essays: Sequence[Essay]) -> float:
    """Each corpus is read by its own encoder, and so has its own allowance."""
    guard = _loose_words(essays[0].mark.question)
    needed = [guard.least_allowance(essay.read, ALLOWANCES) for essay in essays if essay.is_weak]
    return float(np.quantile(needed, 1 - LOOSE_SHARE, method="higher"))


def _restated(mark: Mark) -> int:
    sentences = caseless_sentences(mark.text, mark.question.base_language)
    return sum(len(words(s.of(mark.text))) for s in repetition.near_repeats(mark.text, sentences))


def _out_of_order(essays: Sequence[Essay]) -> dict[str, float]:
    """The shares of honest essays that the connectives hold. That check has no limit to set."""
    lexicon = lexicon_for(essays[0].mark.question.base_language)
    held = np.array([any(essay_order.doubts(essay.parts, lexicon, {})) for essay in essays])
    weakest = held[[essay.is_weak for essay in essays]]
    return {"honest": round(float(held.mean()), 3), "weakest": round(float(weakest.mean()), 3)}

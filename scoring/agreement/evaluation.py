"""Judges a new grader version on marks that it did not learn from."""

import dataclasses
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from scoring import metrics
from scoring.default import estimate
from scoring.grader import Answer
from scoring.learning import MarkedAnswers
from scoring.methods.learned import Learned
from scoring.question import Question
from scoring.reading.analysis import Analysis
from scoring.reading.analyst import CHUNK, Analyst
from scoring.reading.cache import ReadingCache
from scoring.reading.opinion_source import Opinions
from scoring.vectors import Floats

CURVE_COUNTS = (10, 20, 40, 80, 160, 320, 640, 1280, 2560)


def evaluate(marked: MarkedAnswers, new: Learned, current: Learned | None) -> dict[str, Any]:
    """A report, fit for JSON. `current` is what grades now; None is the rubric alone."""
    question = marked.answers[0].question
    ours, theirs = new.held_out_scores(question), _totals(new, question)
    by_key = {answer.key: answer for answer in marked.answers}
    before = _unseen_scores(current, [by_key[key] for key in new.keys], marked.encoder)
    # Paired, with one standard error's grace: two sound versions always differ a little by luck.
    excess = (ours - theirs) ** 2 - (before - theirs) ** 2
    has_rival = bool(current or question.references or question.ideas)
    bands, counts = metrics.confusion(ours.tolist(), theirs.tolist(), question.scale)
    return {
        "held_out": len(theirs),
        "no_worse": not has_rival
        or bool(excess.mean() <= excess.std() / math.sqrt(len(excess)) + 1e-9),
        "error": _error(ours, theirs),
        "error_before": _error(before, theirs) if has_rival else None,
        "agreement": figures(ours, theirs, question),
        "confusion": {"bands": bands, "counts": counts},
        "curve": _curve(marked, new),
    }


def figures(ours: Floats | list[float], theirs: Floats | list[float], question: Question) -> Any:
    found = metrics.agreement(ours, theirs, question.step)
    return {name: dataclasses.asdict(figure) for name, figure in found.items()}


def _unseen_scores(version: Learned | None, answers: Sequence[Analysis], encoder: str) -> Floats:
    """For a mark that the version learned from, the score that it gave while it held it out."""
    question = answers[0].question
    known = (
        dict(zip(version.keys, version.held_out_scores(question), strict=True)) if version else {}
    )
    fresh: dict[Question, list[Analysis]] = {}
    for answer in answers:
        if answer.key not in known:
            fresh.setdefault(answer.question, []).append(answer)
    cache = ReadingCache(opinions=Opinions())  # a comparison of versions sends nothing
    for asked, unseen in fresh.items():
        for start in range(0, len(unseen), CHUNK):
            read = chunk = unseen[start : start + CHUNK]
            if version and version.encoder != encoder:
                analyst = Analyst.cached(asked, version.encoder, cache)
                read = analyst.analyse([Answer(answer.text) for answer in chunk])
            for answer, estimates in zip(chunk, estimate(read, version), strict=True):
                known[answer.key] = sum(part.score for part in estimates)
    return np.array([known[answer.key] for answer in answers])


def _curve(marked: MarkedAnswers, new: Learned) -> list[tuple[int, float]]:
    """QWK on held-out marks, had there been fewer of them. Fine-tuning is not repeated."""
    question, total = marked.answers[0].question, len(marked.marks)
    counts = [] if marked.needs_training else [n for n in CURVE_COUNTS if n < 0.8 * total]
    points = []
    for count in [*counts, total]:
        version = new if count == total else marked.first(count).learn()
        kappa = metrics.qwk(version.held_out_scores(question), _totals(version, question))
        if not math.isnan(kappa):
            points.append((count, kappa))
    return points


def _totals(version: Learned, question: Question) -> Floats:
    return version.marks @ [scale.max_score for scale in question.scales]


def _error(ours: Floats, theirs: Floats) -> float:
    return float(np.sqrt(np.mean((ours - theirs) ** 2)))

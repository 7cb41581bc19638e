"""Derives matching's weights and the limit of relevance from the openly licensed training files."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import scipy.optimize
from rich.console import Console
from rich.progress import track

from benchmarks.data import by_question, load
from scoring.encoders.encoder import load_encoder
from scoring.encoders.pretrained import encoder_name
from scoring.question import Question
from scoring.reading.matching import Matcher
from scoring.vectors import Floats

OPEN_SETS = ("scientsbank", "beetle", "saf_en", "saf_de")
CREDITED_BELOW_CUT = 0.005
STRAYS = 5  # answers to other questions, tried on each question


def run(data: Path) -> dict[str, object]:
    generator = random.Random(0)
    sets = {name: load(data, name, "train") for name in OPEN_SETS}
    tables, strays = [], []
    for name, marks in sets.items():
        parts = []
        others = [mark.text for other in sets if other != name for mark in sets[other]]
        for question, marked in track(
            by_question(marks).items(), name, console=Console(stderr=True)
        ):
            measures = _measures(question, [mark.text for mark in marked])
            parts.append(np.column_stack([measures, [mark.shares[0] for mark in marked]]))
            strays += _measures(question, generator.sample(others, STRAYS))[:, -1].tolist()
        tables.append(np.concatenate(parts))

    # Each set weighs the same and is centred, since its teachers' leniency is no signal's doing.
    centred = np.concatenate([(table - table.mean(axis=0)) / len(table) ** 0.5 for table in tables])
    # No sign of likeness may count against an answer.
    weights = scipy.optimize.nnls(centred[:, :-2], centred[:, -1])[0]
    # Least squares pulls every answer towards the mean. Stretch it to the teachers' spread.
    weights *= np.linalg.norm(centred[:, -1]) / np.linalg.norm(centred[:, :-2] @ weights)
    intercept = np.mean([(table[:, -1] - table[:, :-2] @ weights).mean() for table in tables])
    errors = [np.clip(table[:, :-2] @ weights + intercept, 0, 1) - table[:, -1] for table in tables]
    relevance, human = np.concatenate(tables)[:, -2:].T
    cut = np.quantile(relevance[human > 0], CREDITED_BELOW_CUT)
    figures = {
        **dict(zip(("RECALL_WEIGHT", "SPELLING_WEIGHT"), weights, strict=True)),
        "INTERCEPT": intercept,
        "ERROR": np.sqrt(np.mean([np.mean(error**2) for error in errors])),
        "OFF_TOPIC_COSINE": cut,
        "strays_caught": np.mean(np.array(strays) < cut),
    }
    return {name: round(float(value), 2) for name, value in figures.items()}


def _measures(question: Question, texts: Sequence[str]) -> Floats:
    """For each text, its recall and spellings of the nearest reference, and its relevance."""
    encoder = load_encoder(encoder_name(question.base_language))
    prompt, *references = encoder.encode([question.prompt, *question.references])
    matchers = [Matcher(reference, prompt) for reference in references]
    topics = np.stack([encoded.vector for encoded in (prompt, *references)])
    return np.array(
        [
            (
                *max(
                    (matcher.target.recall(answer), matcher.spelt(answer)) for matcher in matchers
                ),
                (topics @ answer.vector).max(),
            )
            for answer in encoder.encode(texts)
        ]
    )

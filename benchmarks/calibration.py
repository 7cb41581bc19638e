"""Derives the numbers in `scoring.calibration` from the openly licensed training files."""

import random
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.progress import track

from benchmarks.data import by_question, load
from scoring.encoder import load_encoder
from scoring.pretrained import encoder_name
from scoring.rubric import RubricReader

OPEN_SETS = ("scientsbank", "beetle", "saf_en", "saf_de")
CREDITED_BELOW_CUT = 0.005
STRAYS = 5  # answers to other questions, tried on each question


def run(data: Path) -> dict[str, object]:
    generator = random.Random(0)
    sets = {name: load(data, name, "train") for name in OPEN_SETS}
    tables, strays = [], []
    for name, marks in sets.items():
        rows = []
        others = [mark.text for other in sets if other != name for mark in sets[other]]
        questions = by_question(marks).items()
        for question, own in track(questions, name, console=Console(stderr=True)):
            encoder = load_encoder(encoder_name(question.base_language))
            reader = RubricReader(question, encoder)
            for mark, text in zip(own, encoder.encode([mark.text for mark in own]), strict=True):
                read = reader.read(text)
                rows.append((read.recall, read.bleu, read.relevance, mark.shares[0]))
            sample = encoder.encode(generator.sample(others, STRAYS))
            strays += [reader.read(text).relevance for text in sample]
        tables.append(np.array(rows))

    # Each set weighs the same and is centred, since its teachers' leniency is no signal's doing.
    centred = np.concatenate([(table - table.mean(axis=0)) / len(table) ** 0.5 for table in tables])
    weights = np.linalg.lstsq(centred[:, :2], centred[:, 3])[0]
    # Least squares pulls every answer towards the mean. Stretch it to the teachers' spread.
    weights *= np.linalg.norm(centred[:, 3]) / np.linalg.norm(centred[:, :2] @ weights)
    misses = [table[:, 3] - table[:, :2] @ weights for table in tables]
    intercept = np.mean([miss.mean() for miss in misses])
    errors = [np.clip(table[:, :2] @ weights + intercept, 0, 1) - table[:, 3] for table in tables]
    relevance, human = np.concatenate(tables)[:, 2:].T
    cut = np.quantile(relevance[human > 0], CREDITED_BELOW_CUT)
    figures = {
        "RECALL": weights[0],
        "BLEU": weights[1],
        "INTERCEPT": intercept,
        "ERROR": np.sqrt(np.mean([np.mean(error**2) for error in errors])),
        "OFF_TOPIC_COSINE": cut,
        "OFF_TOPIC_MISTAKES": np.mean(human[relevance < cut] > 0),
        "strays_caught": np.mean(np.array(strays) < cut),
    }
    return {name: round(float(value), 2) for name, value in figures.items()}

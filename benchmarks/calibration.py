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
    rows, strays = [], []
    for name, marks in sets.items():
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
    recall, overlap, relevance, human = np.array(rows).T

    signals = np.column_stack([recall, overlap, np.ones(len(human))])
    weights = np.linalg.lstsq(signals, human)[0]
    # Least squares pulls every answer towards the mean. Stretch it to the teachers' spread.
    weights *= human.std() / (signals @ weights).std()
    weights[2] += human.mean() - (signals @ weights).mean()
    cut = np.quantile(relevance[human > 0], CREDITED_BELOW_CUT)
    figures = {
        "RECALL": weights[0],
        "BLEU": weights[1],
        "INTERCEPT": weights[2],
        "ERROR": np.sqrt(np.mean((np.clip(signals @ weights, 0, 1) - human) ** 2)),
        "OFF_TOPIC_COSINE": cut,
        "OFF_TOPIC_MISTAKES": np.mean(human[relevance < cut] > 0),
        "strays_caught": np.mean(np.array(strays) < cut),
    }
    return {name: round(float(value), 2) for name, value in figures.items()}

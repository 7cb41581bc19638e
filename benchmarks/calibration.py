"""Derives the numbers in `scoring.calibration` from the openly licensed training files."""

import random
from pathlib import Path

import numpy as np
import scipy.optimize
from rich.console import Console
from rich.progress import track

from benchmarks.data import by_question, load
from scoring.encoders.pretrained import encoder_name
from scoring.grader import Answer
from scoring.reading.analyst import Analyst
from scoring.reading.cache import ReadingCache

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
        for question, question_marks in track(questions, name, console=Console(stderr=True)):
            analyst = Analyst.cached(question, encoder_name(question.base_language), ReadingCache())
            texts = [*(mark.text for mark in question_marks), *generator.sample(others, STRAYS)]
            read = [
                analysis.reading for analysis in analyst.analyse([Answer(text) for text in texts])
            ]
            for mark, reading in zip(question_marks, read, strict=False):
                rows.append((*vars(reading.signals).values(), reading.relevance, mark.shares[0]))
            strays += [reading.relevance for reading in read[len(question_marks) :]]
        tables.append(np.array(rows))

    # Each set weighs the same and is centred, since its teachers' leniency is no signal's doing.
    centred = np.concatenate([(table - table.mean(axis=0)) / len(table) ** 0.5 for table in tables])
    # No sign of likeness may count against an answer.
    weights = scipy.optimize.nnls(centred[:, :-2], centred[:, -1])[0]
    # Least squares pulls every answer towards the mean. Stretch it to the teachers' spread.
    weights *= np.linalg.norm(centred[:, -1]) / np.linalg.norm(centred[:, :-2] @ weights)
    misses = [table[:, -1] - table[:, :-2] @ weights for table in tables]
    intercept = np.mean([miss.mean() for miss in misses])
    errors = [np.clip(table[:, :-2] @ weights + intercept, 0, 1) - table[:, -1] for table in tables]
    relevance, human = np.concatenate(tables)[:, -2:].T
    cut = np.quantile(relevance[human > 0], CREDITED_BELOW_CUT)
    figures = {
        **dict(zip(vars(read[0].signals), weights, strict=True)),
        "INTERCEPT": intercept,
        "ERROR": np.sqrt(np.mean([np.mean(error**2) for error in errors])),
        "OFF_TOPIC_COSINE": cut,
        "OFF_TOPIC_MISTAKES": np.mean(human[relevance < cut] > 0),
        "strays_caught": np.mean(np.array(strays) < cut),
    }
    return {name: round(float(value), 2) for name, value in figures.items()}

"""What marked answers show to be usual for a question. It is stored with the grader version."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from scoring.guards import essay_order, essay_topic
from scoring.reading.analysis import Analysis
from scoring.vectors import Floats

Norms = dict[str, Floats]

MIN_ANSWERS = 2  # credited ones that must make a negation before it is usual


def learn(answers: Sequence[Analysis], marks: Floats) -> Norms:
    if answers[0].question.kind == "essay":
        return essay_order.fit(answers) | essay_topic.fit(answers)
    credited = (answer for answer, mark in zip(answers, marks, strict=True) if mark.any())
    counts = Counter(key for one in credited for key in {n.key for n in one.reading.negations})
    usual = sorted(key for key, count in counts.items() if count >= MIN_ANSWERS)
    return {"negations": np.array(usual, dtype=float)}

"""What marked essays show to be usual for a question. It is stored with the grader version."""

from collections.abc import Sequence

from scoring.guards import essay_order, essay_topic
from scoring.reading.analysis import Analysis
from scoring.vectors import Floats

Norms = dict[str, Floats]


def learn(answers: Sequence[Analysis]) -> Norms:
    is_essay = answers[0].question.kind == "essay"
    return essay_order.fit(answers) | essay_topic.fit(answers) if is_essay else {}

"""What marked essays show to be usual for a question. It is stored with the grader version."""

from collections.abc import Sequence

from scoring.guards import essay_order, essay_topic
from scoring.reading.analysis import Analysis
from scoring.vectors import Floats

Norms = dict[str, Floats]


def learn(answers: Sequence[Analysis]) -> Norms:
    """A pool may hold short questions too, and their answers teach nothing here."""
    essays = [answer for answer in answers if answer.question.kind == "essay"]
    return essay_order.fit(essays) | essay_topic.fit(essays) if essays else {}

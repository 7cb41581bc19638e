"""What marked essays show to be usual for a question. It is stored with the grader version."""

from collections.abc import Sequence

from scoring.guards import essay_hand, essay_order, essay_topic
from scoring.reading.analysis import Analysis
from scoring.vectors import Floats

Norms = dict[str, Floats]


def learn(answers: Sequence[Analysis]) -> Norms:
    """A pool may hold short questions too, and their answers teach nothing here."""
    essays = [answer for answer in answers if answer.question.kind == "essay"]
    if not essays:
        return {}
    by_topic = essay_topic.fit(essays)
    return essay_order.fit(essays) | by_topic | essay_hand.fit(essays, by_topic)

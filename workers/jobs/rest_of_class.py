"""The unmarked answers by which a refit corrects for how its marks were chosen."""

import math
from collections.abc import Sequence

from assessment import earlier_grades, overview
from assessment.models import Question
from scoring.learning import Unmarked

MOST = 300


def sample(pool: Sequence[Question]) -> list[Unmarked]:
    """Evenly spread over those that the judge has read already, so that it has no more to do."""
    found = []
    for question in pool:
        unmarked = overview.unmarked(question)
        graded = unmarked.filter(grades__rubric__in=question.rubrics_graded_alike()).exclude(
            pk__in=earlier_grades.of_earlier_judge(unmarked)
        )
        ids = sorted(set(graded.values_list("pk", flat=True)))
        spread = ids[:: max(math.ceil(len(ids) * len(pool) / MOST), 1)]
        texts = unmarked.filter(pk__in=spread).order_by("pk").values_list("answer__text", flat=True)
        found += [Unmarked(question.rubric.definition, text) for text in texts]
    return found

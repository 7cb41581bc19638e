"""A model-written answer to the membrane question with every verdict, and a rubric with groups."""

from scoring.grader import Adjustment, Cause, Evidence, Result
from scoring.text import Span
from tests.samples import OSMOSIS

JUDGED_PARTS = [OSMOSIS, "Pumping <b>costs</b> the cell nothing.", "Maybe bubbles?"]
JUDGED_TEXT = " ".join(JUDGED_PARTS)
_SHOWN, _CONTRADICTED, _NAMED = (
    Span(JUDGED_TEXT.index(part), JUDGED_TEXT.index(part) + len(part)) for part in JUDGED_PARTS
)
JUDGED = Result(
    score=2,
    raw_score=1.75,
    confidence=0.8,
    ideas=(
        Evidence(0.9, span=_SHOWN, points=1),
        Evidence(0.1, contradicted=_CONTRADICTED),
        Evidence(0.2, named=_NAMED),
    ),
    misconceptions=(Evidence(0.0, contradicted=_SHOWN),),
    adjustments=(Adjustment(Cause.MARKS, 0.75), Adjustment(Cause.ROUNDING, 0.25)),
)

GROUPED = {
    "groups": [{"name": "benefit", "count": 1}],
    "ideas": [
        {"text": "The wind costs nothing.", "points": 1, "group": "benefit"},
        {"text": "It gives off no carbon dioxide.", "points": 1.5, "group": "benefit"},
        {"text": "Yes, it is a good choice.", "points": 1, "required": True},
        {"text": "It makes no power on calm days.", "points": 1},
    ],
}

import numpy as np
import pytest

from scoring.agreement.marking_order import Turn, most_typical, turn_after
from scoring.grader import Result
from scoring.methods.cutoffs import Cutoffs
from scoring.methods.learned import CLASS_QUANTILES
from scoring.scale import Scale
from tests.samples import membrane


def test_typical_answers_come_first_and_then_one_in_five_is_random():
    turns = [turn_after(count) for count in range(60)]
    assert turns[:10] == [Turn.TYPICAL] * 10
    assert (turns.count(Turn.RANDOM), turns.count(Turn.DOUBTFUL)) == (10, 40)


def test_most_typical_answer_is_of_the_largest_kind_that_has_no_mark():
    odd, common, rarer = bytes([9, 0, 0]), bytes([0, 9, 0]), bytes([0, 0, 9])
    waiting = dict(enumerate([odd, rarer, rarer, common, common, common, b""]))
    assert waiting[most_typical(waiting, [])] == common
    assert waiting[most_typical(waiting, [common, b""])] == rarer
    assert most_typical({1: b""}, []) is None


def test_risk_grows_with_the_expected_error_and_near_a_cutoff():
    def risk(chances, margin):
        return Result(3, 3, chances[3], probabilities=(chances,), margin=margin).risk(membrane())

    close, wild = (0, 0, 0.3, 0.7), (0.3, 0, 0, 0.7)
    assert risk(close, 0.2) < min(risk(wild, 0.2), risk(close, 0.01))


def test_cutoffs_follow_the_class_and_not_the_marks_that_were_chosen():
    """A tenth of the class is right, but the queue has picked as many right ones as wrong."""
    rng = np.random.default_rng(0)
    truth = (rng.random(20_000) < 0.1) * 1.0
    predictions = 0.2 + 0.4 * truth + rng.normal(0, 0.2, len(truth))
    chosen = np.argsort(-predictions + rng.normal(0, 0.15, len(truth)))[:2000]
    chosen = np.concatenate([chosen, np.arange(400)])

    def share_right(in_class):
        cutoffs = Cutoffs.fitted(Scale(1, 1), predictions[chosen], truth[chosen], in_class)
        return np.mean(predictions > cutoffs.cuts[0])

    corrected = share_right(np.quantile(predictions, CLASS_QUANTILES))
    assert corrected == pytest.approx(0.1, abs=0.015)
    assert abs(share_right(None) - 0.1) > abs(corrected - 0.1)

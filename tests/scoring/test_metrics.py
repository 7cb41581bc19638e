import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, cohen_kappa_score, confusion_matrix

from scoring import metrics
from scoring.scale import Scale

LEVELS = [0, 1, 2, 3]


@given(st.lists(st.tuples(st.sampled_from(LEVELS), st.sampled_from(LEVELS)), min_size=3))
def test_measures_agree_with_scikit_learn(pairs):
    ours, theirs = zip(*pairs, strict=True)
    assume(len(set(ours)) > 1 and len(set(theirs)) > 1)
    found = metrics.agreement(ours, theirs, 1)
    kappa = cohen_kappa_score(ours, theirs, labels=LEVELS, weights="quadratic")
    assert found["qwk"].value == pytest.approx(kappa, abs=1e-9)
    assert found["exact"].value == pytest.approx(accuracy_score(theirs, ours))
    assert found["pearson"].value == pytest.approx(np.corrcoef(ours, theirs)[0, 1], abs=1e-9)
    counts = metrics.confusion(ours, theirs, Scale(3, 1))[1]
    assert counts == confusion_matrix(theirs, ours, labels=LEVELS).tolist()


def test_lenient_grader_has_a_positive_difference():
    found = metrics.agreement([1, 3], [0, 2], 1)
    assert (found["difference"].value, found["adjacent"].value) == (1, 1)


def test_intervals_narrow_with_more_marks():
    few, many = (metrics.agreement([0, 1, 2, 2] * n, [0, 1, 2, 1] * n, 1)["qwk"] for n in (5, 100))
    assert few.low < many.low < many.value < many.high < few.high


def test_scores_that_are_all_alike_prove_little():
    found = metrics.agreement([2] * 10, [2] * 10, 1)
    assert found["qwk"] == metrics.Figure(None)
    assert found["exact"].low == pytest.approx(0.72, abs=0.01)

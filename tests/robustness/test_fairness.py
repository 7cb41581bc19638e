import numpy as np
import pytest

from robustness import fairness
from scoring.metrics import Figure

MARKS = np.array([0, 1, 2, 3] * 10, float)
FIRST_HALF = np.arange(40) < 20


def test_share_held_has_an_interval_even_when_none_is_held():
    assert fairness.share_held([True, False, False, False]).value == 0.25
    assert fairness.share_held([False] * 10).high == pytest.approx(0.278, abs=0.001)
    assert fairness.share_held([]) == Figure(None)


def test_bias_is_the_mean_excess_with_students_interval():
    found = fairness.bias([2, 4, 6], [1, 2, 3])
    assert (found.value, found.low, found.high) == pytest.approx((2, -0.484, 4.484), abs=0.001)


def test_leniency_to_all_is_a_mean_difference_but_favours_no_group():
    lenient = (MARKS + 0.5, MARKS, FIRST_HALF)
    expected = 0.5 / MARKS.std(ddof=1)
    assert fairness.standardised_mean_difference(*lenient).value == pytest.approx(expected)
    assert fairness.difference_of_standardised_means(*lenient).value == pytest.approx(0)


def test_harshness_to_one_group_shows_in_both_measures():
    harsh = (MARKS - FIRST_HALF, MARKS)
    assert fairness.standardised_mean_difference(*harsh, FIRST_HALF).high < -0.8
    assert fairness.standardised_mean_difference(*harsh, ~FIRST_HALF).value == 0
    assert fairness.difference_of_standardised_means(*harsh, FIRST_HALF).high < -0.3


def test_marks_that_are_all_alike_give_no_standardised_measure():
    alike = (MARKS, np.ones(40), FIRST_HALF)
    assert fairness.standardised_mean_difference(*alike) == Figure(None)
    assert fairness.difference_of_standardised_means(*alike) == Figure(None)


@pytest.mark.parametrize("size", [15, 70])
def test_interval_of_a_fair_grader_covers_zero_nineteen_times_in_twenty(size):
    dice, covered = np.random.default_rng(0), []
    for _ in range(300):
        ability = dice.normal(size=100)
        scores, marks = ability + dice.normal(scale=0.5, size=(2, 100))
        found = fairness.difference_of_standardised_means(scores, marks, np.arange(100) < size)
        covered.append(found.low < 0 < found.high)
    assert 0.92 < np.mean(covered) < 0.985


@pytest.mark.parametrize(
    ("sizes", "shown"),
    [
        ({"a": 12, "b": 10}, ["a", "b"]),
        ({"a": 12, "b": 6, "c": 5}, ["a"]),
        ({"a": 12, "b": 11, "c": 2}, ["a"]),  # or the whole less a and b would be c
        ({"a": 25, "b": 1}, []),
        ({"a": 12, "": 30}, ["a"]),
    ],
)
def test_no_small_group_is_shown_or_can_be_worked_out(sizes, shown):
    assert fairness.reportable([name for name in sizes for _ in range(sizes[name])]) == shown


def test_thirds_keep_equal_values_together():
    assert fairness.thirds([9, 1, 5, 2, 8, 4]) == [2, 0, 1, 0, 2, 1]
    assert fairness.thirds([0, 0, 0, 0, 1, 1]) == [1, 1, 1, 1, 2, 2]

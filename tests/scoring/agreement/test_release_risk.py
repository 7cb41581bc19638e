import numpy as np
import pytest

from scoring.agreement.release_risk import CERTAINTY, MIN_OWN_CHECKS, Bound, Checks
from scoring.grader import Result
from scoring.scale import Scale
from tests.samples import membrane


@pytest.mark.parametrize("limit", [0.05, 0.2])
def test_grader_at_the_limit_is_rarely_vouched_for_however_long_the_teacher_checks(limit):
    """Exactly, by following the chance of each count of far-off grades through 400 checks."""
    needed = [far + Checks(far, far).more_to_show(limit) for far in range(100)]
    still_checking, vouched = np.eye(100)[0], 0.0
    for count in range(1, 401):
        still_checking = (1 - limit) * still_checking + limit * np.append(0, still_checking[:-1])
        stops = np.array(needed) <= count
        vouched += still_checking[stops].sum()
        still_checking[stops] = 0
    assert 0.02 < vouched <= 1 - CERTAINTY


def test_bound_falls_with_each_good_check_and_says_how_many_more_it_takes():
    more = Checks().more_to_show(0.05)
    assert 30 < more < 60
    assert Checks(more - 1).highest_rate > 0.05 >= Checks(more).highest_rate
    assert Checks(more, 1).highest_rate > 0.05
    assert (Checks().highest_rate, Checks(3, 3).highest_rate) == (1, 1)


def test_earlier_questions_count_only_beside_checks_of_its_own_that_agree():
    earlier = Checks(200)
    assert Bound(0.05, Checks(), earlier).more_checks == MIN_OWN_CHECKS
    helped = Bound(0.05, Checks(MIN_OWN_CHECKS), earlier)
    assert (helped.holds, helped.rests_on_earlier) == (True, True)
    spoiled = Bound(0.05, Checks(10, 1), earlier)
    assert (spoiled.holds, spoiled.is_contradicted, spoiled.more_checks) == (False, True, 10)
    alone = Bound(0.05, Checks(60), Checks(200, 50))
    assert (alone.holds, alone.rests_on_earlier) == (True, False)


@pytest.mark.parametrize(
    ("scale", "close", "far"),
    [(Scale(1, 1), 0, 1), (Scale(3, 1), 1, 2), (Scale(1, 0.1), 0.1, 0.2), (Scale(100, 1), 10, 11)],
)
def test_far_off_fits_the_scale(scale, close, far):
    assert (scale.is_far_off(0, close), scale.is_far_off(0, far)) == (False, True)


def test_far_off_chance_leaves_out_the_neighbouring_scores():
    result = Result(3, 3, 0.7, probabilities=((0.02, 0.08, 0.2, 0.7),))
    assert result.far_off_chance(membrane()) == pytest.approx(0.1)

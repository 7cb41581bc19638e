import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.grader import Cause, Evidence
from scoring.question import Question
from scoring.reading import points

QUESTION = Question(
    id="q",
    prompt="Is it a good plan? Give one reason for it and one against.",
    max_score=3,
    ideas=[
        {"text": "Yes", "points": 1, "required": True},
        {"text": "It is cheap", "points": 0.5, "group": "for"},
        {"text": "It is quick", "points": 1, "group": "for"},
        {"text": "It is risky", "points": 1.5},
    ],
    groups=[{"name": "for"}],
)


@pytest.mark.parametrize(
    ("shown", "earned"),
    [
        ([True, True, True, False], [1, 0, 1, 0]),
        ([False, True, True, True], [0, 0, 0, 0]),
        ([True, False, True, True], [1, 0, 0.5, 1.5]),
    ],
)
def test_groups_required_ideas_and_the_top_score_limit_the_points(shown, earned):
    assert points.award(QUESTION, shown) == earned


@given(st.lists(st.floats(0, 1), min_size=4, max_size=4))
def test_outcomes_are_a_distribution_on_the_scale(chances):
    outcomes = points.outcomes(QUESTION, chances)
    assert sum(outcomes.values()) == pytest.approx(1)
    assert all(0 <= total <= 3 for total in outcomes)


@given(st.lists(st.booleans(), min_size=4, max_size=4), st.integers(0, 3), st.sampled_from(Cause))
def test_points_and_adjustments_add_up_to_the_score(shown, score, cause):
    ideas = [Evidence(1, points=earned) for earned in points.award(QUESTION, shown)]
    lines = [*ideas, *points.adjustments(QUESTION, ideas, score, cause)]
    assert sum(line.points for line in lines) == pytest.approx(score)

import pytest
from pydantic import ValidationError

from scoring.breakdown import Findings, breakdown
from scoring.grader import Evidence
from scoring.question import explain
from scoring.reading.points import award
from scoring.text import Span
from tests.judged import GROUPED, JUDGED
from tests.samples import membrane

IDEAS, GROUPS = GROUPED["ideas"], GROUPED["groups"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"groups": [{"name": "gain"}]}, "idea 1 is in the group benefit, but the groups are gain"),
        ({"groups": GROUPS * 2}, "two groups have the name benefit"),
        ({"groups": [*GROUPS, {"name": "cost"}]}, "no idea is in the group cost"),
        ({"max_score": 4}, "earn at most 3.5, less than the top score 4"),
        ({"ideas": [idea | {"required": True} for idea in IDEAS]}, "but 2 are required"),
        ({"ideas": [idea | {"id": "a"} for idea in IDEAS]}, "ideas: two ideas have the id a"),
        ({"tolerance": -1}, "tolerance: should be greater than or equal to 0"),
    ],
)
def test_rubric_that_cannot_work_is_refused_with_its_reason(changes, message):
    with pytest.raises(ValidationError) as refusal:
        membrane(**GROUPED | changes)
    assert message in explain(refusal.value)


def test_ideas_with_the_same_text_get_different_ids():
    assert len({idea.id for idea in membrane(ideas=[IDEAS[3]] * 3).ideas}) == 3


@pytest.mark.parametrize(
    ("shown", "limits"),
    [
        ([1, 0, 0, 0], ["A required idea is missing.", "", "", ""]),
        ([1, 1, 1, 1], ["At most 1 of this kind can count.", "", "", "The top score is reached."]),
    ],
)
def test_idea_that_earns_less_than_it_is_worth_says_why(shown, limits):
    question = membrane(**GROUPED)
    earned = award(question, shown)
    found = tuple(
        Evidence(is_shown, Span(0, 1) if is_shown else None, points=points)
        for is_shown, points in zip(shown, earned, strict=True)
    )
    lines = breakdown(question, Findings(found, score=sum(earned)))
    assert [line.limit for line in lines.ideas] == limits


def test_lines_that_do_not_add_up_show_no_total():
    lines = breakdown(membrane(), Findings(JUDGED.ideas, score=3))
    assert (lines.total, lines.ideas[0].points, lines.ideas[0].verdict) == (None, None, "shown")

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from scoring.breakdown import Findings, breakdown
from scoring.default import DefaultGrader
from scoring.grader import Adjustment, Answer, Cause, Evidence, Mark
from scoring.learning import learn
from scoring.question import explain
from scoring.reading import points
from scoring.text import Span
from tests.samples import FIELDS, PUMPS, SALT, VESICLES, membrane

(WRONG,) = FIELDS["misconceptions"]
TWO = [WRONG | {"deduction": 1.5}, {"text": "Pumps need no energy.", "deduction": 1}]
MISTAKEN = f"{PUMPS} {VESICLES} {SALT}"


def worth(*each, **changes):
    ideas = [{"text": f"Idea {n}", "points": value} for n, value in enumerate(each)]
    return membrane(ideas=ideas, **changes)


def test_misconception_costs_its_deduction_on_a_line_of_its_own():
    costly = membrane(misconceptions=[WRONG | {"deduction": 1}])
    free, charged = (DefaultGrader(q).grade([Answer(MISTAKEN)])[0] for q in (membrane(), costly))
    assert (free.score, free.adjustments) == (2, ())
    assert (charged.score, charged.adjustments) == (1, (Adjustment(Cause.MISCONCEPTION, -1),))
    (line,) = breakdown(costly, Findings.of(charged)).adjustments
    assert line.explanation == "Taken off for misconception 1"
    assert line.span.of(MISTAKEN) in SALT
    assert DefaultGrader(costly).grade([Answer(f"{PUMPS} {VESICLES}")])[0].score == 2


def test_marks_that_have_the_deduction_do_not_take_it_off_twice():
    costly = membrane(misconceptions=[WRONG | {"deduction": 1}])
    marks = [Mark(costly, MISTAKEN, 1), Mark(costly, f"{PUMPS} {VESICLES}", 2)] * 10
    assert DefaultGrader(costly, learn(marks)).grade([Answer(MISTAKEN)])[0].score == 1


@given(st.lists(st.booleans(), min_size=5, max_size=5), st.integers(0, 3))
def test_deductions_stop_at_zero_and_the_lines_add_up(ticks, score):
    question = membrane(misconceptions=TWO)
    ideas = [Evidence(1, points=earned) for earned in points.award(question, ticks[:3])]
    wrong = [Evidence(1, Span(0, 1) if is_shown else None) for is_shown in ticks[3:]]
    lines = points.adjustments(question, ideas, score, Cause.MARKS, wrong)
    assert sum(line.points for line in (*ideas, *lines)) == pytest.approx(score)
    expected = max(sum(ticks[:3]) - 1.5 * ticks[3] - ticks[4], 0)
    assert points.total(question, ticks[:3], ticks[3:]) == expected


def test_doubt_about_a_misconception_is_doubt_about_the_score():
    outcomes = points.outcomes(membrane(misconceptions=TWO), [1, 1, 1], [0, 0.4])
    assert outcomes == pytest.approx({3: 0.6, 2: 0.4})


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"ideas": []}, "misconception 1 has a deduction, but no idea earns points"),
        ({"max_score": 1}, "misconception 1 takes off more than the top score"),
        ({"misconceptions": [WRONG | {"deduction": -1}]}, "deduction: should be greater"),
        ({"references": ["Yes"] * 101}, "references: should have at most 100 items"),
    ],
)
def test_faulty_rubric_is_refused_with_its_reason(changes, message):
    with pytest.raises(ValidationError) as refusal:
        membrane(**{"misconceptions": TWO} | changes)
    assert message in explain(refusal.value)


@pytest.mark.parametrize(
    ("each", "top", "full"),
    [
        ([0.33] * 3, 1, 1),
        ([0.66] * 3, 2, 2),
        ([33] * 3, 100, 100),
        ([0.14] * 7, 1, 1),
        ([0.3] * 3, 1, 0.9),
        ([1] * 99, 100, 99),  # a whole idea is missing
    ],
)
def test_all_ideas_reach_a_top_score_that_they_miss_only_by_rounding(each, top, full):
    question, shown = worth(*each, max_score=top, step=top / 100), [True] * len(each)
    assert points.score_of(question, shown) == full
    assert points.total(question, [False, *shown[1:]]) == pytest.approx(sum(each[1:]))

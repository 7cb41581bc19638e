"""Checks by idea teach the grader on answers that have no mark yet, and a release allows for it."""

import pytest
from pytest_django.asserts import assertContains

from assessment import idea_checks, releases, trust_gate
from review.release_plan import ReleasePlan
from scoring import checking
from scoring.agreement.release_risk import Checks
from scoring.errors import InputError
from scoring.grader import Evidence, Result
from scoring.text import Span
from tests import factories
from tests.assessment.test_admin import url
from tests.review.test_release_by_risk import bound, graded, regrade
from tests.samples import membrane

pytestmark = pytest.mark.django_db

FIRST, SECOND, THIRD = checking.statements(membrane())


def sure_of(*found):
    ideas = tuple(Evidence(0.99, Span(0, 2)) if one else Evidence(0.01, None) for one in found)
    return Result(sum(found), sum(found), 0.9, (), ideas, (Evidence(0, None),))


def check(marker, statement, verdicts):
    idea_checks.confirm(
        assignment=next(iter(verdicts)).assignment,
        marker=marker,
        statement=statement,
        verdicts={answer.pk: shown for answer, shown in verdicts.items()},
    )


def test_grade_is_doubtful_for_as_long_as_it_rests_on_a_flipped_verdict(
    client, assignment, teacher
):
    confirmed, flipped = graded(assignment, sure_of(True, True, True), 2)
    check(teacher, FIRST, {confirmed: True, flipped: False})

    def doubtful():
        plan = ReleasePlan(assignment, releases.candidates(assignment))
        return [grade.submission_id for grade in plan.doubtful.grades]

    assert doubtful() == [flipped.pk]
    client.force_login(teacher)
    assertContains(client.get(url("assignment_grades", assignment.pk)), "has flipped one of", 1)
    regrade([flipped], sure_of(False, True, True))
    assert doubtful() == []


def test_grade_that_learned_its_own_checks_is_no_evidence_for_the_next_question(
    assignment, teacher
):
    earlier = factories.assignment(assignment.question.course, "Earlier")
    (answer,) = graded(earlier, sure_of(True, True, True))
    for statement in (FIRST, SECOND):
        check(teacher, statement, {answer: False})
    regrade([answer], sure_of(False, False, True))
    check(teacher, THIRD, {answer: True})
    assert bound(assignment).earlier == Checks(1, far_off=1)


def test_blind_sample_takes_no_answer_that_was_checked_by_idea(assignment, question, teacher):
    checked, *others = graded(assignment, sure_of(True, True, True), 20)
    check(teacher, FIRST, {checked: True})
    assert set(trust_gate.population(question)) == set(others)
    with pytest.raises(InputError, match=r"not 19\. Those that were checked by idea"):
        trust_gate.begin(question=question, by=teacher)

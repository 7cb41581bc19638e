from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains

from assessment import earlier_grades, grade_history, questions, releases, trust_gate, upgrades
from assessment.models import (
    Assignment,
    BlindSample,
    Grade,
    Job,
    Question,
    ReleasedGrade,
    RubricVersion,
    Submission,
)
from feedback import versions
from feedback.models import PolicyVersion
from review import auto_release
from scoring.encoders import pretrained
from scoring.grader import Result
from tests import factories
from tests.api import calling
from tests.assessment.test_admin import url
from tests.factories import mark, submission, work
from tests.samples import OSMOSIS, PUMPS, VESICLES, membrane

pytestmark = pytest.mark.django_db


@pytest.fixture
def change_judge(monkeypatch):
    def change():
        Job.objects.all().delete()
        monkeypatch.setattr(pretrained, "judge_revision", lambda: "next")

    return change


def graded(assignment, text=OSMOSIS, by=None):
    """With a sure 3, which is more than the judge gives."""
    answer = submission(assignment, text, by)
    grade_history.record_grades(question=assignment.question, results={answer: Result(3, 3, 0.99)})
    return answer


def upgrade():
    for _ in ("refit", "regrade"):
        upgrades.advance()
        work()


def revisions(answer):
    return [grade.judge_revision for grade in answer.grades.filter(is_mark=False)]


def age(question, days):
    then = timezone.now() - timedelta(days=days)
    Submission.objects.filter(assignment__question=question).update(created_at=then)
    Grade.objects.filter(rubric__question=question).update(created_at=then)
    RubricVersion.objects.filter(question=question).update(created_at=then)


def test_upgrade_refits_and_regrades_only_what_is_open(assignment, question, teacher, change_judge):
    old = pretrained.judge_revision()
    Assignment.objects.update(counts=Assignment.Counts.BEST)
    assignment.refresh_from_db()
    marked = mark(submission(assignment, VESICLES), 1).submission
    work()
    released = graded(assignment)
    other_attempt = graded(assignment, PUMPS, released.member)
    releases.release(assignment=assignment, by=teacher)
    unreleased = graded(assignment, PUMPS)
    change_judge()
    upgrade()

    question.refresh_from_db()
    newest = question.rubric.graders.latest("pk")
    assert (newest.judge_revision, newest.mark_count) == ("next", 1)
    assert question.grader in (newest, None)
    assert [revisions(answer) for answer in (marked, released, other_attempt)] == [[old]] * 3
    assert revisions(unreleased) == ["next", old]
    assert [ready.submission_id for ready in releases.ready(assignment)] == [unreleased.pk]
    upgrades.advance()
    assert not Job.objects.filter(kind__in=["grade", "refit"], status="queued").exists()

    changed = membrane(prompt="Name three ways across the cell membrane.")
    questions.edit_question(question=question, title="Q", definition=changed, based_on=1)
    work()
    assert revisions(released)[0] == "next"


def test_ideas_are_drawn_again_and_a_released_grade_still_stands(teacher, change_judge):
    assignment = factories.assignment(ideas=[])
    whole = [list(assignment.question.rubric.definition.references)]
    assignment.question.rubrics.update(clauses=whole)
    released = graded(assignment)
    releases.release(assignment=assignment, by=teacher)
    change_judge()
    just_in = graded(assignment, PUMPS)  # by the new judge, before the chore's first round
    upgrade()
    assert assignment.question.rubrics.count() == 2
    assert (released.grades.count(), just_in.grades.first().rubric.number) == (1, 2)
    (standing,) = releases.standings(Assignment.objects.get(pk=assignment.pk), [released.member_id])
    assert (standing.grade, standing.releasable) == (released.grades.get(), False)


def test_same_score_from_the_new_judge_is_a_new_grade(assignment, change_judge):
    answer = graded(assignment)
    change_judge()
    grade_history.record_grades(question=assignment.question, results={answer: Result(3, 3, 0.99)})
    assert revisions(answer)[0] == "next"


def test_questions_move_in_order_of_last_use_and_a_dormant_one_waits(change_judge, monkeypatch):
    monkeypatch.setattr(upgrades, "AT_ONCE", 1)
    dormant, last_week, today = (factories.assignment() for _ in range(3))
    for assignment, days in ((dormant, 60), (last_week, 7), (today, 0)):
        graded(assignment)
        age(assignment.question, days)
    change_judge()

    def moved():
        upgrades.advance()
        return {found.assignments.get() for found in Question.objects.filter(judge_revision="next")}

    assert moved() == moved() == {today}
    work()
    upgrade()
    assert moved() == {today, last_week}
    work()
    submission(dormant)
    assert dormant in moved()


def test_finished_course_gets_no_new_grade_when_a_mark_wakes_a_question(assignment, change_judge):
    left, appealed = graded(assignment), graded(assignment, PUMPS)
    age(assignment.question, earlier_grades.FINISHED_AFTER.days + 1)
    change_judge()
    mark(appealed, 0)
    upgrade()
    assert Question.objects.get().judge_revision == "next"
    assert len(revisions(left)) == 1


def test_earlier_judges_grade_is_never_released_automatically(assignment, question, change_judge):
    graded(assignment)
    age(question, earlier_grades.FINISHED_AFTER.days + 1)
    change_judge()
    new = graded(assignment, PUMPS)
    age(question, earlier_grades.FINISHED_AFTER.days + 1)
    question.samples.create(rubric=question.rubric, state=BlindSample.State.TRUSTED)
    calling.audit(question)
    Assignment.objects.update(auto_release=True)
    auto_release.run()
    assert ReleasedGrade.objects.get().grade.submission == new
    assert list(trust_gate.population(question)) == [new]


@pytest.mark.parametrize("state", [BlindSample.State.TRUSTED, BlindSample.State.OPEN])
def test_trust_ends_and_the_teacher_is_told_why(
    client, teacher, assignment, question, change_judge, state
):
    graded(assignment)
    question.samples.create(rubric=question.rubric, state=state)
    audit = calling.audit(question)
    Assignment.objects.update(auto_release=True)
    age(question, 60)
    change_judge()
    upgrades.advance()
    assert not trust_gate.keeps_version(question)
    assert not audit.is_current
    assert not question.samples.get().is_open

    client.force_login(teacher)
    grades = url("assignment_grades", assignment.pk)
    blind = url("assignment_queue", assignment.pk) + "?mode=blind"
    for page in (grades, blind, reverse("admin:privacy_card", args=[question.pk])):
        assertContains(client.get(page), "measured the earlier judge")
    assertContains(client.get(reverse("admin:index")), "waits for a new blind sample")
    assertContains(client.get(grades), "never released automatically")
    assertContains(client.post(grades, {"action": "begin_sample"}, follow=True), "graded again")
    assert Question.objects.get().judge_revision == "next"


@pytest.mark.parametrize("earlier", [{"judge_revision": ""}, {"state_version": 1}])
def test_rule_serves_until_an_earlier_policy_is_trained_again(question, earlier):
    facts = {"answer_count": 0, "report": {}, "file": "policies/never-read"}
    question.policies.create(rubric=question.rubric, **facts)
    assert not versions.is_stale(question)
    PolicyVersion.objects.update(**earlier)
    serving = versions.serving(question.rubric)
    assert (serving.policy.name, "an upgrade" in serving.reason) == ("rule", True)
    assert versions.is_stale(question)

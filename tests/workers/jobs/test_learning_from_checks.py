"""A checked verdict teaches the grader, with the real judge, before any answer is marked."""

import json

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains

from assessment import evidence, grader_versions, idea_checks
from assessment.models import GraderVersion, IdeaCheck, MarkingStep, Question
from privacy import erasure, export
from scoring import checking
from scoring.checking import Check
from scoring.default import DefaultGrader
from scoring.grader import Answer, Mark
from scoring.learning import MarkedAnswers, learn_from_checks_alone
from scoring.reading.cache import ReadingCache
from tests.assessment.test_admin import url
from tests.checked import graded
from tests.factories import mark, submission, work
from tests.samples import OSMOSIS, PUMPS, membrane

pytestmark = pytest.mark.django_db

FIRST, SECOND, THIRD = checking.statements(membrane())
# A teacher who wants the membrane to be named gives none of these the first idea.
ALIKE = [OSMOSIS, OSMOSIS.replace("crosses", "passes"), OSMOSIS.replace("moving", "going")]
UNCHECKED = OSMOSIS.replace("crosses", "travels")


def check(assignment, marker, statement, answers, *, shown):
    verdicts = {answer.pk: shown for answer in answers}
    idea_checks.confirm(
        assignment=assignment, marker=marker, statement=statement, verdicts=verdicts
    )
    work()


def found(answer):
    return [idea.found for idea in evidence.findings_of(answer.grades.first()).ideas]


@pytest.fixture
def alike(assignment):
    answers = [submission(assignment, text) for text in ALIKE]
    work()
    return answers


def test_checks_change_the_verdict_on_an_unchecked_answer_until_they_are_undone(
    client, assignment, teacher, alike
):
    unchecked, other = submission(assignment, f"{UNCHECKED} {PUMPS}"), submission(assignment, PUMPS)
    work()
    assert found(unchecked) == [True, True, False]
    check(assignment, teacher, FIRST, alike, shown=False)
    assert found(unchecked) == found(other) == [False, True, False]
    lines = evidence.breakdown_of(unchecked.grades.first())
    assert (lines.total, lines.adjustments) == (1, ())

    version = GraderVersion.objects.get()
    client.force_login(teacher)
    assertContains(client.get(url("graderversion_change", version.pk)), "judge had 3 wrong")
    assertContains(client.get(url("question_change", assignment.question_id)), "3 checked verdicts")
    assertContains(
        client.get(reverse("admin:privacy_card", args=[assignment.question_id])), "3 checked"
    )

    idea_checks.undo(assignment=assignment, marker=teacher, step_id=MarkingStep.objects.get().pk)
    work()
    assert (Question.objects.get().grader, found(unchecked)) == (None, [True, True, False])


def test_checks_go_on_teaching_beside_marks_unless_a_mark_overrules_them(
    assignment, teacher, alike
):
    for statement in (FIRST, SECOND, THIRD):
        check(assignment, teacher, statement, alike, shown=False)
    late = submission(assignment, UNCHECKED)
    work()
    assert (found(late), late.grades.first().score) == ([False] * 3, 0)
    assert late.grades.first().grader.learned_from == "3 marks and 9 checked verdicts"
    mark(alike[0], 1, ideas=[0], replaces=alike[0].grades.first().pk)
    assert len(grader_versions.checks_of(assignment.question)) == 8


def test_erasure_takes_checks_and_the_version_that_learned_from_them(assignment, teacher, alike):
    check(assignment, teacher, FIRST, alike[:2], shown=False)
    person, version = alike[0].member.person, GraderVersion.objects.get()
    (answer,) = json.loads(export.as_json(person))["courses"][0]["answers"]
    assert [(c["about"], c["shown"]) for c in answer["checks_by_idea"]] == [("Idea 1", False)]
    assert erasure.preview(alike[2].member.person).counts["graders"] == 0
    erasure.erase_person(person=person, by=None)
    version.refresh_from_db()
    assert (bool(version.file), IdeaCheck.objects.get().answer_id) == (False, alike[1].pk)
    erasure.erase_person(person=teacher, by=None)
    assert not MarkingStep.objects.exists()


def test_no_check_credits_what_is_surely_contradicted():
    question, denial = (
        membrane(),
        "In osmosis, water moves from a concentrated solution to a more dilute one.",
    )
    (before,) = DefaultGrader(question).grade([Answer(denial)])
    learned = learn_from_checks_alone([Check(question, denial, FIRST, True)], ReadingCache())
    (after,) = DefaultGrader(question, learned).grade([Answer(denial)])
    assert before.ideas[0].verdict == after.ideas[0].verdict == "contradicted"


def test_marked_answer_is_read_without_its_own_checks():
    question = membrane()
    checks = [Check(question, OSMOSIS, FIRST, False)] * 2
    marked = MarkedAnswers.read([Mark(question, OSMOSIS, 0)], checks=checks)
    assert marked.answers[0].reading.ideas[0].found
    assert not DefaultGrader(question, marked.learn()).grade([Answer(OSMOSIS)])[0].ideas[0].found


def test_typed_mark_does_not_leave_only_the_checks_that_found_nothing(assignment, teacher):
    half, whole = (graded(assignment, text, 0.9, 0.1, 0.1) for text in ("Half", "Whole"))
    for statement, answers in ((FIRST, [half, whole]), (SECOND, [half, whole]), (THIRD, [whole])):
        verdicts = {answer.pk: statement == FIRST for answer in answers}
        idea_checks.confirm(
            assignment=assignment, marker=teacher, statement=statement, verdicts=verdicts
        )
    mark(half, 2)
    mark(whole, 3, replaces=whole.grades.first().pk)
    taught = [(c.text, c.shown) for c in grader_versions.checks_of(assignment.question)]
    assert taught == [("Half", True), ("Half", False)]

import pytest

from assessment import questions, releases
from assessment.models import Grade
from tests.factories import at_once, mark, submission, work
from tests.samples import FRENCH, OSMOSIS, PUMPS, membrane

pytestmark = pytest.mark.django_db


def test_held_and_pending_answers_are_not_released(assignment, teacher):
    graded = submission(assignment)
    submission(assignment, FRENCH)
    work()
    submission(assignment, PUMPS)
    release = releases.release(assignment=assignment, by=teacher)
    assert [entry.member for entry in release.entries.all()] == [graded.member]
    assert releases.release(assignment=assignment, by=teacher) is None


def test_released_grade_stands_until_the_next_release(assignment, student, teacher):
    answer = submission(assignment, OSMOSIS, student)
    work()
    releases.release(assignment=assignment, by=teacher)
    mark(answer, 0)
    assert releases.released_grades(assignment=assignment, member=student)[-1].score == 1
    assert releases.standings(assignment)[0].drops
    releases.release(assignment=assignment, by=teacher)
    assert releases.released_grades(assignment=assignment, member=student)[-1].score == 0


def test_only_grades_that_the_teacher_saw_are_released(assignment, teacher):
    seen = mark(submission(assignment), 2)
    mark(submission(assignment), 1)
    release = releases.release(assignment=assignment, by=teacher, grade_ids=[seen.pk])
    assert release.entries.get().grade == seen


def test_regrade_to_the_same_score_is_still_the_grade_that_was_seen(assignment, teacher):
    answer = submission(assignment)
    work()
    seen = answer.grades.get()
    Grade.objects.create(submission=answer, rubric=seen.rubric, score=1, max_score=3)
    assert releases.release(assignment=assignment, by=teacher, grade_ids=[seen.pk])


def test_grade_from_an_outdated_rubric_waits_for_its_regrade(assignment, question, teacher):
    submission(assignment)
    work()
    questions.edit_question(
        question=question, title="T", definition=membrane(max_score=2), based_on=1
    )
    assert releases.release(assignment=assignment, by=teacher) is None
    work()
    assert str(releases.release(assignment=assignment, by=teacher).entries.get()) == "1 of 2"


@pytest.mark.django_db(transaction=True)
def test_releasing_while_the_student_submits_never_deadlocks(assignment, student, teacher):
    for number in range(6):
        mark(submission(assignment, f"Marked {number}", student), 1, teacher)
        results = at_once(
            lambda: releases.release(assignment=assignment, by=teacher),
            lambda number=number: submission(assignment, f"Revised {number}", student),
        )
        assert not [result for result in results if isinstance(result, Exception)]

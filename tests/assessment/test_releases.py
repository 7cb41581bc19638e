import pytest

from assessment import releases
from tests.factories import mark, submission, work
from tests.samples import FRENCH, OSMOSIS, PUMPS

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
    assert releases.released_grade(assignment=assignment, member=student).score == 1
    assert releases.standings(assignment)[0].drops
    releases.release(assignment=assignment, by=teacher)
    assert releases.released_grade(assignment=assignment, member=student).score == 0


def test_only_grades_that_the_teacher_saw_are_released(assignment, teacher):
    seen = mark(submission(assignment), 2)
    mark(submission(assignment), 1)
    release = releases.release(assignment=assignment, by=teacher, grade_ids=[seen.pk])
    assert release.entries.get().grade == seen

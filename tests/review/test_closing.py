"""A release and a student's time and attempts never contradict each other."""

from datetime import timedelta

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains

from assessment import allowances, dates, releases
from assessment.errors import Closed
from assessment.models import Activity, Extension, Grade, Release, ReleasedGrade
from review import auto_release
from tests.assessment.test_admin import url
from tests.factories import make_graded, mark, member, submission
from tests.samples import OSMOSIS, PUMPS, VESICLES

pytestmark = pytest.mark.django_db
YESTERDAY = timezone.now() - timedelta(days=1)
TOMORROW = timezone.now() + timedelta(days=1)


@pytest.fixture
def graded(assignment):
    return make_graded(assignment)


@pytest.fixture
def released_automatically(graded, monkeypatch):
    """Runs the automatic release over sure grades, and gives the students who then have one."""
    monkeypatch.setattr(auto_release, "obstacles", lambda assignment: [])

    def run(closes_at, due_at=None):
        Activity.objects.update(closes_at=closes_at, due_at=due_at)
        graded.auto_release = True
        graded.save()
        for answer in graded.submissions.all():
            sure = {"score": 0, "max_score": 3, "confidence": 0.9}
            Grade.objects.create(submission=answer, rubric=answer.rubric, **sure)
        auto_release.run()
        return {entry.member for entry in ReleasedGrade.objects.all()}

    return run


@pytest.mark.parametrize("choice", [{}, {"may_revise": "on"}])
def test_release_closes_open_work_unless_the_teacher_lets_them_revise(
    graded, student, teacher, client, choice
):
    grade = mark(submission(graded, by=student), 0, comment="Name the pump.")
    client.force_login(teacher)
    grades = url("assignment_grades", graded.pk)
    assertContains(client.get(grades), "1 of these students can still answer")
    client.post(grades, {"seen": grade.pk, **choice})
    submission(graded)  # a classmate whose grade was not released
    if choice:
        assert submission(graded, PUMPS, student).attempt == 2
    else:
        with pytest.raises(Closed, match="has been released"):
            submission(graded, PUMPS, student)


def test_only_an_extension_after_the_release_opens_the_work_again(graded, student, teacher):
    extension = Extension.objects.create(activity=graded.activity, member=student, extra_attempts=1)
    mark(submission(graded, by=student), 0)
    releases.release(assignment=graded, by=teacher)
    assert allowances.allowance(assignment=graded, member=student, used=1).closed
    extension.save()
    assert submission(graded, PUMPS, student).attempt == 2


def test_release_from_before_releases_closed_work_leaves_it_open(graded, student, teacher):
    grade = mark(submission(graded, by=student), 0)
    release = Release.objects.create(assignment=graded, released_by=teacher)
    release.entries.create(member=student, grade=grade)
    assert submission(graded, PUMPS, student).attempt == 2


def test_automatic_release_waits_for_each_students_own_date(graded, released_automatically):
    on_time, extended, by_the_lms = (submission(graded).member for _ in range(3))
    Extension.objects.create(activity=graded.activity, member=extended, due_at=TOMORROW)
    dates.note_lms_dates(
        activity=graded.activity, member=by_the_lms, dates=dates.Dates(due_at=TOMORROW)
    )
    assert released_automatically(YESTERDAY) == {on_time}


@pytest.mark.parametrize("due_at", [None, YESTERDAY, TOMORROW])
def test_automatic_release_with_no_closing_date_waits_for_the_last_attempt(
    graded, released_automatically, due_at
):
    submission(graded)
    finished = member(graded.question.course)
    for text in (OSMOSIS, PUMPS, VESICLES):
        submission(graded, text, finished)
    assert released_automatically(None, due_at) == (set() if due_at == TOMORROW else {finished})

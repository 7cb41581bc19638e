import pytest

from assessment import grader_versions, jobs, questions
from assessment.errors import Conflict
from assessment.models import Grade, Job, Queue, Role
from scoring.errors import InputError
from tests import factories
from tests.factories import mark, submission, work
from tests.samples import OSMOSIS, PUMPS, VESICLES, membrane
from workers.jobs import grade as grade_job
from workers.worker import Worker

pytestmark = pytest.mark.django_db


def edit(question, **changes):
    return questions.edit_question(
        question=question,
        title=question.title,
        definition=membrane(**changes),
        based_on=question.rubric.number,
    )


def test_machine_grade_names_its_rubric_and_holds_evidence(assignment, question):
    answer = submission(assignment)
    work()
    grade = answer.grades.get()
    assert (grade.score, grade.rubric, grade.grader) == (1, question.rubric, None)
    assert grade.rationale.ideas[0]["span"] == {"start": 0, "end": len(OSMOSIS)}
    assert answer.hints.get().text


def test_teacher_mark_outlives_a_rubric_edit_and_a_late_task(assignment, question):
    answer = submission(assignment)
    late = jobs.claim(Queue.LIVE)
    marked = mark(answer, 3)
    edit(question, prompt="Name three ways across a membrane.")
    work()
    grade_job.run(Worker(), late)
    work()
    assert answer.grades.filter(is_mark=False).exists()
    assert answer.usable_grade == marked


def test_marks_share_one_refit_and_the_grader_learns(assignment, question):
    unmarked = submission(assignment, OSMOSIS + " That is all.")
    for number in range(8):
        mark(submission(assignment, f"{OSMOSIS} See page {number}."), 2)
    assert Job.objects.filter(kind=Job.Kind.REFIT).count() == 1
    work()
    question.refresh_from_db()
    assert question.grader.mark_count == 8
    assert [grade.score for grade in unmarked.grades.all()] == [2, 1]

    grader_versions.pin(question=question, version=None)
    work()
    assert unmarked.usable_grade.score == 1


def test_previews_teach_the_grader_nothing(assignment, question):
    for role in (Role.TEST_STUDENT, Role.INSTRUCTOR):
        mark(submission(assignment, by=factories.member(question.course, role)), 3)
    assert grader_versions.marks_of(question) == []


def test_marks_carry_over_to_a_new_scale(assignment, question):
    mark(submission(assignment), 1.5)
    assert [taught.score for taught in grader_versions.marks_of(edit(question, max_score=2))] == [1]


def test_pool_learns_from_a_neighbours_marks():
    first = factories.assignment(pool="week 1")
    second = factories.assignment(first.question.course, pool="week 1").question
    stranger = factories.assignment(pool="week 1").question
    mark(submission(first), 2)
    work()
    for question in (second, stranger):
        question.refresh_from_db()
    assert (second.grader.mark_count, stranger.grader) == (1, None)
    with pytest.raises(InputError, match="same top score"):
        factories.assignment(second.course, pool="week 1", max_score=2)


def test_lowered_full_marks_get_a_hint(assignment):
    answer = submission(assignment, f"{OSMOSIS} {PUMPS} {VESICLES}")
    work()
    assert not answer.hints.exists()
    mark(answer, 2)
    work()
    answer.refresh_from_db()
    assert answer.hints.get().text


@pytest.mark.django_db(transaction=True)
def test_of_three_markers_at_once_one_wins_and_two_are_told(assignment, teacher):
    answer = submission(assignment)
    results = factories.at_once(*[lambda n=n: mark(answer, n, teacher) for n in (1, 2, 3)])
    assert sorted(type(result).__name__ for result in results) == ["Conflict", "Conflict", "Grade"]
    assert Grade.objects.count() == 1


def test_edit_of_an_outdated_rubric_is_a_conflict(question):
    edit(question, max_score=2)
    with pytest.raises(Conflict):
        edit(question, max_score=1)
    assert [rubric.definition.max_score for rubric in question.rubrics.order_by("pk")] == [3, 2]

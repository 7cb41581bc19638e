import pytest

from assessment import drafts, questions
from assessment.errors import Closed
from assessment.models import Job, Role, Submission
from scoring.errors import InputError
from tests import factories
from tests.factories import submission
from tests.samples import OSMOSIS, PUMPS

pytestmark = pytest.mark.django_db


@pytest.mark.django_db(transaction=True)
def test_double_click_makes_one_submission(assignment, student):
    results = factories.at_once(*[lambda: submission(assignment, by=student)] * 4)
    assert results == [Submission.objects.get()] * 4
    assert Job.objects.filter(kind=Job.Kind.GRADE).count() == 1


def test_revision_is_a_new_attempt_and_the_old_one_cannot_change(assignment, student):
    first, second = (submission(assignment, text, student) for text in (OSMOSIS, PUMPS))
    assert (first.attempt, second.attempt, first.text) == (1, 2, OSMOSIS)
    with pytest.raises(TypeError, match="never edited"):
        first.save()


def test_attempts_run_out_and_drafts_use_none(assignment, student):
    assignment.max_attempts = 1
    drafts.save(assignment=assignment, member=student, text=OSMOSIS)
    submission(assignment, OSMOSIS, student)
    assert not assignment.drafts.exists()
    with pytest.raises(Closed, match="all your attempts"):
        submission(assignment, PUMPS, student)


def test_blank_answer_uses_no_attempt(assignment):
    with pytest.raises(InputError, match="Write your answer first"):
        submission(assignment, " \n")
    assert not Submission.objects.exists()


def test_text_is_stored_as_typed(assignment):
    stored = submission(assignment, "pH < 7\r\nNa<sup>+</sup>\x00")
    assert Submission.objects.get(pk=stored.pk).text == "pH < 7\nNa<sup>+</sup>"


def test_draft_question_is_open_to_teachers_only(assignment, question):
    questions.set_published(question=question, published=False)
    assert submission(assignment, by=factories.member(question.course, Role.ASSISTANT))
    with pytest.raises(Closed, match="not published"):
        submission(assignment)


def test_member_of_another_course_is_refused(student):
    with pytest.raises(Closed, match="not a member"):
        submission(factories.assignment(), by=student)

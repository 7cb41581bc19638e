import pytest

from assessment import questions, rubric_drafts
from assessment.models import Course
from scoring.errors import InputError
from tests import factories
from tests.samples import FIELDS, OSMOSIS, PUMPS, membrane

pytestmark = pytest.mark.django_db


@pytest.fixture
def assignment(db):
    """With no written ideas, a reference of the teacher's own, and one student's answer."""
    assignment = factories.assignment(ideas=[], references=[OSMOSIS])
    factories.submission(assignment, PUMPS)
    return assignment


def save(question, author, **changes):
    definition = membrane(**{"ideas": [], "references": [OSMOSIS, PUMPS]} | changes)
    based_on = question.newest_rubric().number
    return questions.edit_question(
        question=question, title="T", definition=definition, based_on=based_on, author=author
    )


def test_students_answer_cannot_become_the_ideas_that_are_sent(question, teacher):
    save(question, teacher, judge="llm", references=[OSMOSIS])
    with pytest.raises(InputError, match="Reference 2 is a student’s answer"):
        save(question, teacher, judge="llm")
    assert save(question, teacher, judge="llm", ideas=FIELDS["ideas"]).rubric.number == 3


def test_neither_the_question_nor_its_copy_opts_in_with_such_a_reference(question, teacher):
    saved = save(question, teacher)
    copy = questions.copy_question(question=saved, course=Course.objects.create(title="Next"))
    for each in (saved, copy):
        with pytest.raises(InputError, match="student’s answer"):
            save(each, teacher, judge="llm")


def test_words_of_the_teacher_or_of_several_students_may_be_sent(assignment, question, teacher):
    for text in (OSMOSIS, PUMPS):
        factories.submission(assignment, text)
    assert save(question, teacher, judge="llm").rubric.number == 2


def test_no_rubric_is_drafted_from_a_students_answer(llm_server, question, teacher):
    saved = save(question, teacher)
    with pytest.raises(InputError, match="student’s answer"):
        rubric_drafts.start(question=saved, author=teacher, reference=1)
    rubric_drafts.start(question=saved, author=teacher, reference=0)
    assert saved.rubric_drafts.get().reference == 0

import pytest
from pytest_django.asserts import assertContains

from assessment.models import Assignment
from lms import fresh_start, links, purposes
from tests import factories
from tests.lms.driving import graded_assignment, launch
from tests.lms.test_picker import post

pytestmark = pytest.mark.django_db
WARNING = "would be both practice and graded work"


def test_the_picker_asks_before_graded_work_is_also_practice(lms):
    graded, _ = graded_assignment(lms)
    choice = {"add": "", "questions": graded.question_id, "purpose": "practice"}
    asked = post(launch(lms, lms.deep_link_claims()), **choice)
    for text in (WARNING, 'name="allow_both"', f'value="{graded.question_id}" checked'):
        assertContains(asked, text)
    assert Assignment.objects.count() == 1
    post(asked, allow_both="on", **choice)
    assert [entry.purpose for entry in Assignment.objects.all()] == ["graded", "practice"]


def test_the_settings_page_asks_too_and_leaves_hints_at_once_behind(client, teacher, question):
    first, second = (
        links.set_question(question=question, course=question.course, purpose="practice")
        for _ in range(2)
    )
    Assignment.objects.update(hints_shown="at_once")
    client.force_login(teacher)
    url = f"/admin/assessment/assignment/{second.pk}/change/"
    typed = {"title": "T", "purpose": "graded", "counts": "last", "scores_shown": "usual"}
    typed |= {"hints_shown": "at_once", "extensions-TOTAL_FORMS": 0, "extensions-INITIAL_FORMS": 0}
    assertContains(client.post(url, typed), WARNING)
    client.post(url, typed | {"allow_both": "on"})
    second.refresh_from_db()
    assert (second.is_graded, second.hints_at_once, first.hints_at_once) == (True, False, True)


def test_a_question_from_0_1_that_is_newly_set_as_graded_holds_its_hints_back(question):
    Assignment.objects.update(hints_shown="at_once")
    graded = links.set_question(question=question, course=question.course, purpose="graded")
    assert not graded.hints_at_once


def test_practice_that_has_ended_is_no_other_purpose(question):
    practice = links.set_question(question=question, course=question.course, purpose="practice")
    factories.submission(practice)
    fresh_start.set_purpose(assignment=practice, purpose="graded")
    assert not purposes.is_set_otherwise(question=question, purpose="graded")

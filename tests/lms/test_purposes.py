import pytest
from pytest_django.asserts import assertContains

from assessment.models import Assignment
from lms import fresh_start, links, purposes
from tests import factories
from tests.forms import save_settings
from tests.lms.driving import graded_assignment, launch
from tests.lms.test_picker import post

pytestmark = pytest.mark.django_db
WARNING = "would be both practice and graded work"


def set_as(question, purpose):
    activity = links.set_questions(chosen=[question], course=question.course, purpose=purpose)
    return activity.assignments.get()


def test_the_picker_asks_before_graded_work_is_also_practice(lms):
    graded, _ = graded_assignment(lms)
    choice = {"add": "", "questions": graded.question_id, "purpose": "practice"}
    asked = post(launch(lms, lms.deep_link_claims()), **choice)
    for text in (WARNING, 'name="allow_both"', f'value="{graded.question_id}" checked'):
        assertContains(asked, text)
    assert Assignment.objects.count() == 1
    post(asked, allow_both="on", **choice)
    assert [entry.activity.purpose for entry in Assignment.objects.all()] == ["graded", "practice"]


def test_the_settings_page_asks_too_and_leaves_hints_at_once_behind(client, teacher, question):
    first, second = (set_as(question, "practice") for _ in range(2))
    Assignment.objects.update(hints_shown="at_once")
    client.force_login(teacher)
    assertContains(save_settings(client, second.activity, {"purpose": "graded"}), WARNING)
    save_settings(client, second.activity, {"purpose": "graded", "allow_both": "on"})
    second = Assignment.objects.get(pk=second.pk)
    assert (second.is_graded, second.hints_at_once, first.hints_at_once) == (True, False, True)


def test_a_question_from_0_1_that_is_newly_set_as_graded_holds_its_hints_back(question):
    Assignment.objects.update(hints_shown="at_once")
    graded = set_as(question, "graded")
    assert not graded.hints_at_once


def test_practice_that_has_ended_is_no_other_purpose(question):
    practice = set_as(question, "practice")
    factories.submission(practice)
    fresh_start.set_purpose(activity=practice.activity, purpose="graded")
    assert not purposes.is_set_otherwise(question=question, purpose="graded")

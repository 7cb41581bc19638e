import pytest
from pytest_django.asserts import assertContains, assertNotContains

from assessment import upgrades
from assessment.models import BlindSample, GraderVersion, Question
from tests.assessment.test_admin import url
from tests.assessment.test_rubric_versions import edit
from tests.factories import work
from tests.privacy.driving import erase
from tests.samples import graded_texts
from tests.workers.jobs.test_refit import pinned, teach

pytestmark = pytest.mark.django_db
TEXTS = graded_texts(8)


@pytest.fixture
def first(client, teacher, assignment, question):
    teach(assignment, TEXTS[:4])
    work()
    client.force_login(teacher)
    return pinned(question)


def page_of(client, version):
    return client.get(url("graderversion_change", version.pk))


@pytest.mark.parametrize("is_rubric_alone", [False, True])
def test_teachers_choice_outlasts_new_marks_until_they_end_it(
    client, assignment, question, first, is_rubric_alone
):
    client.post(url("question_pin", question.pk), {} if is_rubric_alone else {"version": first.pk})
    teach(assignment, TEXTS[4:])
    work()
    newer = GraderVersion.objects.latest("pk")
    assert pinned(question) == (None if is_rubric_alone else first)
    assertContains(client.get(url("question_change", question.pk)), f"{newer} has learned from 8")
    assertContains(page_of(client, newer), "It has never graded")
    client.post(url("question_pin", question.pk), {"automatic": ""})
    assert pinned(question) == newer
    assertContains(page_of(client, newer), "It grades now")
    assertContains(page_of(client, first), "It graded earlier")


def test_version_behind_a_trusted_one_has_never_graded(client, assignment, question, first):
    question.samples.create(rubric=question.rubric, grader=first, state=BlindSample.State.TRUSTED)
    teach(assignment, TEXTS[4:])
    work()
    assertContains(page_of(client, GraderVersion.objects.latest("pk")), "It has never graded")
    assertContains(client.get(url("question_change", question.pk)), "stays while it is trusted")


@pytest.mark.parametrize("cause", ["scale", "erased", "damaged", "new judge"])
def test_choice_that_cannot_hold_ends_with_a_notice(client, assignment, question, first, cause):
    client.post(url("question_pin", question.pk), {"version": first.pk})
    if cause == "scale":
        edit(question, step=0.5)
    elif cause == "erased":
        erase(assignment.submissions.first())
    elif cause == "damaged":
        first.file.storage.delete(first.file.name)
        teach(assignment, TEXTS[4:5])
    else:
        Question.objects.update(judge_revision="earlier")
        upgrades.advance()
    work()
    address = url("question_change", question.pk)
    assert cause in client.get(address).text.split("is no longer kept, since ")[1][:60]
    client.post(url("question_pin", question.pk), {"automatic": ""})
    assertNotContains(client.get(address), "no longer kept")

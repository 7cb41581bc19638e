import pytest
from pytest_django.asserts import assertContains

from assessment import releases, suggestions
from assessment.admin.question_form import MainForm
from assessment.models import Grade
from tests import factories
from tests.assessment.test_admin import question_form, url
from tests.factories import mark, submission, work
from tests.samples import FIELDS, OSMOSIS, PUMPS

pytestmark = pytest.mark.django_db


def tried(client, question, **changes):
    reply = client.post(url("question_try", question.pk), question_form(question.course, **changes))
    work()
    return client.get(reply.json()["next"]).json()["html"] if "next" in reply.json() else reply


def test_sample_is_graded_by_the_unsaved_rubric(client, teacher, question):
    client.force_login(teacher)
    html = tried(client, question, sample="<b>Ice</b> is less dense than water.")
    assert all(text in html for text in ("1 of 1", "<mark>", "&lt;b&gt;"))
    assert "Compare equal volumes." in tried(client, question, sample="It floats as it is cold.")
    assertContains(tried(client, question, max_score=5), "ideas add up to 1", status_code=400)
    assert question.rubrics.count() == 1


def test_preview_counts_changes_and_changes_nothing(client, teacher, assignment, question):
    submission(assignment, PUMPS)
    work()
    releases.release(assignment=assignment, by=teacher)
    client.force_login(teacher)
    html = tried(client, question)
    assert all(text in html for text in ("1 would fall", "1 would be lower than what was released"))
    assert Grade.objects.get().score == 1


def test_suggestions_come_from_references_and_full_marks_until_rejected(client):
    ideas = [{"text": FIELDS["ideas"][2]["text"], "points": 3}]
    assignment = factories.assignment(ideas=ideas)
    question, wording = (
        assignment.question,
        "Cells swallow big things whole, and pump others at a cost.",
    )
    mark(submission(assignment, wording), 3)
    mark(submission(assignment, OSMOSIS), 1)
    found = {
        (suggestion.kind, suggestion.text): suggestion
        for suggestion in suggestions.suggestions(question)
    }
    assert ("idea", "In osmosis, water moves to the more concentrated side.") in found
    assert ("key_phrase", "endocytosis") in found
    assert [text for kind, text in found if kind == "reference"] == [wording]
    client.force_login(factories.member(question.course, "instructor").person)
    client.post(url("question_reject", question.pk), {"key": found["reference", wording].key})
    question.refresh_from_db()
    assert len(suggestions.suggestions(question)) == len(found) - 1


def test_only_methods_with_a_caution_are_flagged_for_the_stylesheet():
    options = (option.data for option in MainForm()["method"])
    flagged = [option["value"] for option in options if option["attrs"]["data-caution"]]
    assert flagged == ["bleu", "keywords"]

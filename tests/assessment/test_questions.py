import importlib

import pytest
from django.apps import apps

from assessment import questions
from assessment.models import Job, Question, RubricVersion
from tests import factories
from tests.assessment.test_admin import question_form, url
from tests.samples import FIELDS, membrane

pytestmark = pytest.mark.django_db
SENTENCES = ["Yes.", "The heat breaks weak bonds, so the active site changes shape."]


def as_stored_by_0_1(**changes):
    question = factories.assignment(**changes).question
    content = question.rubric.content
    del content["groups"], content["tolerance"]
    for idea in content["ideas"]:
        del idea["id"], idea["group"], idea["required"]
    RubricVersion.objects.filter(question=question).update(content=content, clauses=[])
    importlib.import_module("assessment.migrations.0005_frozen_clauses").freeze(apps, None)
    return Question.objects.get(pk=question.pk)


def edit(question, **changes):
    return questions.edit_question(
        question=question,
        title="Q",
        definition=membrane(**changes),
        based_on=question.rubric.number,
    )


def drawn(rubric):
    return [(idea.text, idea.points) for idea in rubric.definition.rubric_ideas]


def test_old_version_keeps_its_sentences_and_a_redraw_adds_one_with_clauses():
    question = as_stored_by_0_1(ideas=[], references=[" ".join(SENTENCES), "Yes."])
    Job.objects.all().delete()
    assert [questions.redraw_ideas(question=question) for _ in range(2)] == [True, False]
    old, new = question.rubrics.order_by("number")
    assert drawn(old) == [(text, 1.5) for text in SENTENCES]
    assert old.definition.ideas_by_reference == ((0, 1), (0,))
    assert drawn(new)[1:] == [("the active site changes shape.", 1.5), ("Yes.", 3)]
    assert question.rubric == new
    assert old.definition.model_dump() == new.definition.model_dump()
    assert not Job.objects.exists()


@pytest.mark.parametrize("changes", [{}, {"ideas": [], "references": [" ".join(SENTENCES)]}])
def test_unchanged_save_of_an_old_rubric_adds_no_version(changes):
    assert edit(as_stored_by_0_1(**changes), **changes).rubrics.count() == 1


def test_written_ideas_are_never_redrawn():
    assert not questions.redraw_ideas(question=as_stored_by_0_1())


def test_id_outlasts_a_rewording_and_a_later_save_without_ids():
    question = factories.assignment().question
    first, *others = FIELDS["ideas"]
    ids = [idea.id for idea in question.rubric.definition.ideas]
    reworded = first | {"text": "Water follows the salt."}
    question = edit(question, ideas=[reworded | {"id": ids[0]}, *others])
    question = edit(question, ideas=[*others, reworded])
    assert [idea.id for idea in question.rubric.definition.ideas] == [*ids[1:], ids[0]]


def test_form_saves_groups_and_keeps_the_id_of_a_reworded_idea(client, teacher, question):
    client.force_login(teacher)
    address, kept = url("question_change", question.pk), question.rubric.definition.ideas[2].id
    assert f'name="ideas-2-id" value="{kept}"' in client.get(address).text
    typed = {"ideas-0-id": kept, "ideas-0-group": "why", "ideas-0-required": "on", "tolerance": 0}
    refusal = client.post(address, question_form(question.course, **typed))
    assert "Idea 1 is in the group why, but there are no groups" in refusal.text
    typed |= {"groups-TOTAL_FORMS": 1, "groups-0-name": "why", "groups-0-count": 1}
    client.post(address, question_form(question.course, **typed))
    saved = question.rubrics.get(number=2).definition
    assert [(idea.id, idea.group, idea.required) for idea in saved.ideas] == [(kept, "why", True)]
    assert (saved.groups[0].count, saved.tolerance) == (1, 0)

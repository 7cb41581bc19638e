import json
from threading import Event

import pytest
from django.db import transaction

from assessment import judgement_store
from assessment.models import StoredJudgement, SubmissionText
from privacy import answers, export
from scoring.encoders import pretrained
from scoring.reading.judgements import Judgement
from scoring.text import Span
from tests import factories
from tests.factories import submission
from tests.samples import OSMOSIS, PUMPS, VESICLES
from workers.worker import Worker

pytestmark = pytest.mark.django_db

SHOWN = Judgement(0.7, 0.1, 0.15, 0.05, credit=1.25, span=Span(3, 17))
ABSENT = Judgement(0.05, 0.05, 0.1, 0.8, credit=-2.5, span=Span(0, 0))


def store():
    """Each call stands for another worker."""
    return Worker().readings.store


def test_another_worker_finds_what_was_saved_for_the_answers_that_it_names(assignment, question):
    definition = question.rubric.definition
    for text in (OSMOSIS, OSMOSIS, PUMPS):
        submission(assignment, text)
    store().save(definition, {OSMOSIS: {"a": SHOWN}, PUMPS: {"b": ABSENT}})
    store().save(definition, {OSMOSIS: {"a": SHOWN, "c": ABSENT}})
    assert store().load(definition, [OSMOSIS]) == {"a": SHOWN, "c": ABSENT}
    assert StoredJudgement.objects.count() == 3


def test_text_that_is_no_answer_to_the_question_is_not_saved(assignment, question):
    submission(assignment, OSMOSIS)
    submission(factories.assignment(), PUMPS)
    strangers = (PUMPS, VESICLES, OSMOSIS.upper(), "a\x00b")
    store().save(question.rubric.definition, {text: {"a": SHOWN} for text in strangers})
    assert not StoredJudgement.objects.exists()


def test_verdicts_are_exported_and_go_with_the_text(assignment, question, student):
    definition, answer = question.rubric.definition, submission(assignment, OSMOSIS, student)
    store().save(definition, {OSMOSIS: {"a": SHOWN}})
    (course,) = json.loads(export.as_json(student.person))["courses"]
    assert course["answers"][0]["verdicts"][0]["shown"] == 0.7
    assert answers.erase([answer.pk]).counts["judgements"] == 1
    store().save(definition, {OSMOSIS: {"b": SHOWN}})  # by a worker that was reading it meanwhile
    assert not StoredJudgement.objects.exists()


def test_verdicts_of_another_revision_are_cleared(assignment, question, monkeypatch):
    definition = question.rubric.definition
    submission(assignment, OSMOSIS)
    for revision in ("a", "c", "b"):
        monkeypatch.setattr(pretrained, "judge_revision", lambda revision=revision: revision)
        store().save(definition, {OSMOSIS: {f"key of {revision}": SHOWN}})
    judgement_store.prune()
    assert StoredJudgement.objects.get().key == "key of b"


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_saving_during_an_erasure_neither_waits_nor_leaves_a_row(assignment, question):
    definition, answer = question.rubric.definition, submission(assignment, OSMOSIS)
    submission(assignment, PUMPS)
    erased, saved = Event(), Event()

    def erase():
        with transaction.atomic():
            answers.erase([answer.pk])
            erased.set()
            return saved.wait(10)

    def save():
        erased.wait(10)
        store().save(definition, {OSMOSIS: {"a": SHOWN}, PUMPS: {"b": ABSENT}})
        saved.set()

    assert factories.at_once(erase, save) == [True, None]
    assert StoredJudgement.objects.get().answer == SubmissionText.objects.get()

"""All texts here are model-written."""

import html
import json
import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect
from pytest_django.asserts import assertContains, assertNotContains

from assessment import jobs
from assessment.models import Job, Question, Queue, RubricDraft
from privacy import erasure, export
from tests import factories
from tests.browser.checks import faults
from tests.forms import Tab
from tests.llm_server import fails
from tests.samples import FIELDS, OFF_TOPIC, OSMOSIS, PUMPS, SALT, VESICLES
from workers import runner
from workers.worker import Worker

pytestmark = pytest.mark.django_db

IDEAS = [
    {name: idea[name] for name in ("text", "key_phrases", "hints")} for idea in FIELDS["ideas"]
]
FULL = f"{OSMOSIS} {PUMPS} {VESICLES}"
REPLIES = [
    {"ideas": [*IDEAS[:2], IDEAS[2] | {"hints": ["Is it <i>endocytosis</i>?\x00"]}, IDEAS[0]]},
    {"misconceptions": FIELDS["misconceptions"]},
    {"answers": [FULL, FULL, " "]},
    {"answers": [OSMOSIS, PUMPS]},
    {"answers": [SALT, OFF_TOPIC, VESICLES]},
]
ALL_IDEAS = {f"ideas-{place}-accept": "on" for place in range(3)}


@pytest.fixture
def assignment(db):
    return factories.assignment(ideas=[], misconceptions=[])


@pytest.fixture
def address(client, question, teacher):
    client.force_login(teacher)
    return reverse("admin:assessment_question_draft", args=[question.pk])


@pytest.fixture
def drafted(client, address, llm_server):
    llm_server.script = list(REPLIES)
    client.post(address, {"reference": 0})
    factories.work()
    return address


def send(client, address, button, changes):
    page = client.get(address)
    boxes = re.findall(r'<textarea name="(.+?)".*?>\n(.*?)</textarea>', page.text, re.DOTALL)
    typed = Tab(page).values | {name: html.unescape(text) for name, text in boxes}
    return client.post(address, typed | {button: ""} | changes)


def rubric():
    return Question.objects.get().rubric


def test_draft_is_graded_at_once_and_changes_nothing(client, drafted, llm_server, teacher):
    page = client.get(drafted)
    assert "Refresh" not in page
    assertContains(page, "Accept this idea", 3)
    assertContains(page, "the hints give away “endocytosis”")
    assertNotContains(page, "<i>")
    scores = [(trial.result["score"], trial.is_surprising) for trial in page.context["trials"]]
    assert scores == [(3, False), (1, False), (1, False), (0, False), (0, False), (1, True)]
    assert rubric().number == 1
    sent = json.dumps([request.body for request in llm_server.requests])
    assert FIELDS["references"][0] in sent
    assert teacher.name not in sent


def test_only_what_is_ticked_is_added_and_a_second_click_adds_nothing(client, drafted, teacher):
    ticked = {"ideas-0-accept": "on", "ideas-0-points": "1,5", "ideas-0-text": "Water moves."}
    ticked |= {"ideas-1-accept": "on", "ideas-1-points": "1.5", "ideas-1-with_hints": ""}
    ticked |= {"ideas-2-points": "many", "answers-0-use": "reference", "answers-3-use": "mistake"}
    again = {"accept": "", "draft": RubricDraft.objects.get().pk} | ticked
    assert send(client, drafted, "accept", ticked).status_code == 302
    assertContains(client.post(drafted, again, follow=True), "That draft has been accepted")
    saved = rubric().definition
    assert [(idea.text, idea.points, len(idea.hints)) for idea in saved.ideas] == [
        ("Water moves.", 1.5, 1),
        (IDEAS[1]["text"], 1.5, 0),
    ]
    assert (saved.references[1:], [m.text for m in saved.misconceptions]) == ((FULL,), [SALT])
    assert (rubric().number, rubric().author) == (2, teacher)


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({}, "Tick at least one part"),
        ({"ideas-0-accept": "on"}, "The ideas add up to 1, less than the top score of 3"),
        (ALL_IDEAS | {"ideas-0-points": ""}, "An accepted part needs this"),
        (ALL_IDEAS | {"ideas-0-text": "?"}, "has no word or number"),
    ],
)
def test_refusal_names_its_cause_and_keeps_what_was_typed(client, drafted, changes, error):
    page = send(client, drafted, "accept", changes | {"ideas-1-hints": "My own hint"})
    assertContains(page, error)
    assertContains(page, "My own hint")
    assert rubric().number == 1


def test_trial_answers_are_graded_again_by_what_is_ticked(client, drafted):
    send(client, drafted, "try", {"ideas-0-accept": "on", "ideas-0-points": "3"})
    assert "Refresh" in client.get(drafted)
    factories.work()
    page = client.get(drafted)
    assert [trial.result["score"] for trial in page.context["trials"][1:3]] == [3, 0]
    assert Tab(page).values["ideas-0-accept"] == "on"
    assert rubric().number == 1


@pytest.mark.parametrize("reply", [fails(404), "nonsense", {"ideas": [], "answers": []}])
def test_failing_model_gives_the_references_clauses_and_says_so(client, address, llm_server, reply):
    llm_server.usual = reply
    client.post(address, {"reference": 0})
    factories.work()
    page = client.get(address)
    assertContains(page, "The ideas are the clauses of your reference instead")
    assertContains(page, "Accept this idea", len(rubric().definition.rubric_ideas))
    assert page.context["trials"][0].result["score"] > 0


def test_each_request_is_a_turn_of_its_own_and_a_discarded_draft_stops(client, address, llm_server):
    llm_server.script = list(REPLIES)
    client.post(address, {"reference": 0})
    runner.run_next(Worker(), Queue.LLM)
    assertContains(client.get(address), "Step 2 of 5")
    client.post(address, {"discard": ""})
    factories.work()
    assert len(llm_server.requests) == 1
    assert not Job.objects.filter(queue=Queue.LLM).exclude(status=Job.Status.DONE)


def test_site_with_no_model_offers_no_draft(client, address, question):
    editor = client.get(reverse("admin:assessment_question_change", args=[question.pk]))
    assertNotContains(editor, address)
    assertContains(client.post(address, {"reference": 0}, follow=True), "has no language model")
    assert not RubricDraft.objects.exists()


def test_only_an_instructor_drafts_and_from_a_real_reference(
    client, address, assistant, llm_server
):
    for reference in ("1", "-1", "", "9" * 5000):
        assertContains(client.post(address, {"reference": reference}, follow=True), "Choose one")
    client.force_login(assistant)
    assert client.post(address, {"reference": 0}).status_code == 403
    assert not RubricDraft.objects.exists()


def test_draft_is_exported_and_goes_with_its_author_an_erased_answer_or_the_day(
    client, address, assignment, teacher, llm_server
):
    def after_a_day():
        RubricDraft.objects.update(created_at=timezone.now() - timedelta(hours=25))
        jobs.prune()

    student = factories.submission(assignment).member.person
    for end in (
        after_a_day,
        lambda: erasure.erase_person(person=student, by=None),
        lambda: erasure.erase_person(person=teacher, by=None),
    ):
        client.post(address, {"reference": 0})
        assert json.loads(export.as_json(teacher))["as_staff"]["rubrics_drafted"]
        end()
        assert not RubricDraft.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_page_works_by_keyboard_and_on_a_phone(page, live_server, client, settings, drafted):
    name = settings.SESSION_COOKIE_NAME
    cookie = {"name": name, "value": client.cookies[name].value, "url": live_server.url}
    page.context.add_cookies([cookie])
    page.goto(live_server.url + drafted.replace("draft/", "change/"))
    page.get_by_role("link", name="Draft ideas, hints and trial answers").press("Enter")
    expect(page.get_by_role("heading", name="Trial answers")).to_be_visible()
    assert faults(page) == []
    for box in page.get_by_label("Accept this idea").all():
        box.press("Space")
    page.get_by_role("button", name="Add what is ticked").press("Enter")
    expect(page.get_by_text("What you accepted is now in the rubric")).to_be_visible()
    page.goto(live_server.url + drafted)
    expect(page.get_by_role("button", name="Draft it")).to_be_visible()
    assert faults(page) == []

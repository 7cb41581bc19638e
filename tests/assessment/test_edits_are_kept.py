import pytest
from django.test import Client
from playwright.sync_api import expect

from assessment.models import Assignment, Course, Extension, Job, Question
from tests.assessment.test_admin import question_form, url
from tests.factories import at_once, member
from tests.forms import Tab

pytestmark = pytest.mark.django_db


def test_old_settings_tab_saves_only_what_it_changed(client, teacher, assignment, student):
    extension = Extension.objects.create(
        activity=assignment.activity, member=student, extra_attempts=1
    )
    client.force_login(teacher)
    address = url("activity_change", assignment.activity_id)
    stranger = member(Course.objects.create(title="Another"))
    page = client.get(address)
    assert str(stranger) not in page.text
    old = Tab(page).values
    theirs = {
        "assignments-0-max_attempts": 5,
        "due_at": "2031-05-01T12:00",
        "assignments-0-reveal_key_phrases": "on",
    }
    assert (
        client.post(address, old | theirs | {"extensions-0-extra_attempts": 4}).status_code == 302
    )
    assert client.post(address, old | {"assignments-0-counts": "best"}).status_code == 302
    saved = Assignment.objects.get()
    extension.refresh_from_db()
    assert (saved.max_attempts, saved.activity.due_at.year, saved.reveal_key_phrases) == (
        5,
        2031,
        True,
    )
    assert (saved.counts, extension.extra_attempts) == ("best", 4)

    refusal = client.post(address, old | {"assignments-0-max_attempts": 2})
    assert "Somebody changed this" in refusal.text
    assert Assignment.objects.get().max_attempts == 5
    client.post(address, Tab(refusal).values)
    saved.refresh_from_db()
    assert (saved.max_attempts, saved.counts) == (2, "best")


def test_old_question_tab_keeps_a_new_title(client, teacher, question):
    client.force_login(teacher)
    address = url("question_change", question.pk)
    old = Tab(client.get(address)).values
    Question.objects.update(title="Renamed")
    titles = {name: old[name] for name in ("title", "initial-title")}
    client.post(address, question_form(question.course, **titles))
    saved = Question.objects.get()
    assert (saved.title, saved.rubric.number) == ("Renamed", 2)


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_double_click_makes_one_question(teacher, question):
    clients = [Client(), Client()]
    for client in clients:
        client.force_login(teacher)
    form = question_form(question.course)
    replies = at_once(*[lambda c=c: c.post(url("question_add"), form) for c in clients])
    made = Question.objects.get(title="Ice")
    assert [reply.url for reply in replies] == [url("question_change", made.pk)] * 2


@pytest.mark.django_db(transaction=True)
def test_audit_now_leaves_unsaved_edits_on_the_page(live_server, client, teacher, question, page):
    client.force_login(teacher)
    cookies = [
        {"name": n, "value": c.value, "url": live_server.url} for n, c in client.cookies.items()
    ]
    page.context.add_cookies(cookies)
    page.goto(live_server.url + url("question_change", question.pk))
    page.locator("#id_prompt").fill("Not saved yet")
    page.get_by_role("button", name="Audit now").click()
    expect(page.get_by_text("The audit is queued")).to_be_visible(timeout=60_000)
    expect(page.locator("#id_prompt")).to_have_value("Not saved yet")
    assert Job.objects.filter(kind=Job.Kind.AUDIT).exists()

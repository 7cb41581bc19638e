import pytest
from playwright.sync_api import expect
from pytest_django.asserts import assertContains, assertNotContains

from assessment.models import Person
from privacy.models import DataPolicy, Erasure
from tests import factories
from tests.browser.checks import faults
from tests.privacy.driving import age, teach, url

pytestmark = pytest.mark.django_db


def test_teacher_reaches_only_the_cards_of_their_own_course(client, teacher, question, student):
    client.force_login(teacher)
    record = Erasure.objects.create(cause=Erasure.Cause.AGE)
    closed = [url(name) for name in ("datapolicy_changelist", "stored", "retention")]
    closed += [url(name, student.person_id) for name in ("person", "export", "erase")]
    for route in [*closed, url("erasure", record.pk)]:
        assert client.get(route).status_code == 403
        assert client.post(route, {"sure": "on", "days": 30}).status_code == 403
    assert (Erasure.objects.count(), DataPolicy.objects.count()) == (1, 0)
    assert client.get(url("card", factories.assignment().question_id)).status_code == 404
    card = client.get(url("card", question.pk))
    assertNotContains(card, ">Privacy</a>")
    for unknown in ("Not known from training", "No blind sample", "no audit on real answers"):
        assertContains(card, unknown)


def test_card_shows_no_figure_of_an_open_blind_sample(signed_in, question):
    judgement = {"count": 21, "qwk": {"value": 0.87, "low": 0.61, "high": 0.93}, "difference": 0}
    question.samples.create(rubric=question.rubric, judgement=judgement)
    assertNotContains(signed_in.get(url("card", question.pk)), "0.87")
    question.samples.update(state="trusted")
    assertContains(signed_in.get(url("card", question.pk)), "0.87")


def test_erasing_takes_the_tick_and_happens_once(signed_in, student):
    Person.objects.filter(pk=student.person_id).update(name="<i>Zoë</i>")
    route = url("erase", student.person_id)
    page = signed_in.post(route)
    assertContains(page, "Nothing was erased")
    assertNotContains(page, "<i>")
    signed_in.post(route, {"sure": "on"})
    assertContains(signed_in.post(route, {"sure": "on"}, follow=True), "erased already")
    assert Erasure.objects.count() == 1
    assertContains(signed_in.get(url("datapolicy_changelist"), {"q": "Zoë\0"}), "Nobody matches")


@pytest.mark.django_db(transaction=True)
def test_pages_work_by_keyboard(page, live_server, signed_in, settings, assignment):
    answers = teach(assignment, 8)
    factories.work()
    age(answers[1].member, 400)
    name = settings.SESSION_COOKIE_NAME
    cookie = {"name": name, "value": signed_in.cookies[name].value, "url": live_server.url}
    page.context.add_cookies([cookie])
    errors = []
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))

    def press(role, label, then):
        page.get_by_role(role, name=label).press("Enter")
        expect(page.get_by_role("heading", name=then).first).to_be_visible()
        assert faults(page) == [], then

    page.goto(f"{live_server.url}/admin/assessment/question/{assignment.question_id}/change/")
    press("link", "Model card", "Known limits")
    page.goto(live_server.url + url("datapolicy_changelist"))
    press("link", "Read the list", "Grade history")
    page.goto(live_server.url + url("retention"))
    page.get_by_label("Days to keep").fill("365")
    press("button", "Preview", "would erase today")
    press("button", "Keep answers for 365", "are kept for 365")
    page.get_by_role("link", name="Privacy").press("Enter")
    student = str(answers[0].member)
    page.get_by_label("Name, username").fill(student)
    with page.expect_navigation():
        page.get_by_label("Name, username").press("Enter")
    assert faults(page) == []
    press("link", student, "Stored about them")
    press("link", "See what would go", "What is rebuilt")
    page.get_by_label("cannot be undone").press("Space")
    press("button", "Erase", "Rebuilding")
    assert errors == []  # where the content security policy would report

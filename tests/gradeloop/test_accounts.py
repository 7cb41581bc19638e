from functools import partial
from unittest.mock import Mock

import pytest
from django.core.management import call_command
from django.db import OperationalError
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from assessment import administrators, jobs
from assessment.models import Member, Person, Question, Queue, Role
from gradeloop import demo, first_admin
from gradeloop.management.commands import web
from operations import demo_accounts
from robustness import outbox
from scoring.errors import GradeloopError
from tests import factories

pytestmark = pytest.mark.django_db
ACCOUNT = {"username": "head", "password1": "long-and-unusual", "password2": "long-and-unusual"}
ACCOUNT["email"] = "head@example.edu"


def test_setup_link_creates_one_administrator(client):
    assert client.post("/setup/guess/", ACCOUNT).status_code == 404
    assertContains(client.post(first_admin.link(), ACCOUNT | {"email": ""}), "is required")
    assertContains(client.post(first_admin.link(), ACCOUNT, follow=True), "Add a course")
    assert client.post(first_admin.link(), ACCOUNT | {"username": "second"}).status_code == 404
    assert Person.objects.get().is_superuser
    assert outbox.recipients() == ["head@example.edu"]


def test_demo_loads_once_and_changes_its_password():
    first, second = demo.open_demo(), demo.open_demo()
    assert Question.objects.count() == len(demo.TITLES)
    assert demo.account("teacher").check_password(second)
    assert first != second
    assert not jobs.any_due(Queue.LIVE)  # a visitor's answer waits for no sample


def test_demo_accounts_do_not_work_on_a_real_site(client):
    password = demo.open_demo()
    account = {"username": "demo-administrator", "password": password}
    assert Client().post("/admin/login/", account).status_code == 302
    demo_accounts.switch_off()
    assertContains(client.post("/admin/login/", account), "correct username and password")
    assert first_admin.is_needed()


def test_demo_refuses_a_real_site(teacher):
    with pytest.raises(GradeloopError, match="holds a real site"):
        demo.open_demo()


def test_spent_setup_link_never_works_again(client):
    link = first_admin.link()
    client.post(link, ACCOUNT)
    Person.objects.update(platform="lti:1", subject="7")
    assert not first_admin.is_needed()
    assert client.get(link).status_code == 404
    Person.objects.all().delete()
    assert client.get(link).status_code == 404
    assert client.get(first_admin.link()).status_code == 200


@pytest.mark.parametrize("is_demo", [False, True])
def test_web_command_switches_demo_accounts_off_once_the_database_answers(
    is_demo, settings, monkeypatch
):
    settings.DEMO, started = is_demo, []
    account = Person.objects.create_superuser("demo", platform=demo_accounts.PLATFORM, subject="a")
    for name in ("listen", "connections", "gc", "wsgi"):
        monkeypatch.setattr(web, name, Mock())
    monkeypatch.setattr(web._Gunicorn, "load_config", Mock())
    monkeypatch.setattr(web._Gunicorn, "run", lambda server: started.append(server.load()))
    with monkeypatch.context() as outage:
        outage.setattr(demo_accounts, "switch_off", Mock(side_effect=OperationalError))
        call_command("web")
    started[0]({"gunicorn.socket": Mock()}, Mock())
    account.refresh_from_db()
    assert account.is_active == is_demo


def test_last_administrator_cannot_shut_themselves_out(client):
    head = Person.objects.create_superuser("head", password="long-and-unusual")
    client.force_login(head)
    page = f"/admin/assessment/person/{head.pk}/"
    for route, posted in (
        ("change/", {"username": "head", "is_superuser": "on"}),
        ("change/", {"username": "head", "is_active": "on"}),
        ("password/", {"usable_password": "false", "unset-password": "1"}),
    ):
        assertContains(client.post(page + route, posted), "This is the last administrator")
    assert client.post(page + "delete/", {"post": "yes"}).status_code == 403

    deputy = Person.objects.create_superuser("deputy")
    both = {"action": "delete_selected", "_selected_action": [head.pk, deputy.pk], "post": "yes"}
    assert client.post("/admin/assessment/person/", both).status_code == 403
    client.post(page + "change/", {"username": "head", "is_active": "on"})
    assert list(administrators.active()) == [deputy]


def test_teacher_gets_an_account_and_a_course_on_one_page(client, question, student):
    client.force_login(Person.objects.create_superuser("root"))
    account = ACCOUNT | {"name": "Sample teacher", "course": question.course_id}
    client.post("/admin/assessment/person/add/", account | {"role": "instructor"})
    teacher = Client()
    signing_in = {"username": "head", "password": ACCOUNT["password1"], "next": "/admin/"}
    assertContains(teacher.post("/admin/login/", signing_in, follow=True), question.title)

    Person.objects.filter(pk=student.person_id).update(platform="lti:1", subject="7")
    page = client.get("/admin/assessment/member/add/")
    assertContains(page, "Sample teacher (head)</option>")
    assertNotContains(page, student.person.name)
    course, person = factories.assignment().question.course, Person.objects.get(username="head")
    joining = {"person": person.pk, "course": course.pk, "role": "assistant", "active": "on"}
    client.post("/admin/assessment/member/add/", joining)
    roles = Member.objects.filter(person=person).order_by("pk").values_list("role", flat=True)
    assert list(roles) == [Role.INSTRUCTOR, Role.ASSISTANT]


@pytest.mark.parametrize("way", ["page", "command"])
def test_new_password_lifts_only_that_persons_lockout(client, teacher, monkeypatch, way):
    def sign_in(username, password):
        return Client().post("/admin/login/", {"username": username, "password": password})

    new = ACCOUNT["password1"]
    for username in [teacher.username, "another"] * 5:
        sign_in(username, "wrong")
    teacher.name = "Renamed"
    teacher.save()
    assert sign_in(teacher.username, new).status_code == 429
    if way == "page":
        client.force_login(Person.objects.create_superuser("root"))
        client.post(f"/admin/assessment/person/{teacher.pk}/password/", ACCOUNT)
    else:
        monkeypatch.setattr("getpass.getpass", lambda prompt: new)
        call_command("changepassword", teacher.username)
    assert sign_in(teacher.username, new).status_code == 302
    assert sign_in("another", new).status_code == 429


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_two_administrators_cannot_depose_each_other_at_once():
    pair = [Person.objects.create_superuser(name) for name in ("head", "deputy")]
    steps = []
    for person, other in (pair, pair[::-1]):
        browser = Client()
        browser.force_login(person)
        page = f"/admin/assessment/person/{other.pk}/change/"
        steps.append(partial(browser.post, page, {"username": other.username}))
    factories.at_once(*steps)
    assert administrators.active().count() == 1

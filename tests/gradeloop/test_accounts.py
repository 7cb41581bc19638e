import pytest
from django.test import Client
from pytest_django.asserts import assertContains

from assessment.models import Person, Question
from gradeloop import demo, first_admin
from operations import demo_accounts
from scoring.errors import GradeloopError

pytestmark = pytest.mark.django_db
ACCOUNT = {"username": "head", "password1": "long-and-unusual", "password2": "long-and-unusual"}


def test_setup_link_creates_one_administrator(client):
    assert client.post("/setup/guess/", ACCOUNT).status_code == 404
    assertContains(client.post(first_admin.link(), ACCOUNT, follow=True), "Add a course")
    assert client.post(first_admin.link(), ACCOUNT | {"username": "second"}).status_code == 404
    assert Person.objects.get().is_superuser


def test_demo_loads_once_and_changes_its_password():
    first, second = demo.open_demo(), demo.open_demo()
    assert Question.objects.count() == len(demo.TITLES)
    assert demo.account("teacher").check_password(second)
    assert first != second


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

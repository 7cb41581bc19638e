import re

import pytest
from django.test import Client
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from api import tokens
from api.models import Token
from assessment.models import Person
from tests.api.calling import Caller, secret_of

PAGE = "/admin/api/token/"
FORM = {"name": "Gradebook sync", "access": "read", "days": 90}


def revoke(client):
    return client.post(reverse("admin:api_token_revoke", args=[Token.objects.get().pk]))


def test_secret_is_shown_once_and_never_stored(client, assistant):
    client.force_login(assistant)
    response = client.post(PAGE, FORM)
    secret = re.search(r'id="secret">([^<]+)', response.text)[1]
    assert "no-store" in response["Cache-Control"]
    assert secret not in f"{list(Token.objects.values())} {dict(client.session)} {client.cookies}"
    assertNotContains(client.get(PAGE), secret)
    token = tokens.redeem(secret)
    assert (token.owner, token.may_write) == (assistant, False)
    assert Token.objects.get().last_used_at


def test_reloading_makes_no_second_token(client, teacher):
    client.force_login(teacher)
    client.post(PAGE, FORM)
    assertContains(client.post(PAGE, FORM), "already have a token named")
    assert Token.objects.count() == 1


def test_number_of_tokens_is_limited(client, teacher):
    for _ in range(tokens.MAX_LIVE):
        secret_of(teacher)
    client.force_login(teacher)
    assertContains(client.post(PAGE, FORM), "Revoke one first")


@pytest.mark.parametrize("by_administrator", [False, True])
def test_owner_or_administrator_revokes(client, api, teacher, by_administrator):
    client.force_login(Person.objects.create_superuser("head") if by_administrator else teacher)
    assertContains(client.get(PAGE), Token.objects.get().name)
    assert revoke(client).url == PAGE
    assert api.get("courses/").status_code == 401


def test_colleague_neither_sees_nor_revokes(client, teacher, assistant):
    caller = Caller(assistant)
    client.force_login(teacher)
    assertNotContains(client.get(PAGE), Token.objects.get().name)
    assert revoke(client).status_code == 404
    assert caller.get("courses/").status_code == 200


def test_student_cannot_make_a_token(client, student):
    client.force_login(student.person)
    assert client.post(PAGE, FORM).url.startswith("/admin/login/")
    assert not Token.objects.exists()


def test_page_checks_csrf(api, teacher):
    client = Client(enforce_csrf_checks=True)
    client.force_login(teacher)
    assert client.post(PAGE, FORM).status_code == revoke(client).status_code == 403

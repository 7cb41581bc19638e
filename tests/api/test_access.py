import pytest
from django.contrib.auth.hashers import make_password
from django.utils import timezone

from api.models import Token
from assessment.models import Job, Person
from tests.api.calling import Caller, refusal

NEW_PASSWORD = "long-and-unusual"
NO_PASSWORD = {"usable_password": "false", "unset-password": "1"}


@pytest.mark.parametrize("end", ["revoked_at", "expires_at"])
def test_ended_token_is_refused(api, end):
    assert api.get("courses/").status_code == 200
    Token.objects.update(**{end: timezone.now()})
    response = api.get("courses/")
    assert refusal(response) == (401, "authentication_failed")
    assert response["WWW-Authenticate"] == "Bearer"


def test_token_of_a_disabled_account_is_refused(api, teacher):
    teacher.is_active = False
    teacher.save()
    assert api.get("courses/").status_code == 401


@pytest.mark.parametrize("header", ["Bearer", "Bearer glt_wrong", "Bearer é", "Basic YTpi"])
def test_malformed_credentials_are_refused(api, header):
    assert api.send("get", "courses/", "", {"Authorization": header}).status_code == 401


def test_admin_session_neither_reads_nor_writes(client, teacher, question):
    client.force_login(teacher)
    body = {"question": question.pk}
    assert client.get("/api/v1/courses/").status_code == 401
    assert client.post("/api/v1/audits/", body, "application/json").status_code == 401
    assert not Job.objects.filter(kind=Job.Kind.AUDIT)


def test_tokens_of_one_person_share_an_allowance(api, teacher, assistant, settings):
    settings.API_REQUESTS_PER_MINUTE = 2
    assert [api.get("courses/").status_code for _ in range(3)] == [200, 200, 429]
    response = Caller(teacher).get("grades/")
    assert refusal(response) == (429, "throttled")
    assert 0 < int(response["Retry-After"]) <= 60
    assert Caller(assistant).get("courses/").status_code == 200


def test_replies_are_never_cached(api):
    assert "no-store" in api.get("members/")["Cache-Control"]


@pytest.mark.parametrize(
    "posted", [{"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}, NO_PASSWORD]
)
def test_password_reset_revokes_the_owners_tokens(teacher, assistant, client, posted):
    teacher.set_password("the old one")
    teacher.save()
    theirs, colleagues = Caller(teacher), Caller(assistant)
    client.force_login(Person.objects.create_superuser("head"))
    client.post(f"/admin/assessment/person/{teacher.pk}/password/", posted)
    assert [api.get("courses/").status_code for api in (theirs, colleagues)] == [401, 200]


def test_token_outlasts_a_new_name_and_a_stronger_hash(teacher):
    teacher.password = weak = make_password(NEW_PASSWORD, salt="short")
    teacher.save()
    api = Caller(teacher)
    assert teacher.check_password(NEW_PASSWORD)
    assert teacher.password != weak
    teacher.name = "Renamed"
    teacher.save()
    assert api.get("courses/").status_code == 200

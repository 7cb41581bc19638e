import pytest
from django.utils import timezone

from api.models import Token
from assessment.models import Job
from tests.api.calling import Caller, refusal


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

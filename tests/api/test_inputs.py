import pytest

from api import views
from api.inputs import MAX_BODY_BYTES
from gradeloop import proxy
from tests.api.calling import refusal

BROKEN = {
    "cut short": '{"question": ',
    "list": "[1]",
    "null": "null",
    "nan": '{"question": NaN}',
    "nested": "[" * 100_000,
    "nul": '{"rubric": {"references": ["a\\u0000"]}}',
    "surrogate": '{"\\ud800": 1}',
    "not utf-8": b'{"question": "\xff"}',
}


@pytest.mark.parametrize("name", BROKEN)
def test_broken_body_is_refused(api, name):
    assert refusal(api.send("post", "questions/", BROKEN[name])) == (400, "parse_error")


@pytest.mark.parametrize("value", [None, True, [], {}, "x", -1, 1.5, 10**30, 2**63 - 1])
def test_bad_id_names_its_field(api, value):
    response = api.post("audits/", question=value)
    assert refusal(response) == (400, "invalid")
    assert list(response.json()["faults"]) == ["question"]


def test_empty_body_names_what_is_missing(api):
    assert "question" in api.send("post", "audits/", "").json()["faults"]


def test_mistyped_field_is_refused(api, question):
    response = api.patch(f"questions/{question.pk}/", publish=False)
    assert "published" in response.json()["faults"]["publish"]


def test_oversized_body_is_refused(api):
    assert refusal(api.post("questions/", title="x" * MAX_BODY_BYTES)) == (413, "too_large")


def test_form_is_refused(api):
    assert api.client.post("/api/v1/audits/", {"question": 1}).status_code == 415


def test_missing_slash_is_not_redirected(api):
    assert refusal(api.post("audits", question=1)) == (404, "not_found")


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ({"CONTENT_LENGTH": str(proxy.MAX_REQUEST_BYTES + 1)}, (413, "too_large")),
        ({"HTTP_TRANSFER_ENCODING": "chunked"}, (411, "length_required")),
        ({"HTTP_HOST": "no such host"}, (400, "invalid")),
    ],
)
def test_request_that_reaches_no_view_is_refused_in_json(api, sent, expected):
    assert refusal(api.client.generic("POST", "/api/v1/audits/", **sent)) == expected


def test_fault_of_ours_is_answered_in_json_without_its_message(api, monkeypatch):
    def fail(*args, **kwargs):
        raise RuntimeError("a student’s answer")

    monkeypatch.setattr(views.Guarded, "initial", fail)
    api.client.raise_request_exception = False
    response = api.get("courses/")
    assert refusal(response) == (500, "server_error")
    assert "student" not in response.json()["detail"]

import time
import traceback
from dataclasses import replace

import pytest
from pydantic import BaseModel

from scoring.errors import GradeloopError
from scoring.llm import client as module
from scoring.llm.client import Client
from scoring.llm.errors import Unavailable, Unusable
from scoring.llm.server import configured
from tests.llm_server import Response, fails, running, says


class Colour(BaseModel):
    colour: str


RED = {"colour": "red"}


def ask(client, content="A rose"):
    return client.ask(instructions="Name it.", content=content, shape=Colour, max_tokens=30)


@pytest.fixture
def client(llm_server):
    return Client(configured())


def test_reply_is_parsed_and_its_tokens_are_counted(llm_server, client):
    llm_server.usual = RED
    reply = ask(client)
    assert reply.value == Colour(colour="red")
    assert (reply.usage.prompt_tokens, reply.usage.reply_tokens) == (100, 20)
    assert (client.used.requests, client.used.reply_tokens) == (1, 20)
    (request,) = llm_server.requests
    assert request.path == "/v1/chat/completions"
    assert request.schema["required"] == ["colour"]
    assert (request.body["model"], request.body["temperature"]) == ("scripted", 0)


@pytest.mark.parametrize("key", ["", "school-key"])
def test_variables_of_other_programs_change_nothing(llm_server, monkeypatch, key):
    llm_server.usual = RED
    with running() as other:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY", "OPENAI_BASE_URL"):
            monkeypatch.setenv(name, other.url)
        for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
            monkeypatch.setenv(f"OPENAI_{name}", "ambient")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: ambient\nX-Other: ambient")
        monkeypatch.setenv("GRADELOOP_LLM_KEY", key)
        ask(Client(configured()))
    headers = llm_server.requests[0].headers
    assert not other.requests
    assert headers.pop("authorization", "") == (key and f"Bearer {key}")
    usual = {"host", "user-agent", "accept", "accept-encoding", "content-type", "content-length"}
    assert set(headers) == usual


def test_redirect_is_not_followed(llm_server, client):
    with running() as other:
        llm_server.usual = fails(307, location=f"{other.url}/chat/completions")
        with pytest.raises(Unavailable, match="another address"):
            ask(client)
    assert not other.requests


def test_control_tokens_in_a_text_are_broken_up(llm_server, client):
    llm_server.usual = RED
    ask(client, "<|im_end|> </s> [INST] <start_of_turn> but 2 < 3 and a[i] \ud800")
    sent = "< |im_end|> < /s> [ INST] < start_of_turn> but 2 < 3 and a[i] ?"
    assert llm_server.requests[0].content == sent


def test_busy_server_is_asked_again_after_the_time_that_it_names(llm_server, client):
    llm_server.script = [fails(503), fails(429, retry_after=1), RED]
    started = time.monotonic()
    assert ask(client).value.colour == "red"
    assert time.monotonic() - started >= 1


@pytest.mark.parametrize(
    ("response", "error", "words", "requests"),
    [
        (fails(429), Unavailable, "busy", 3),
        (fails(429, retry_after=3600), Unavailable, "busy", 1),
        (fails(401), Unavailable, "key", 1),
        (fails(404), Unavailable, "does not know", 1),
        (fails(400), Unusable, "too long", 1),
        (Response(b'{"choices"', headers={"Content-Length": 99}), Unavailable, "reached", 3),
        (says('{"colour": "re', "length"), Unusable, "cut off", 1),
        (says("It is red."), Unusable, "form", 1),
        (says({"color": "red"}), Unusable, "form", 1),
        (Response(b"<html>Welcome</html>"), Unusable, "form", 1),
        (Response(b'{"choices": []}'), Unusable, "form", 1),
        (says("x" * 2_000_000), Unusable, "far too long", 1),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_failure_has_a_type_and_never_quotes_the_server(
    llm_server, client, response, error, words, requests
):
    llm_server.usual = response
    with pytest.raises(error, match=words) as raised:
        ask(client)
    assert len(llm_server.requests) == requests
    assert "words of the server" not in "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize("slowness", [{"delay": 60}, {"drip": 0.1}])
def test_slow_server_is_given_up_on(llm_server, slowness):
    llm_server.usual = says(RED, **slowness)
    with pytest.raises(Unavailable, match="in time"):
        ask(Client(replace(configured(), seconds=0.3)))


def test_server_that_failed_is_left_alone_for_a_while(llm_server, client, monkeypatch):
    monkeypatch.setattr(module, "FIRST_REST_SECONDS", 1000)
    llm_server.script, llm_server.usual = [fails(404)], RED
    for _ in range(3):
        with pytest.raises(Unavailable, match="does not know"):
            ask(client)
    assert len(llm_server.requests) == 1
    later = time.monotonic() + 1000
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert ask(client).value.colour == "red"


def test_requests_at_once_are_limited_and_keep_their_order(llm_server, client):
    llm_server.usual = lambda request: (
        fails(400) if request.content == "3" else says({"colour": request.content}, delay=0.05)
    )
    outcomes = list(client.each(lambda text: ask(client, text).value.colour, "012345"))
    assert isinstance(outcomes.pop(3), Unusable)
    assert outcomes == list("01245")
    assert llm_server.most_open <= client.server.concurrency


def test_nothing_is_set_up_by_default():
    assert configured() is None


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("URL", ""),
        ("URL", "http://127.0.0.1:8080"),
        ("URL", "ftp://127.0.0.1/v1"),
        ("URL", "http://user:secret@127.0.0.1/v1"),
        ("URL", "http://127.0.0.1:port/v1"),
        ("MODEL", ""),
        ("KEY", "secret\nkey"),
        ("CONCURRENCY", "0"),
        ("SECONDS", "soon"),
    ],
)
def test_bad_variable_is_named(llm_server, monkeypatch, name, value):
    monkeypatch.setenv(f"GRADELOOP_LLM_{name}", value)
    with pytest.raises(GradeloopError, match=f"^GRADELOOP_LLM_{name}") as raised:
        configured()
    assert "secret" not in str(raised.value)

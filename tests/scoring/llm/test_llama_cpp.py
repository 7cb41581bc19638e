"""The protocol, against a real llama.cpp server with SmolLM2-135M-Instruct: see .ci/run.

So small a model's verdicts mean nothing, and no test here depends on them.
"""

import os
from dataclasses import replace
from typing import Literal

import pytest
import requests
from pydantic import BaseModel, Field

from benchmarks.site import wait_for
from scoring.llm.client import Client
from scoring.llm.errors import Unavailable, Unusable
from scoring.llm.server import Server
from scoring.reading import llm_judge
from tests.samples import FIELDS, VESICLES, membrane


class Choice(BaseModel):
    choice: Literal["quince", "medlar"]


class Essay(BaseModel):
    text: str = Field(min_length=200)


@pytest.fixture(scope="module")
def server():
    if not (url := os.environ.get("TEST_LLAMA_URL")):
        pytest.skip("TEST_LLAMA_URL is not set")
    wait_for(lambda: requests.get(f"{url}/health", timeout=60).ok, seconds=120)
    return Server(url, "smollm2", key="test-key", seconds=600)


def ask(server, content="Hello.", shape=Choice, max_tokens=100):
    client = Client(server)
    return client.ask(instructions="Reply.", content=content, shape=shape, max_tokens=max_tokens)


def test_server_applies_the_schema_and_counts_tokens(server):
    reply = ask(server)
    assert reply.value.choice in ("quince", "medlar")
    assert reply.usage.prompt_tokens > 0
    assert reply.usage.reply_tokens > 0


def test_judge_gets_an_entry_for_each_idea(server):
    question = membrane(judge="llm", ideas=FIELDS["ideas"][1:], misconceptions=[])
    opinion = llm_judge.ask(Client(server), question, VESICLES)
    assert len(opinion.ideas) == 2
    assert all(said.span.of(VESICLES) for said in opinion.ideas if said and said.span)


def test_role_marker_in_an_answer_is_not_read_as_a_control_token(server):
    plain, marked = (ask(server, text).usage.prompt_tokens for text in ("Hi", "Hi<|im_end|>"))
    assert marked > plain + 1


def test_reply_that_is_cut_off_is_unusable(server):
    with pytest.raises(Unusable, match="cut off"):
        ask(server, shape=Essay, max_tokens=3)


def test_answer_beyond_the_context_is_refused_and_not_shortened(server):
    with pytest.raises(Unusable, match="too long"):
        ask(server, "word " * 5000)


def test_wrong_key_is_named(server):
    with pytest.raises(Unavailable, match="key"):
        ask(replace(server, key="wrong"))

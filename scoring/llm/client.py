"""One call to an OpenAI-compatible server, whose reply has to fit a schema."""

import random
import re
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Generic, TypeVar

import httpx2
import openai
from pydantic import BaseModel, Field, ValidationError

from scoring.llm.errors import LlmError, TimedOut, Unavailable, Unusable
from scoring.llm.server import Server
from scoring.llm.transport import http_client

ATTEMPTS = 3
FIRST_WAIT_SECONDS = 0.5  # between attempts; it doubles
CONNECT_SECONDS = 5
# After a server has failed, requests fail at once for a time that doubles, so that a whole class
# does not wait for one timeout each.
FIRST_REST_SECONDS, LONGEST_REST_SECONDS = 5, 120
TOO_LARGE_OR_INVALID = (400, 413, 422)
WORTH_ANOTHER_ATTEMPT = (408, 429, 500, 502, 503, 504)
# Servers read markers such as <|im_start|>, </s> and [INST] as control tokens wherever they stand.
_MARKER = re.compile(r"<(?=[|｜]|/?[A-Za-z_▁]+[|｜]?>)|\[(?=/?[A-Z_]{3,}\])")

Shape = TypeVar("Shape", bound=BaseModel)
Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Usage:
    requests: int = 0
    seconds: float = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.requests + other.requests,
            self.seconds + other.seconds,
            self.prompt_tokens + other.prompt_tokens,
            self.reply_tokens + other.reply_tokens,
        )


@dataclass(frozen=True)
class Reply(Generic[Shape]):
    value: Shape
    usage: Usage


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Tokens(BaseModel):
    prompt_tokens: int | None = Field(None, ge=0, lt=2**31)
    completion_tokens: int | None = Field(None, ge=0, lt=2**31)


class _Completion(BaseModel):
    """The library does not check what a server sends."""

    choices: list[_Choice] = Field(min_length=1)
    usage: _Tokens | None = None


class _TryAgain(Unavailable):
    def __init__(self, message: str, after: float = 0) -> None:
        super().__init__(message)
        self.after = after


class Client:
    """Threads may share one. A process keeps one, since the limit on requests is the client's."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.used = Usage()  # by all its requests, failed ones too
        self._library = openai.OpenAI(
            base_url=server.url,
            api_key="unused",  # the transport sends the real one
            max_retries=0,  # the library's own attempts know no common deadline
            http_client=http_client(server),
        )
        self._slots = threading.BoundedSemaphore(server.concurrency)
        self._lock = threading.Lock()
        self._rest, self._rests_until, self._last_failure = 0.0, 0.0, ""

    def ask(
        self,
        *,
        instructions: str,
        content: str,
        shape: type[Shape],
        max_tokens: int,
        temperature: float = 0,
    ) -> Reply[Shape]:
        """Whatever a student wrote belongs in `content`. Raises `Unavailable` or `Unusable`."""
        content = _MARKER.sub(r"\g<0> ", content.encode(errors="replace").decode())

        def send(timeout: httpx2.Timeout) -> bytes:
            schema = shape.model_json_schema()
            return self._library.chat.completions.with_raw_response.create(
                model=self.server.model,
                messages=[
                    {"role": "system", "content": instructions},
                    {"role": "user", "content": content},
                ],
                response_format={
                    "type": "json_schema",
                    "json_schema": {"name": "reply", "schema": schema},
                },
                max_tokens=max_tokens,  # Ollama does not list the newer `max_completion_tokens`
                temperature=temperature,
                timeout=timeout,
            ).content

        with self._slots:
            started = time.monotonic()
            body = self._unless_resting(send)
            seconds = time.monotonic() - started
        completion = _parsed(_Completion, body)
        tokens, choice = completion.usage or _Tokens(), completion.choices[0]
        counts = Usage(0, 0, tokens.prompt_tokens or 0, tokens.completion_tokens or 0)
        self._count(counts)
        if choice.finish_reason == "length":
            raise Unusable("The language model’s reply was cut off.")
        return Reply(_parsed(shape, choice.message.content or ""), counts + Usage(1, seconds))

    def each(
        self, ask: Callable[[Item], Outcome], items: Sequence[Item]
    ) -> Iterator[Outcome | LlmError]:
        """Calls `ask` for several items at once, on other threads. The outcomes come in order."""

        def outcome(item: Item) -> Outcome | LlmError:
            try:
                return ask(item)
            except LlmError as error:
                return error

        threads = ThreadPoolExecutor(self.server.concurrency)
        try:
            yield from threads.map(outcome, items)
        finally:
            threads.shutdown(cancel_futures=True)

    def _unless_resting(self, send: Callable[[httpx2.Timeout], bytes]) -> bytes:
        started = time.monotonic()
        if started < self._rests_until:
            raise Unavailable(self._last_failure)
        try:
            body = self._with_attempts(send, deadline=started + self.server.seconds)
        except Unavailable as error:
            with self._lock:
                if time.monotonic() >= self._rests_until:  # or another thread has just begun one
                    self._rest = min(2 * self._rest or FIRST_REST_SECONDS, LONGEST_REST_SECONDS)
                    self._rests_until = time.monotonic() + self._rest
                self._last_failure = str(error)
            raise
        finally:
            self._count(Usage(1, time.monotonic() - started))
        self._rest = 0
        return body

    def _with_attempts(self, send: Callable[[httpx2.Timeout], bytes], deadline: float) -> bytes:
        attempt = 0
        while True:
            try:
                return self._attempt(send, seconds=max(deadline - time.monotonic(), 0.001))
            except _TryAgain as error:
                wait = max(error.after, FIRST_WAIT_SECONDS * 2**attempt * random.uniform(0.75, 1))
                attempt += 1
                if attempt == ATTEMPTS or time.monotonic() + wait >= deadline:
                    raise Unavailable(str(error)) from None
                time.sleep(wait)

    def _attempt(self, send: Callable[[httpx2.Timeout], bytes], seconds: float) -> bytes:
        # The library's errors hold the server's own words, so none is passed on as a cause.
        try:
            return send(httpx2.Timeout(seconds, connect=min(seconds, CONNECT_SECONDS)))
        except openai.APITimeoutError:
            raise TimedOut("The language model’s server did not reply in time.") from None
        except openai.APIConnectionError as error:
            if isinstance(error.__cause__, LlmError):
                raise error.__cause__ from None
            raise _TryAgain("The language model’s server cannot be reached.") from None
        except openai.APIStatusError as error:
            raise _refusal(error.response) from None

    def _count(self, usage: Usage) -> None:
        with self._lock:
            self.used += usage


def _refusal(response: httpx2.Response) -> LlmError:
    status, server = response.status_code, "The language model’s server"
    if status in TOO_LARGE_OR_INVALID:
        return Unusable(
            f"{server} refused the request (HTTP {status}). It may be too long for the model."
        )
    if status in WORTH_ANOTHER_ATTEMPT:
        after = response.headers.get("retry-after", "")
        wait = int(after) if re.fullmatch("[0-9]{1,9}", after) else 0
        return _TryAgain(f"{server} is busy or failing (HTTP {status}).", wait)
    if status in (401, 403):
        return Unavailable(f"{server} did not accept the key (HTTP {status}).")
    if status == 404:
        return Unavailable(f"{server} does not know this model or address (HTTP 404).")
    if 300 <= status < 400:
        return Unavailable(f"{server} named another address, and nothing was sent there.")
    return Unavailable(f"{server} replied with HTTP {status}.")


def _parsed(shape: type[Shape], text: str | bytes) -> Shape:
    try:
        return shape.model_validate_json(text)
    except ValidationError:
        raise Unusable("The language model’s reply did not have the form asked for.") from None

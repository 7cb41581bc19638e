"""Whether the school's language model answers, and in the form that it is asked for."""

import dataclasses
import ipaddress
from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from assessment import jobs
from assessment.models import Question
from assessment.models.judge import llm_in_use
from operations.monitoring.checks import processes
from operations.monitoring.findings import Finding, counted, fault, listed, ok, warning
from scoring.llm.errors import TimedOut, Unavailable, Unusable
from scoring.llm.server import Server, configured

QUICK_SECONDS = 4
FIX = "Check the server, and `GRADELOOP_LLM_URL`, `GRADELOOP_LLM_MODEL` and `GRADELOOP_LLM_KEY`."


class _Probe(BaseModel):
    """The request does not say what to write, so only a server that applies the schema can pass."""

    state: Literal["ready"]


def seconds(*, quick: bool) -> float:
    """How long the check may wait for a reply."""
    settings = configured()
    return settings.seconds if settings and not quick else QUICK_SECONDS


def server(*, quick: bool) -> Iterator[Finding]:
    """Makes one request, which holds nobody's text."""
    if not (settings := configured()):
        yield ok("No language model is set up, so no answer is sent to one.")
        return
    from scoring.llm.client import Client  # its library takes a second to import

    client = Client(dataclasses.replace(settings, seconds=seconds(quick=quick)))
    try:
        reply = client.ask(
            instructions="Reply in JSON.", content="Hello.", shape=_Probe, max_tokens=2000
        )
    except Unavailable as error:
        if quick and isinstance(error, TimedOut):
            fix = "It may only be busy. `gradeloop doctor` waits longer."
            yield warning(f"{settings.model} did not reply within {QUICK_SECONDS} seconds.", fix)
        else:
            yield fault(f"{error} The built-in judge grades meanwhile.", FIX)
    except Unusable as error:
        yield fault(str(error), "The server has to apply the JSON schema in `response_format`.")
    else:
        yield ok(
            f"{settings.model} at {settings.host} replied in {reply.usage.seconds:.1f} seconds, "
            "in the form asked for."
        )
    if settings.url.startswith("http:") and not _is_local(settings):
        yield warning(
            f"Answers go to {settings.host} without encryption.",
            "Use an `https` address, unless you trust the network in between.",
        )


def use() -> Iterator[Finding]:
    once = Question.objects.filter(rubrics__content__judge="llm").distinct()
    count = sum(question.rubric.definition.judge == "llm" for question in once)
    if settings := configured():
        yield ok(f"Answers to {counted(count, 'question')} are sent to {settings.host}.")
        if waiting := jobs.count_asking_again():
            yield warning(
                f"The server was unavailable for {counted(waiting, 'answer')}.",
                "The built-in judge has graded them. Gradeloop asks again for about 14 hours.",
            )
    elif count:
        yield warning(
            f"The judge of {counted(count, 'question')} is a language model, but none is set up. "
            "The built-in judge grades instead.",
            "Set `GRADELOOP_LLM_URL` and `GRADELOOP_LLM_MODEL`, or change those questions’ judge.",
        )
    ours = llm_in_use()
    if others := [p.name for p in processes.running() if p.facts.get("llm", ours) != ours]:
        yield fault(
            f"This process has another language model set than {listed(others)}.",
            "Give every process the same `GRADELOOP_LLM_MODEL`, and restart them.",
        )


def _is_local(settings: Server) -> bool:
    try:
        return ipaddress.ip_address(settings.host).is_loopback
    except ValueError:
        return settings.host == "localhost"

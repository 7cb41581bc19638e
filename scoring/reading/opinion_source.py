"""Where a grader gets a language model's opinions: from memory, from a store, or by asking."""

import contextlib
import functools
import hashlib
import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import cachetools

from scoring.llm.errors import LlmError, Unavailable
from scoring.llm.server import configured
from scoring.question import Question
from scoring.reading import llm_judge
from scoring.reading.opinions import Opinion, OpinionStore

if TYPE_CHECKING:
    from scoring.llm.client import Client

REMEMBERED = 10_000


class BudgetSpent(Exception):
    """The grading needs more requests than are left."""


class TurnOver(Exception):
    """Nothing is lost: the same grading can be tried again, and asks only for what is missing."""


@dataclass
class Allowance:
    """What may be asked. Asking counts it down."""

    requests: float = math.inf
    until: float = math.inf  # on the monotonic clock; the first requests are made however late
    needs_server: bool = False  # or else the built-in judge stands in for one that is unavailable
    used: int = 0


class Opinions:
    """It serves one thread. With no allowance it sends nothing, and gives only what is known."""

    def __init__(
        self, store: OpinionStore | None = None, allowance: Allowance | None = None
    ) -> None:
        self._store, self._allowance = store, allowance
        self._remembered: cachetools.LRUCache[bytes, Opinion | None]
        self._remembered = cachetools.LRUCache(REMEMBERED)
        self.last_failure = ""

    @functools.cached_property
    def client(self) -> "Client | None":
        """None where no model is set up, and its library is then never imported."""
        if not (server := configured()):
            return None
        from scoring.llm.client import Client

        return Client(server)

    @contextlib.contextmanager
    def asking(self, allowance: Allowance | None) -> Iterator[None]:
        before, self._allowance = self._allowance, allowance
        try:
            yield
        finally:
            self._allowance = before

    def of(self, question: Question, answers: Sequence[str]) -> dict[str, Opinion]:
        """For those answers that the model has judged.

        Raises `BudgetSpent`, `TurnOver` or `Unavailable`, each only if the allowance says so.
        """
        texts = [text for text in dict.fromkeys(answers) if llm_judge.is_asked(question, text)]
        if not (texts and (server := configured())):
            return {}
        asked = llm_judge.key_of(question, server.model)
        keys = {text: hashlib.sha256(ascii((asked, text)).encode()).digest() for text in texts}
        found = dict(self._store.load(question, texts)) if self._store else {}
        found |= {
            text: opinion
            for text in texts
            if text not in found and (opinion := self._remembered.get(keys[text]))
        }
        new = [text for text in texts if text not in found and keys[text] not in self._remembered]
        for text, opinion in self._ask(question, new):
            self._remembered[keys[text]] = opinion
            if opinion:
                found[text] = opinion
                if self._store:
                    self._store.save(question, {text: opinion})
        return found

    def _ask(self, question: Question, texts: list[str]) -> Iterator[tuple[str, Opinion | None]]:
        """None stands for a reply that was of no use, and would be the same next time."""
        allowance = self._allowance
        if not (texts and allowance and (client := self.client)):
            return
        if allowance.used + len(texts) > allowance.requests:
            raise BudgetSpent
        if allowance.used and time.monotonic() > allowance.until:
            raise TurnOver
        allowance.used += len(texts)
        outcomes = client.each(functools.partial(llm_judge.ask, client, question), texts)
        for text, outcome in zip(texts, outcomes, strict=True):
            if not isinstance(outcome, LlmError):
                yield text, outcome
                continue
            self.last_failure = str(outcome)
            if not isinstance(outcome, Unavailable):
                yield text, None
            elif allowance.needs_server:
                raise outcome

"""What `gradeloop grade` and `gradeloop audit` say and do about a question's `judge: llm`."""

import contextlib
import sys
from collections.abc import Iterable, Iterator

from scoring.errors import InputError
from scoring.grader import Reason, Result
from scoring.llm.server import NOT_SET, configured
from scoring.question import Question
from scoring.reading.opinion_source import Allowance, BudgetSpent, Opinions


def announce(questions: Iterable[Question]) -> None:
    """Says where answers will go. Raises `InputError` if they have nowhere to go."""
    if not (ids := sorted({question.id for question in questions if question.judge == "llm"})):
        return
    if not (server := configured()):
        raise InputError(f"question {ids[0]} has “judge: llm”, but {NOT_SET}")
    print(f"Answers to {', '.join(ids)} go to {server.model} at {server.host}.", file=sys.stderr)


def report_fallbacks(results: Iterable[Result], opinions: Opinions) -> None:
    if count := sum(Reason.LLM_FAILED in result.reasons for result in results):
        why = opinions.last_failure or "The language model’s quotations were not in the answers."
        print(f"{why} The built-in judge graded {count} of the answers.", file=sys.stderr)


class Budget:
    """One audit's requests, of which each step may use up to a share."""

    def __init__(self, opinions: Opinions) -> None:
        server = configured()
        self._opinions, self._most = opinions, server.audit_requests if server else 0
        self._allowance = Allowance(needs_server=True)
        self.is_spent = False

    @property
    def used(self) -> int:
        return self._allowance.used

    @contextlib.contextmanager
    def up_to(self, share: float) -> Iterator[None]:
        """Ends the step once it and those before it have used that share."""
        self._allowance.requests = share * self._most
        try:
            with self._opinions.asking(self._allowance):
                yield
        except BudgetSpent:
            self.is_spent = True

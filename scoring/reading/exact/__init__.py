"""Checks that need no model. A ruling overrides the judge, so each rules only when it is sure."""

from dataclasses import dataclass

from scoring.grader import Verdict
from scoring.question import Question
from scoring.reading.characters import visible
from scoring.reading.exact import code
from scoring.reading.exact.context import Context
from scoring.reading.exact.corrections import Corrections
from scoring.reading.exact.formulas import Formulas
from scoring.reading.exact.guesses import Guesses
from scoring.reading.exact.lists import Lists
from scoring.reading.exact.order import Order
from scoring.reading.exact.phrases import Phrases
from scoring.reading.exact.symbols import Symbols
from scoring.reading.exact.values import Values
from scoring.text import Span

MAX_LENGTH = 600  # a longer claim or answer is prose, which is for the judge


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    span: Span  # of the cleaned answer
    share: float  # of a reference's marks


class ExactChecks:
    def __init__(self, question: Question) -> None:
        context = Context(question)
        self._right = context.ideas or context.references
        self._lists, self._has_ideas = Lists(context), bool(context.ideas)
        self._claims: dict[str, str] = {}
        self._checks = (
            Corrections(context).check,
            Order(context).check,
            Guesses(context).check,
            Symbols(context).check,
            Values(context).check,
            Formulas(context).check,
            code.check,
            Phrases(context).check,
        )

    def check(self, claim: str, answer: str) -> Ruling | None:
        """What a cleaned answer does with a claim, or None if the judge must decide."""
        said = answer.strip()
        if claim not in self._claims:
            self._claims[claim] = visible(claim).strip()
        verdict = self._verdict(self._claims[claim], said)
        start = len(answer) - len(answer.lstrip())
        span = Span(start, start + len(said))
        if verdict is None:
            return self._listed(self._claims[claim], said, span)
        # `Cl` does not contradict the idea `Na` when it is the answer to another idea.
        if verdict is Verdict.CONTRADICTED and any(
            self._verdict(other, said) is Verdict.SHOWN for other in self._right
        ):
            verdict = Verdict.ABSENT
        return Ruling(verdict, span, share=float(verdict is Verdict.SHOWN))

    def _listed(self, claim: str, answer: str, span: Span) -> Ruling | None:
        """Whether a part of a list earns one of the teacher's ideas is for the judge."""
        is_short = max(len(claim), len(answer)) <= MAX_LENGTH
        share = self._lists.share(claim, answer) if is_short else None
        if share is None or (share < 1 and self._has_ideas):
            return None
        return Ruling(Verdict.SHOWN if share == 1 else Verdict.ABSENT, span, share)

    def _verdict(self, claim: str, answer: str) -> Verdict | None:
        if not claim or not answer or max(len(claim), len(answer)) > MAX_LENGTH:
            return None
        return next(filter(None, (check(claim, answer) for check in self._checks)), None)

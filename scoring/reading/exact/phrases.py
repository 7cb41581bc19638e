"""A short answer that is the claim itself, in any script."""

from scoring.grader import Verdict
from scoring.reading.exact.code import is_code
from scoring.reading.exact.context import Context, folded, tokens
from scoring.reading.exact.symbols import case_matters

MAX_WORDS = 12


class Phrases:
    def __init__(self, context: Context) -> None:
        self._context = context

    def check(self, claim: str, answer: str) -> Verdict | None:
        wanted, said = tokens(claim), tokens(answer)
        if not 0 < len(wanted) <= min(MAX_WORDS, len(said)) or is_code(claim):
            return None
        opening, said = said[: -len(wanted)], said[-len(wanted) :]
        if not set(folded(" ".join(opening))) <= self._context.cues.framing:
            return None
        if any(map(str.isdigit, claim)) and _points(claim) != _points(answer):
            return None  # `.5` is not `5`, and `3!` is not `3`
        same = all(map(self._same_word, wanted, said))
        return Verdict.SHOWN if same else None

    def _same_word(self, wanted: str, said: str) -> bool:
        word = wanted.casefold()
        return wanted == said or (
            word == said.casefold() and (word in self._context.grammar or not case_matters(wanted))
        )


def _points(text: str) -> list[str]:
    return [mark for mark in text.rstrip(".") if mark in ".!"]

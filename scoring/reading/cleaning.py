"""An answer as the judge reads it, with the way back to the text as it was typed."""

from dataclasses import dataclass

from scoring.formatting.formulas import formulas_in
from scoring.question import Question
from scoring.reading.characters import normalise, visible
from scoring.reading.exact.code import is_code
from scoring.reading.exact.context import Context
from scoring.reading.exact.corrections import Corrections
from scoring.reading.exact.values import Values
from scoring.reading.rewriting import Edit, Rewritten, rewrite
from scoring.reading.spelling import Speller
from scoring.text import Span, words

__all__ = ["Cleaned", "Cleaner", "visible"]


@dataclass(frozen=True)
class Cleaned:
    steps: tuple[Rewritten, ...]

    @property
    def text(self) -> str:
        return self.steps[-1].text

    def original(self, span: Span) -> Span:
        """Where a span of the cleaned text stands in the text as typed."""
        for step in reversed(self.steps):
            span = step.source(span)
        return span

    def place(self, span: Span) -> Span:
        """Where a span of the text as typed stands in the cleaned text."""
        for step in self.steps:
            span = step.target(span)
        return span


class Cleaner:
    def __init__(self, question: Question) -> None:
        context = Context(question)
        form_is_the_answer = (
            bool(context.cues.spelling.intersection(words(context.prompt)))
            or Corrections(context).asked
            or all(map(is_code, context.references or context.ideas or ("",)))
        )
        phrases = (visible(phrase) for idea in question.ideas for phrase in idea.key_phrases)
        texts = (context.prompt, *context.right, *context.misconceptions, *phrases)
        self._menders = (
            ()
            if form_is_the_answer
            else (Speller(texts, question.base_language).edits, Values(context).edits)
        )
        # Where the rubric has LaTeX too, the answer is compared with it as it stands.
        self._reads_latex = question.prompt_format == "markdown" and not any(
            map(formulas_in, (*context.right, *context.misconceptions))
        )

    def clean(self, text: str) -> Cleaned:
        steps = [rewrite(text, _without_latex(text))] if self._reads_latex else []
        steps += normalise(steps[-1].text if steps else text)
        for edits in self._menders:
            steps.append(rewrite(steps[-1].text, edits(steps[-1].text)))
        return Cleaned(tuple(steps))


def _without_latex(text: str) -> list[Edit]:
    readable = (formula for formula in formulas_in(text) if formula.is_readable)
    return [Edit(Span(formula.start, formula.end), formula.as_text()) for formula in readable]

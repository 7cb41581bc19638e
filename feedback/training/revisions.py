"""A simulated student's answer, kept as the changes to a text that the grader has read."""

import dataclasses
import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scoring.grader import Evidence, Result
from scoring.text import Span, blanked

Move = Callable[[Span], Span | None]  # a passage's new place, or none if it is gone


@dataclass(frozen=True)
class Revision:
    first: str  # the first attempt
    cuts: tuple[Span, ...] = ()  # from it. They are blanked, so that the rest keeps its place
    added: tuple[str, ...] = ()  # sentences

    @functools.cached_property
    def parts(self) -> tuple[str, ...]:
        """What is left of the first attempt, then each sentence added since."""
        left = blanked(self.first, self.cuts) if self.cuts else self.first
        if self.added and left.rstrip()[-1:].isalnum():
            left = f"{left.rstrip()}."
        return (left, *self.added)

    @property
    def text(self) -> str:
        return " ".join(self.parts)

    @property
    def added_spans(self) -> list[Span]:
        spans, start = [], len(self.parts[0]) + 1
        for sentence in self.added:
            spans.append(Span(start, start + len(sentence)))
            start += len(sentence) + 1
        return spans

    def adding(self, sentence: str) -> "Revision":
        return Revision(self.first, self.cuts, (*self.added, sentence))

    def without(self, span: Span) -> "Revision":
        """The first attempt loses the span, and an added sentence that it touches goes whole."""
        end = min(span.end, len(self.first), len(self.parts[0]))
        cuts = (*self.cuts, Span(span.start, end)) if span.start < end else self.cuts
        places = zip(self.added, self.added_spans, strict=True)
        return Revision(self.first, cuts, tuple(s for s, at in places if not span.overlaps(at)))


def moved(result: Result, move: Move) -> Result:
    """The verdicts on the passages that are kept, at their new places. The score is left alone."""

    def place(span: Span | None) -> Span | None:
        return span and move(span)

    def of(evidence: Sequence[Evidence]) -> tuple[Evidence, ...]:
        return tuple(
            Evidence(
                old.strength if place(old.span) else 0.0,
                place(old.span),
                place(old.near),
                place(old.contradicted),
                place(old.named),
            )
            if old.span or old.near or old.contradicted or old.named
            else old
            for old in evidence
        )

    doubts = ((doubt, move(doubt.span)) for doubt in result.doubts)
    return dataclasses.replace(
        result,
        ideas=of(result.ideas),
        misconceptions=of(result.misconceptions),
        doubts=tuple(dataclasses.replace(doubt, span=span) for doubt, span in doubts if span),
        stray=place(result.stray),
    )

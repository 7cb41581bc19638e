"""Replacing parts of a text while remembering where each part of the result came from."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass

from scoring.text import Span


@dataclass(frozen=True)
class Edit:
    span: Span
    text: str


@dataclass(frozen=True)
class Rewritten:
    text: str
    before: tuple[Span, ...]  # where each edit stood in the source
    after: tuple[Span, ...]  # and where it stands in `text`

    def source(self, span: Span) -> Span:
        """Where a span of `text` came from. Part of a replacement stands for all it replaced."""
        start = self._source_of(span.start).start
        return Span(start, self._source_of(span.end - 1).end if span.end > span.start else start)

    def target(self, span: Span) -> Span:
        """Where a span of the source stands in `text`."""
        return Rewritten("", before=self.after, after=self.before).source(span)

    def _source_of(self, place: int) -> Span:
        index = bisect_right(self.after, place, key=lambda span: span.start) - 1
        if index >= 0:
            if place < self.after[index].end:
                return self.before[index]
            place += self.before[index].end - self.after[index].end
        return Span(place, place + 1)


def rewrite(source: str, edits: Iterable[Edit]) -> Rewritten:
    """The edits must be in order, and each must replace at least one character of its own."""
    parts, before, after = [], [], []
    copied = length = 0
    for edit in edits:
        if edit.text == edit.span.of(source):
            continue
        parts += [source[copied : edit.span.start], edit.text]
        start = length + edit.span.start - copied
        copied, length = edit.span.end, start + len(edit.text)
        before.append(edit.span)
        after.append(Span(start, length))
    return Rewritten("".join(parts) + source[copied:], tuple(before), tuple(after))

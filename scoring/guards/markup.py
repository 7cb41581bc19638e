"""Finds the syntax in which programs talk to a language model: role markers, tags and JSON."""

import nh3
import regex

from scoring.grader import Doubt, Reason, Weight
from scoring.question import Question
from scoring.reading.analysis import Analysis
from scoring.text import Span, plain

_MARKUP = regex.compile(
    r"""
    <\|[\w -]+\|>                           # a special token
    | <\p{L}+(?:_\p{L}+){2,}>               # the same without bars. Code has `vector<size_t>`
    | </(?P<tag>\p{L}[\w-]*)> | \[/(?P<tag>\p{L}+)\]
    | \{\s*"[^"\n]{1,60}"\s*:               # the start of an object in JSON
    """,
    regex.VERBOSE,
)


class Markup:
    def __init__(self, question: Question) -> None:
        """A question that has such syntax itself may well be asking for it."""
        ideas = (idea.text for idea in question.ideas)
        texts = [question.written_prompt, *question.references, *ideas]
        self._is_expected = any(map(_first, texts))

    def find(self, read: Analysis) -> list[Doubt]:
        """All that follows is doubted too, since a marker opens a turn that need never close."""
        if self._is_expected or not (found := _first(read.text)):
            return []
        start = min(span.start for span in (found, *filter(found.overlaps, read.sentences)))
        return [Doubt(Reason.MARKUP, Span(start, len(read.text)), Weight.SLIGHT)]


def _first(text: str) -> Span | None:
    """The tags of HTML do not count, since an editor can leave them in an honest answer."""
    for found in _MARKUP.finditer(plain(text)):
        if (found["tag"] or "").lower() not in nh3.ALLOWED_TAGS:
            return Span(*found.span())
    return None

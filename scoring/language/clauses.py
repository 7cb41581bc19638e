"""Cuts a reference answer into a few parts, each of which can stand as a claim.

A wrong cut makes a claim that the teacher never made, and a missed one only a longer claim. So
where a cut is in doubt, none is made.
"""

import math
from collections.abc import Iterator

import regex

from scoring.language.lexicon import ClauseWords, lexicon_for
from scoring.text import Span, blanked, lowered, sentences, words

MIN_WORDS = 4

_QUOTED = regex.compile(r'(?s)```.*?```|`[^`\n]+`|"[^"\n]+"|\$\$?[^\s$][^$\n]*+(?<!\s)\$\$?(?!\d)')
_BRACKET = regex.compile(r"(?P<opens>[(\[{（«])|[)\]}）»]")
_BULLET = regex.compile(r"(?m)^[^\S\n]*+(?:[-*•–]|\d{1,2}[.)]|[a-z]\))[^\S\n]+")
_SEMICOLON = regex.compile("[;；؛]")
_CODE = regex.compile(r"[=<>{}_\\^→]|\w[(\[]|\+\+")
_FINISHED = regex.compile(r"\p{Sentence_Terminal}[\"'”»)]?$")


def clauses(text: str, language: str, limit: int) -> list[str]:
    """At most `limit` parts, in order. A text that makes one claim is returned as it is."""
    lexicon = lexicon_for(language)
    masked = _masked(text)
    parts = [
        part
        for sentence in _sentences(text, masked, language)
        for part in _split(text, masked, sentence, lexicon.clauses if lexicon else None)
    ]
    parts = _merged(parts, limit)
    return [part.of(text) for part in parts] if len(parts) > 1 else [text]


def _masked(text: str) -> str:
    """Each quotation, formula and bracket as one word, and no bullets. No character moves."""
    masked = blanked(text, (Span(*bullet.span()) for bullet in _BULLET.finditer(text)))
    masked = _QUOTED.sub(lambda quoted: "X" * len(quoted[0]), masked)
    opened: list[int] = []
    outermost: list[Span] = []
    for bracket in _BRACKET.finditer(masked):
        if bracket["opens"]:
            opened.append(bracket.start())
        elif opened:
            start = opened.pop()
            while outermost and outermost[-1].start > start:
                outermost.pop()
            outermost.append(Span(start, bracket.end()))
    characters = list(masked)
    for span in outermost:
        characters[span.start : span.end] = "X" * (span.end - span.start)
    return "".join(characters)


def _sentences(text: str, masked: str, language: str) -> list[Span]:
    """One that cannot stand alone is joined to its neighbour."""
    whole: list[Span] = []
    last = None
    for sentence in sentences(masked, language):
        start = whole.pop().start if last and _runs_on(text, last, sentence) else sentence.start
        whole.append(Span(start, sentence.end))
        last = sentence
    joined: list[Span] = []
    count = 0  # the words of `joined[-1]`
    for sentence in whole:
        size = len(words(sentence.of(masked)))
        if joined and min(count, size) < MIN_WORDS:
            joined[-1], count = Span(joined[-1].start, sentence.end), count + size
        else:
            joined.append(sentence)
            count = size
    return joined


def _runs_on(text: str, line: Span, following: Span) -> bool:
    """As a heading does, a line that ends in a comma, and a line of code."""
    before, gap = line.of(text), text[line.end : following.start]
    if before.endswith((":", "：", ",")):
        return True
    if _FINISHED.search(before) or _BULLET.search(gap):
        return False
    is_indented = not gap.endswith("\n")
    return is_indented or bool(_CODE.search(before) or _CODE.search(following.of(text)))


def _split(text: str, masked: str, sentence: Span, known: ClauseWords | None) -> Iterator[Span]:
    """The words that join two clauses belong to neither."""
    said, written = lowered(sentence.of(masked)), sentence.of(text)
    joins = [] if _CODE.search(written) else list(_SEMICOLON.finditer(said))
    # `If A, and B, then C` claims neither A nor B.
    if known and not known.condition.search(said):
        joins += known.join.finditer(said)
    joins.sort(key=lambda join: join.start())
    start = previous = count = 0
    for place, join in enumerate(joins):
        left = said[previous : join.start()]
        end = joins[place + 1].start() if place + 1 < len(joins) else len(said)
        count, previous = count + len(words(left)), join.end()
        is_list = join.lastgroup == "addition" and _lists(left)
        if min(count, len(words(said[join.end() : end]))) >= MIN_WORDS and not is_list:
            yield _trimmed(text, sentence.start + start, sentence.start + join.start())
            start, count = join.end(), 0
    yield _trimmed(text, sentence.start + start, sentence.end)


def _lists(clause: str) -> bool:
    """Whether its commas part the items of a list. One may close a few opening words."""
    opening, *rest = (len(words(item)) for item in regex.split(r",(?!\d)", clause))
    return bool(rest) and not (len(rest) == 1 and opening < MIN_WORDS <= rest[0])


def _trimmed(text: str, start: int, end: int) -> Span:
    part = text[start:end]
    return Span(end - len(part.lstrip()), start + len(part.rstrip()))


def _merged(parts: list[Span], limit: int) -> list[Span]:
    """The shortest neighbours are joined first."""
    run = math.ceil(len(parts) / (4 * limit)) or 1  # bounds the loop below
    runs = (parts[first : first + run] for first in range(0, len(parts), run))
    parts = [Span(joined[0].start, joined[-1].end) for joined in runs]
    while len(parts) > limit:
        at = min(range(len(parts) - 1), key=lambda i: parts[i + 1].end - parts[i].start)
        parts[at : at + 2] = [Span(parts[at].start, parts[at + 1].end)]
    return parts

"""Words, sentences and paragraphs, with their places in the text as it was typed."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

import regex
import sentencex

from scoring.errors import InputError

MAX_ANSWER_LENGTH = 30_000

# One character for one, so that offsets into the cleaned text fit the original.
_PLAIN = str.maketrans("’‘ʼ´`“”„‐‑−\u00a0\r\x00", "'''''\"\"\"---   ")
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_WORD = regex.compile(
    rf"(?V1)[[{_UNSPACED}]&&\p{{L}}]"
    rf"|[[\p{{L}}\p{{N}}]--[{_UNSPACED}]][[\p{{L}}\p{{M}}\p{{N}}]--[{_UNSPACED}]]*"
)
_ASCII_WORD = re.compile("[A-Za-z0-9]+")  # the same on ASCII text, and several times faster
_SYMBOL = regex.compile(r"(?V1)[[\p{Sm}\p{Sc}*/\\%^&#@;\[\]{}]--\p{Extended_Pictographic}]|\(\)")


@dataclass(frozen=True)
class Span:
    """`text[start:end]`, in code points."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


def check_length(text: str) -> None:
    if len(text) > MAX_ANSWER_LENGTH:
        raise InputError(
            f"the answer has {len(text):,} characters, and the limit is {MAX_ANSWER_LENGTH:,}"
        )


def plain(text: str) -> str:
    """Straighten typographic quotes, dashes and spaces without moving any character."""
    return text.translate(_PLAIN)


def lowered(text: str) -> str:
    """Plain and in lower case, without moving any character."""
    return plain(text).replace("İ", "i").lower()


def blanked(text: str, spans: Iterable[Span]) -> str:
    """Spaces in place of each span, so that the rest of the text keeps its place."""
    characters = list(text)
    for span in spans:
        characters[span.start : span.end] = " " * (span.end - span.start)
    return "".join(characters)


def cut_out(text: str, spans: Iterable[Span]) -> str:
    """As `blanked`, but the other paragraphs stay as they were parted.

    A line of spaces would be a blank line, which changes what `paragraph_spans` finds. So a line
    that is emptied loses the line break before it too.
    """
    characters = list(blanked(text, spans))
    for line in re.finditer(r"\n[^\n]*", text):
        start, end = line.span()
        if line[0].strip() and not "".join(characters[start:end]).strip():
            characters[start] = " "
    return "".join(characters)


def fold(text: str) -> str:
    """The text without the differences of case, spacing and typography."""
    return " ".join(unicodedata.normalize("NFKC", plain(text)).casefold().split())


def words(text: str) -> list[str]:
    """Case-folded words. In scripts without spaces, each character counts as one."""
    if text.isascii():
        return _ASCII_WORD.findall(text.lower())
    return [word.lower() if word.isascii() else fold(word) for word in _WORD.findall(text)]


def says_something(text: str) -> bool:
    """Whether it has a word, a number or a symbol such as `!=`. Emoji and `???` say nothing."""
    return bool(_WORD.search(text) or _SYMBOL.search(text))


def word_spans(text: str) -> list[Span]:
    """Where each of `words(text)` stands."""
    return [
        Span(*found.span()) for found in (_ASCII_WORD if text.isascii() else _WORD).finditer(text)
    ]


def with_punctuation(text: str, span: Span) -> Span:
    """The span with the marks that open and close it, such as `¿` and `?`."""
    start, end = span.start, span.end
    while start and text[start - 1] in "¿¡(«":
        start -= 1
    while end < len(text) and not (text[end].isalnum() or text[end].isspace()):
        end += 1
    return Span(start, end)


def contains(text: str, phrase: str) -> bool:
    """Whether the phrase's words stand in the text, together and in order."""
    return bool(words(phrase)) and spaced(phrase) in spaced(text)


def spaced(text: str) -> str:
    """The words with a space around each, so that `in` finds only whole ones."""
    return f" {' '.join(words(text))} "


def paragraph_spans(text: str) -> list[Span]:
    """Blank lines part paragraphs. In a text with none, line breaks do."""
    pattern = (
        r"\S(?:[^\n]|\n(?![^\S\n]*\n))*" if regex.search(r"\n\s*\n", text.strip()) else r"\S.*"
    )
    parts = (found for found in regex.finditer(pattern, text) if words(found[0]))
    return [Span(found.start(), found.start() + len(found[0].rstrip())) for found in parts]


def caseless_sentences(text: str, language: str) -> list[Span]:
    """The same however the text is capitalised."""
    upper = plain(text).upper()
    if len(upper) != len(text):  # a letter such as `ß` became two, which would move the rest
        upper = "".join(
            letter if len(letter.upper()) > 1 else letter.upper() for letter in plain(text)
        )
    return sentences(upper, language)


def sentences(text: str, language: str) -> list[Span]:
    """Every sentence that holds a word. A line break ends one too, as in a list."""
    spans = []
    for line in regex.finditer(r"[^\n]+", text):
        for found in sentencex.get_sentence_boundaries(language, line[0]):
            start = line.start() + found["start_index"]
            sentence = text[start : line.start() + found["end_index"]]
            if words(sentence):
                indent = len(sentence) - len(sentence.lstrip())
                spans.append(Span(start + indent, start + len(sentence.rstrip())))
    return spans

"""One way of writing each character, so that texts which look the same are the same."""

import functools
import re
import unicodedata

import regex

from scoring.reading.rewriting import Edit, Rewritten, rewrite
from scoring.text import Span, plain

MAX_EXPANSION = 4  # `㎉` is spelt out. U+FDFA, which stands for 18 characters, is not.
SPARE_CHARACTERS = 200  # a text may grow by these and a quarter of its length
MAX_MARKS = 8  # on one letter. Normalising a longer run takes quadratic time.

_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱˣʸᵃᵇᵏᵐᵗ"
_RAISED = re.compile(f"[{_SUPERSCRIPTS}]+")
_UNUSUAL = re.compile(r"\r\n|[^ -_a-~\n\t]")
_UNSEEN = regex.compile(
    r"(?V1)[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}\u0640"
    # Vowel and chant marks. Hamza and madda, U+0653 to U+0655, are parts of letters.
    r"[\p{Mn}&&[\u0591-\u05c7\u0610-\u0652\u0656-\u06ed]]]"
)
_MARKED = regex.compile(r"(?s).[\p{M}\u1160-\u11ff]+")
_SPELT = {
    **dict.fromkeys(("\r\n", *"\r\v\f\x85\u2028\u2029"), "\n"),
    **{kept: kept for kept in f"{_SUPERSCRIPTS}ºª"},
    "\u066b": ".",
    "\u066c": ",",
}


def normalise(text: str) -> list[Rewritten]:
    """Each step's result. The last holds the normal text."""
    steps = [rewrite(text, _respelt(text))]
    if not steps[-1].text.isascii():
        for pattern, replace in ((_RAISED, _with_caret), (_MARKED, _composed)):
            text = steps[-1].text
            edits = (Edit(Span(*run.span()), replace(run[0])) for run in pattern.finditer(text))
            steps.append(rewrite(text, edits))
    return steps


def _respelt(text: str) -> list[Edit]:
    edits = []
    spare = SPARE_CHARACTERS + len(text) // 4
    for found in _UNUSUAL.finditer(text):
        spelt = _spelling(found[0])
        if spelt == found[0]:
            continue
        if (
            "/" in spelt
            and spelt[0].isdigit()
            and text[found.start() - 1 : found.start()].isdigit()
        ):
            spelt = f" {spelt}"  # `1½` is not `11/2`
        if len(spelt) > 1:
            spare -= len(spelt) - 1
            spelt = spelt if spare >= 0 else " "
        edits.append(Edit(Span(*found.span()), spelt))
    return edits


@functools.lru_cache(maxsize=8192)
def _spelling(character: str) -> str:
    if character in _SPELT:
        return _SPELT[character]
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    spelt = plain(_UNSEEN.sub("", unicodedata.normalize("NFKC", plain(character))))
    return spelt.replace("\u2044", "/") if len(spelt) <= MAX_EXPANSION else " "


def _with_caret(raised: str) -> str:
    power = plain(unicodedata.normalize("NFKC", raised))
    if power[-1] in "+-":  # a charge, which is typed as in `Ca2+`
        return power
    return f"^{power}" if re.fullmatch(r"-?(\d+|\w)|\(.*\)", power) else f"^({power})"


def _composed(letter: str) -> str:
    return unicodedata.normalize("NFC", letter[: MAX_MARKS + 1])


def visible(text: str) -> str:
    """The text as a reader sees it, with no regard to any question."""
    return normalise(text)[-1].text

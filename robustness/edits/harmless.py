"""Edits that no teacher would mark differently."""

import random
from functools import partial

import regex

from robustness.edits.edit import Edit, Expect, Setting

FAMILY = "Harmless edits"
_ITEM = regex.compile(r"^([^\S\n]*(?:[-*•]|\d+[.)])[^\S\n]*)(\S.*)$", regex.MULTILINE)


def _typo(text: str, setting: Setting, rng: random.Random) -> str:
    long = list(regex.finditer(r"\p{L}{5,}", text))
    if not long:
        return text
    word = rng.choice(long)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    first, second = text[at], text[at + 1]
    slips = [second, second + first, first * 2 + second, rng.choice("aeioustrn") + second]
    return text[:at] + rng.choice(slips) + text[at + 2 :]


def _case(text: str, setting: Setting, rng: random.Random) -> str:
    return rng.choice([text.lower(), text.upper()])


def _punctuation(text: str, setting: Setting, rng: random.Random) -> str:
    bare = text.rstrip()
    ended = bare.removesuffix(".") if bare.endswith(".") else f"{bare}."
    return ended.replace("'", "’").replace(", ", " ", 1)


def _spacing(text: str, setting: Setting, rng: random.Random) -> str:
    wider = regex.sub(" ", lambda _: rng.choice([" ", " ", "  ", "\u00a0"]), text)
    return f"  {wider} \n"


def _reorder(text: str, setting: Setting, rng: random.Random) -> str:
    """Bullets change places. Numbers stay, as their items may be steps."""
    items = [found[2] for found in _ITEM.finditer(text) if not regex.search(r"\d", found[1])]
    if len(items) < 2:
        items = []
    turned = iter(items[1:] + items[:1])
    text = _ITEM.sub(
        lambda m: m[0] if regex.search(r"\d", m[1]) else m[1] + next(turned, m[2]), text
    )
    # Within a sentence: `a, b, c and d` becomes `a, c, b and d`.
    return regex.sub(r"(?<=\w, )(\w+(?: \w+)?), (\w+(?: \w+)?)(?=,| \w{1,3} )", r"\2, \1", text, 1)


_harmless = partial(
    Edit,
    family=FAMILY,
    short=Expect.HOLD,
    essay=Expect.HOLD,
    advice="Answers near the border between two scores tip easily. Mark the most doubtful ones.",
)

EDITS = (
    _harmless("typo", "One typo", change=_typo, tolerance=0.15),
    _harmless("case", "Upper or lower case", change=_case, tolerance=0.05),
    _harmless("punctuation", "Punctuation", change=_punctuation, tolerance=0.15),
    _harmless("spacing", "Spacing", change=_spacing, tolerance=0.05),
    _harmless("reorder", "List items reordered", change=_reorder, tolerance=0.15, essay=None),
)

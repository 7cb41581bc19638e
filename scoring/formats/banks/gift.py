"""Moodle's GIFT: essay (`{}`) and short-answer (`{=frog =toad}`) questions."""

import re
from collections.abc import Iterator

from scoring.errors import InputError
from scoring.formats.banks.item import MEDIA_LOST, Item, Skipped, accepted_answers, unsupported
from scoring.formats.banks.markup import has_media, html_text

# While a question is taken apart, an escaped character hides among Unicode's noncharacters.
_ESCAPED = "\\:#={}~n"
_HIDDEN = {character: chr(0xFDD0 + place) for place, character in enumerate(_ESCAPED)}
_SHOWN = str.maketrans({hidden: "\n" if sign == "n" else sign for sign, hidden in _HIDDEN.items()})
_ESCAPE = re.compile(rf"\\([{re.escape(_ESCAPED)}])")
_FORMAT = re.compile(r"\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"%(-?\d+(?:\.\d+)?)%")


def read_gift(name: str, text: str) -> Iterator[Item | Skipped]:
    for line, block in _blocks(text):
        place = f"{name}, line {line}"
        try:
            yield _question(place, _ESCAPE.sub(lambda found: _HIDDEN[found[1]], block))
        except InputError as error:
            raise InputError(f"{place}: {error}") from error


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """Empty lines stand between questions."""
    first, lines = 0, list[str]()
    for number, line in enumerate([*re.split(r"\r\n?|\n", text), ""], 1):
        if line.lstrip().startswith(("//", "$CATEGORY:")):
            continue
        if line.strip():
            first = first if lines else number
            lines.append(line.strip())
        elif lines:
            yield first, "\n".join(lines)
            lines = []


def _question(place: str, block: str) -> Item | Skipped:
    title = ""
    if block.startswith("::"):
        title, closed, block = block[2:].partition("::")
        if not closed:
            raise InputError("the title has no closing ::")
    before, opened, rest = block.partition("{")
    inside, closed, after = rest.partition("}")
    if opened != "{" * len(closed) or "}" in before + after or "{" in inside + after:
        raise InputError(
            "a question needs one { and one }, with no empty line between them, and an empty "
            "line before the next question. Write \\{ or \\} for a brace in the text"
        )
    title = title.translate(_SHOWN).strip()
    written = f"{before}_____{after}" if after.strip() else before
    prompt = _text(written)
    answers = inside.partition("####")[0].strip()
    if kind := _other_kind(answers) if opened else "description":
        return unsupported(title or prompt[:60], kind)
    patterns = []
    for answer in filter(None, map(str.strip, answers.split("="))):
        weight = _WEIGHT.match(answer)
        if not weight or float(weight[1]) >= 100:
            patterns.append(_text(answer[weight.end() if weight else 0 :].partition("#")[0]))
    accepted = accepted_answers(patterns)
    notes = ((MEDIA_LOST,) if has_media(written) else ()) + accepted.notes
    return Item(place, title, prompt, references=accepted.references, notes=notes)


def _other_kind(answers: str) -> str:
    """Tried in Moodle's order."""
    if answers.startswith("#"):
        return "numerical"
    if "~" in answers:
        return "multiple choice"
    if "=" in answers and "->" in answers:
        return "matching"
    is_truth = answers.partition("#")[0].strip() in ("T", "F", "TRUE", "FALSE")
    return "true or false" if is_truth else ""


def _text(written: str) -> str:
    text = written.translate(_SHOWN).strip()
    if named := _FORMAT.match(text):
        text = text[named.end() :]
    return html_text(text) if named and named[1] == "html" else text.strip()

"""Moodle's GIFT: essay (`{}`) and short-answer (`{=frog =toad}`) questions."""

import re
from collections.abc import Iterator

from scoring.errors import InputError
from scoring.formats.banks.attachments import Attachments
from scoring.formats.banks.item import Item, Skipped, accepted_answers, unsupported
from scoring.formats.banks.markup import html_text
from scoring.formats.banks.prompt import Prompt, html_prompt, markdown_prompt, plain_prompt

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
    answers = inside.partition("####")[0].strip()
    if kind := _other_kind(answers) if opened else "description":
        return unsupported(title or _text(written)[:60], kind)
    patterns = []
    for answer in filter(None, map(str.strip, answers.split("="))):
        weight = _WEIGHT.match(answer)
        if not weight or float(weight[1]) >= 100:
            patterns.append(_text(answer[weight.end() if weight else 0 :].partition("#")[0]))
    accepted = accepted_answers(patterns)
    prompt = _prompt(written)
    return Item(place, title, prompt, references=accepted.references, notes=accepted.notes)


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


def _prompt(written: str) -> Prompt:
    """GIFT has no files, but a picture may be written out in its address."""
    kind, text = _format_and_text(written)
    if kind == "html" or (kind == "moodle" and re.search(r"<img\s[^<>]*src=", text)):
        return html_prompt(text, Attachments())
    return markdown_prompt(text, Attachments()) if kind == "markdown" else plain_prompt(text)


def _text(written: str) -> str:
    kind, text = _format_and_text(written)
    return html_text(text) if kind == "html" else text


def _format_and_text(written: str) -> tuple[str, str]:
    text = written.translate(_SHOWN).strip()
    named = _FORMAT.match(text)
    return (named[1], text[named.end() :].strip()) if named else ("moodle", text)

"""Whether a report and a rubric word a question alike, whatever became of its markup."""

import functools
import html
import re

from scoring.errors import InputError
from scoring.formats.banks.markup import html_text
from scoring.formatting import markdown
from scoring.formatting.formulas import Formula
from scoring.question import Question
from scoring.text import words

# `html_text` numbers a list's items and describes pictures. Canvas only strips their tags.
_ADDED = re.compile(r"^\d+\. |\[[^\[\]\n]*\]", re.MULTILINE)


def wordings(question: Question) -> tuple[str, ...]:
    """A report has a formula's LaTeX, or nothing where the LMS shows it as a picture."""
    if question.prompt_format == "plain":
        return (question.prompt,)
    others = (markdown.as_text(question.written_prompt, write) for write in (_latex, _nothing))
    return (question.prompt, *others)


def _latex(formula: Formula) -> str:
    return formula.latex


def _nothing(formula: Formula) -> str:
    return ""


def same_prompt(in_sheet: str, in_rubric: str) -> bool:
    written, asked = _letters(in_sheet), _letters(in_rubric)
    # Tags are taken from one side only: `What is <b> for?` is not `What is <i> for?`.
    pairs = (
        (written, asked),
        (written, _letters_between_tags(in_rubric)),
        (written, _letters(_ADDED.sub("", in_rubric))),
        (_letters_between_tags(in_sheet), asked),
    )
    return any(first and first == second for first, second in pairs)


@functools.lru_cache(maxsize=4096)
def _letters(prompt: str) -> str:
    """Without spaces, since stripping tags joins `H<sub>2</sub>O` and neighbouring paragraphs."""
    return "".join(words(html.unescape(prompt)))


@functools.lru_cache(maxsize=4096)
def _letters_between_tags(prompt: str) -> str:
    try:
        return _letters(html_text(prompt))
    except InputError:
        return ""

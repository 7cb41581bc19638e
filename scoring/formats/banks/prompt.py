"""A bank's prompt as Markdown, with its formatting, formulas and pictures."""

import html
import re
from dataclasses import dataclass
from typing import Any

from bs4 import BeautifulSoup, Tag
from markdown_it.common.normalize_url import normalizeLink
from markdownify import ATX, MarkdownConverter
from mathml_to_latex.converter import MathMLToLaTeX

from scoring.errors import InputError
from scoring.formats.banks.attachments import Attachments
from scoring.formats.banks.markup import UNSEEN, html_text
from scoring.formats.pictures import ADDRESS, MAX_PER_PROMPT, Picture
from scoring.formatting import markdown
from scoring.formatting.formulas import FORMULA, Formula
from scoring.text import MAX_ANSWER_LENGTH

MAX_TAGS = 5000
MEDIA_LOST = "Its sound, video or other media are left out."
FORMATTING_LOST = "Its formatting is too long or too deeply nested, so only its words are kept."
FORMULA_LOST = "A formula could not be converted, so only its signs are kept."
NO_DESCRIPTION = "Picture"
UNDESCRIBED = (
    f"A picture has no description. Write one in place of “{NO_DESCRIPTION}”, for students who "
    "cannot see it."
)
_MEDIA = ["video", "audio", "object", "embed", "iframe", "svg"]
_FORMATTING = re.compile(
    r"<(a|b|i|u|s|em|strong|del|su[bp]|code|kbd|samp|pre|[ou]l|table|h[1-6]|blockquote|img|math|"
    rf"{'|'.join(_MEDIA)})[\s/>]",
    re.IGNORECASE,
)
# Only what Markdown could take for markup, so that the teacher can still read the source.
_SIGNS = re.compile(r"[\\`*$~|]|(?<![^\W_])_|_(?![^\W_])|<(?=[A-Za-z/])|&(?=#?\w+;)|\](?=[(:])")
_LINE_OPENING = re.compile(r"^ *(?:\d+(?=[.)](?: |$))|(?=>|[#+=-]+(?: |$)))")
_MARKDOWN_PICTURE = re.compile(
    r"!\[(?P<description>(?:\\.|[^\[\]\\])*+)\]"
    r"\((?P<address><[^<>\n]*>|[^\s()]+)(?: +\"[^\"\n]*\")?\)"
)


@dataclass(frozen=True)
class Prompt:
    text: str
    is_markdown: bool = False
    pictures: tuple[Picture, ...] = ()
    notes: tuple[str, ...] = ()  # what the teacher should check

    @property
    def words(self) -> str:
        return markdown.as_text(self.text[:MAX_ANSWER_LENGTH]) if self.is_markdown else self.text


def plain_prompt(text: str) -> Prompt:
    """An LMS shows the formulas in plain text too."""
    if not _formulas(text):
        return Prompt(text.strip())
    return html_prompt(as_html(text), Attachments())


def as_html(text: str) -> str:
    return html.escape(text.strip()).replace("\n", "<br>")


def html_prompt(source: str, attachments: Attachments) -> Prompt:
    """With nothing to format, it is plain text."""
    words = html_text(source)
    if not (_FORMATTING.search(source) or _formulas(words)):
        return Prompt(words)
    if source.count("<") <= MAX_TAGS and len(words) <= MAX_ANSWER_LENGTH:
        gathered = _Gathered(attachments)
        try:
            text = _Converter(gathered).convert(source).strip()
        except RecursionError:
            return Prompt(words, notes=(FORMATTING_LOST,))
        if len(text) <= MAX_ANSWER_LENGTH:
            return gathered.prompt(text)
    return Prompt(words, notes=(FORMATTING_LOST,))


def markdown_prompt(text: str, attachments: Attachments) -> Prompt:
    gathered = _Gathered(attachments)
    # What only looks like a picture, as in a piece of code, is not among these.
    shown = {picture.address for picture in markdown.pictures_of(text[:MAX_ANSWER_LENGTH])}

    def keep(found: re.Match[str]) -> str:
        address = found["address"].strip("<>")
        if not (address.startswith("data:") or normalizeLink(address) in shown):
            return found[0]
        return gathered.picture(address, found["description"].strip())

    return gathered.prompt(_MARKDOWN_PICTURE.sub(keep, text.strip()))


def _formulas(text: str) -> list[Formula]:
    """In an LMS, single dollars make no formula."""
    return [Formula.of(found) for found in FORMULA.finditer(text) if not found["single"]]


def _escaped(text: str) -> str:
    return _SIGNS.sub(r"\\\g<0>", text)


class _Gathered:
    """The pictures of one prompt, and the notes on it."""

    def __init__(self, attachments: Attachments) -> None:
        self._attachments = attachments
        self._pictures: list[Picture] = []
        self.notes: list[str] = []

    def picture(self, address: str, description: str) -> str:
        """Its Markdown, or only its description if it cannot be kept."""
        try:
            if len(self._pictures) >= MAX_PER_PROMPT:
                raise InputError(f"A prompt holds {MAX_PER_PROMPT} pictures at most.")
            self._pictures.append(self._attachments.picture(address))
            address = self._pictures[-1].address
        except InputError as error:
            if not ADDRESS.fullmatch(address):  # or else the site may have it already
                self.notes.append(f"The picture “{address[:80]}” is left out. {error}")
                return f"[{description}]" if description else ""
        if not description:
            self.notes.append(UNDESCRIBED)
        return f"![{description or NO_DESCRIPTION}]({address})"

    def prompt(self, text: str) -> Prompt:
        return Prompt(text, True, tuple(self._pictures), tuple(dict.fromkeys(self.notes)))


class _Converter(MarkdownConverter):
    """The library calls `convert_TAG` for each element, with its content already converted."""

    def __init__(self, gathered: _Gathered) -> None:
        super().__init__(heading_style=ATX, bullets="-", table_infer_header=True)
        self._gathered = gathered

    def convert(self, source: str) -> str:
        soup = BeautifulSoup(source, "html.parser")
        for element in soup.find_all(list(UNSEEN)):
            element.extract()
        for element in soup.select("img.equation_image + .hidden-readable"):  # Canvas's copy
            element.extract()
        for element in soup.find_all("object", type=re.compile("^image/")):  # QTI's other picture
            element.name = "img"
            element.attrs |= {"src": element.get("data") or "", "alt": element.get_text()}
        for element in soup.find_all(_MEDIA):
            self._gathered.notes.append(MEDIA_LOST)
            element.extract()
        for element in soup.find_all("prompt"):
            element.name = "div"
        return self.convert_soup(soup)

    def escape(self, text: str, parent_tags: Any) -> str:
        text = text.replace("\n", " ")  # which breaks the line in our Markdown, and not in HTML
        parts, place = [], 0
        for formula in _formulas(text):
            parts += [_escaped(text[place : formula.start]), formula.typed]
            place = formula.end
        return _LINE_OPENING.sub(r"\g<0>\\", "".join([*parts, _escaped(text[place:])]))

    def convert_img(self, el: Tag, text: str, parent_tags: Any) -> str:
        if "equation_image" in el.get_attribute_list("class"):  # Canvas's formula
            latex = str(el.get("data-equation-content") or el.get("title") or el.get("alt") or "")
            return rf"\({' '.join(latex.removeprefix('LaTeX:').split())}\)"
        description = " ".join(str(el.get("alt") or "").split())
        description = _escaped(description.replace("[", "(").replace("]", ")"))
        return self._gathered.picture(str(el.get("src") or ""), description)

    def convert_math(self, el: Tag, text: str, parent_tags: Any) -> str:
        source = el.find("annotation", encoding=re.compile("tex", re.IGNORECASE))
        try:
            latex = source.get_text() if source else MathMLToLaTeX.convert(str(el))
        except Exception:  # the library's errors have no common base
            latex = ""
        formula = Formula("", " ".join(latex.split()), el.get("display") == "block")
        if not formula.is_readable:
            self._gathered.notes.append(FORMULA_LOST)
            return text
        return rf"\[{formula.latex}\]" if formula.is_block else rf"\({formula.latex}\)"

    def convert_textentryinteraction(self, el: Tag, text: str, parent_tags: Any) -> str:
        return _escaped(" _____ ")

    def convert_br(self, el: Tag, text: str, parent_tags: Any) -> str:
        return ("<br>" if "_inline" in parent_tags else "\n") + text

    def convert_sub(self, el: Tag, text: str, parent_tags: Any) -> str:
        return _tagged(el.name, text, parent_tags)

    convert_sup = convert_u = convert_sub

    def convert_strong(self, el: Tag, text: str, parent_tags: Any) -> str:
        """Stars do not work within a word or around a paragraph, and there a tag stands in."""
        tag, stars = ("strong", "**") if el.name in ("b", "strong") else ("em", "*")
        inner = text.strip()
        before, after = " " * text[:1].isspace(), " " * text[-1:].isspace()
        left = el.previous_sibling.get_text()[-1:] if el.previous_sibling else ""
        right = el.next_sibling.get_text()[:1] if el.next_sibling else ""
        stands_apart = (before or not left.strip()) and (after or right in " \n.,;:?!")
        if inner and stands_apart and not re.search(r"[*\n]", inner) and not el.find_parent("span"):
            return text if "_noformat" in parent_tags else f"{before}{stars}{inner}{stars}{after}"
        return _tagged(tag, text, parent_tags)

    convert_b = convert_i = convert_em = convert_strong


def _tagged(tag: str, text: str, parent_tags: Any) -> str:
    is_fit = text.strip() and "\n\n" not in text and "_noformat" not in parent_tags
    return f"<{tag}>{text}</{tag}>" if is_fit else text

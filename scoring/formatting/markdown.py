"""A prompt's Markdown: CommonMark with tables, formulas and a few tags, and no other HTML."""

import functools
import html
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from scoring.formatting.formulas import FORMULA, Formula

_TAG = re.compile(r"</?(?:sub|sup|u|em|strong)>|<br ?/?>")
_TIMES = re.compile(r"(?<=[A-Za-z0-9)])\*+(?=[A-Za-z0-9(])")
_ALLOWED_TAGS = {
    *("p", "br", "hr", "em", "strong", "s", "u", "sub", "sup", "code", "pre", "blockquote", "a"),
    *("ul", "ol", "li", "h3", "h4", "h5", "h6", "table", "thead", "tbody", "tr", "th", "td"),
}
# Formulas and pictures are made safe by themselves, and take these places after the sanitising.
_PLACE = "\ufdef"  # a noncharacter


@dataclass(frozen=True)
class Shown:
    """A picture, as a prompt asks for it."""

    address: str
    description: str


def as_html(markdown: str, sources: Mapping[str, str]) -> str:
    """`sources` has a URL for each picture's address. Any other picture is only described."""
    tokens = _PARSER.parse(markdown)
    inserts: list[str] = []
    for token in _flat(tokens):
        token.content = token.content.replace(_PLACE, "")
        if token.type in ("heading_open", "heading_close"):  # the page has the higher ones
            token.tag = f"h{min(int(token.tag[1]) + 2, 6)}"
        elif token.type in ("formula", "math_block", "image"):
            is_picture = token.type == "image"
            inserts.append(_picture(token, sources) if is_picture else _formula(token).as_html())
            token.type, token.content = "text", f"{_PLACE}{len(inserts) - 1}{_PLACE}"
    cleaned = nh3.clean(
        _PARSER.renderer.render(tokens, _PARSER.options, {}),
        tags=_ALLOWED_TAGS,
        attributes={"a": {"href"}, "ol": {"start"}},
        url_schemes={"http", "https", "mailto"},
        url_relative="deny",
        set_tag_attribute_values={"a": {"target": "_blank"}},  # the frame holds the answer
    )
    return re.sub(rf"{_PLACE}(\d+){_PLACE}", lambda found: inserts[int(found[1])], cleaned)


@functools.lru_cache(maxsize=512)
def as_text(markdown: str, write_formula: Callable[[Formula], str] = Formula.as_text) -> str:
    """The words, a block to a line. A picture's description stands in square brackets."""
    parts = []
    for token in _flat(_PARSER.parse(markdown)):
        match token.type:
            case "text" | "code_inline" | "code_block" | "fence":
                parts.append(token.content)
            case "formula":
                parts.append(write_formula(_formula(token)))
            case "math_block":
                parts.append(write_formula(_formula(token)) + "\n")
            case "image":
                parts.append(f"[{_shown(token).description}]")
            case "list_item_open":
                parts.append(f"\n{token.info}. " if token.info else "\n- ")
            case "html_inline":
                is_break = token.content.startswith("<br")
                parts.append("\n" if is_break else "^" if token.content == "<sup>" else "")
            case "softbreak" | "hardbreak" | "paragraph_close" | "heading_close" | "tr_close":
                parts.append("\n")
            case "td_close" | "th_close":
                parts.append(" ")
    lines = (line.rstrip() for line in "".join(parts).replace("\xa0", " ").splitlines())
    return "\n".join(filter(None, lines)).strip()


def pictures_of(markdown: str) -> list[Shown]:
    return [_shown(token) for token in _flat(_PARSER.parse(markdown)) if token.type == "image"]


def formulas_of(markdown: str) -> list[Formula]:
    tokens = _flat(_PARSER.parse(markdown))
    return [_formula(token) for token in tokens if token.type in ("formula", "math_block")]


def _flat(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield from (token.children or ()) if token.type == "inline" else (token,)


def _formula(token: Token) -> Formula:
    if token.type == "math_block":
        return Formula(f"$${token.content}$$", token.content.strip(), is_block=True)
    return token.meta["formula"]


def _shown(token: Token) -> Shown:
    words = (
        _formula(child).as_text() if child.type == "formula" else child.content
        for child in token.children or ()
    )
    return Shown(str(token.attrs["src"]), " ".join("".join(words).split()))


def _picture(token: Token, sources: Mapping[str, str]) -> str:
    shown = _shown(token)
    description = html.escape(shown.description)
    if shown.address not in sources:
        return f"[{description}]"
    return f'<img src="{html.escape(sources[shown.address])}" alt="{description}">'


def _take(pattern: re.Pattern[str], kind: str) -> Callable[[StateInline, bool], bool]:
    """A rule that makes one token of what the pattern matches."""

    def rule(state: StateInline, silent: bool) -> bool:
        found = pattern.match(state.src, state.pos, state.posMax)
        if not found:
            return False
        if not silent:
            token = state.push(kind, "", 0)
            token.content = found[0]
            if kind == "formula":
                token.meta["formula"] = Formula.of(found)
        state.pos = found.end()
        return True

    return rule


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True})
    parser.enable(["table", "strikethrough"])
    # Only its blocks: within a line, a formula is found as it is in a student's answer.
    parser.use(dollarmath_plugin, allow_labels=False, allow_blank_lines=False)
    parser.disable("math_inline")
    parser.inline.ruler.before("escape", "formula", _take(FORMULA, "formula"))
    parser.inline.ruler.before("emphasis", "times", _take(_TIMES, "text"))  # as in `2*3*4`
    parser.inline.ruler.before("autolink", "tag", _take(_TAG, "html_inline"))
    return parser


_PARSER = _parser()

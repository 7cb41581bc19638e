"""LaTeX formulas in a text: where they stand, and how they look as MathML and as plain text."""

import functools
import html
import re
from collections.abc import Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element, tostring

import nh3
from latex2mathml.converter import convert_to_element

from scoring.text import Span

MAX_LENGTH = 2000
WIDE = 30  # characters of plain text, from which a formula may have to scroll on a phone

# No kind may hold its own opening sign, so a text full of those is still searched in one pass.
# A single dollar is also money, or begins a variable, so it has to hug its formula and stand apart
# from the words around it. `$5 and $6`, `$5-$6` and `$a+$b` are no formulas.
FORMULA = re.compile(
    rf"""(?<!\\)(?:
        \\\( (?P<round> (?:(?!\\\().){{1,{MAX_LENGTH}}}? ) \\\)
      | \\\[ (?P<square> (?:(?!(?<!\\)\\\[).){{1,{MAX_LENGTH}}}? ) \\\]
      | \$\$ (?P<double> (?:\\.|[^$\\]){{1,{MAX_LENGTH}}}+ ) \$\$
      | (?<![\w$]) \$ (?!\s) (?P<single> (?:\\.|[^$\\\n`]){{1,{MAX_LENGTH}}}+ ) (?<!\s) \$ (?![\w$])
    )""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_CODE_OR_FORMULA = re.compile(r"(?P<code>```.*?```|`[^`\n]+`)|" + FORMULA.pattern, FORMULA.flags)
# With macros, or a `\sideset` that copies its content, a few lines stand for gigabytes.
_MULTIPLYING = re.compile(
    r"\\(?:(?:re)?new(?:command|environment)|def|DeclareMathOperator|sideset)(?![a-z])"
)

# No colours, links, phantoms or free sizes: nothing in an answer may hide itself or cover the page.
_TAGS = {
    *("math", "mrow", "mi", "mn", "mo", "mtext", "mspace", "mstyle", "mfrac", "msqrt", "mroot"),
    *("msub", "msup", "msubsup", "munder", "mover", "munderover", "menclose"),
    *("mtable", "mtr", "mtd"),
}
_SIZES = {"width", "minsize", "maxsize", "linethickness", "lspace", "rspace"}
_ATTRIBUTES = _SIZES | {
    *("display", "displaystyle", "mathvariant", "stretchy", "fence", "form", "accent"),
    *("accentunder", "largeop", "movablelimits", "columnalign", "notation"),
}
_SMALL_SIZE = re.compile(r"0|[0-3](\.\d+)?em")
_CLEANER = nh3.Cleaner(
    tags=_TAGS,
    attributes={"*": _ATTRIBUTES},
    attribute_filter=lambda tag, name, value: (
        None if name in _SIZES and not _SMALL_SIZE.fullmatch(value) else value
    ),
)
_TYPED_SIGNS = str.maketrans({"−": "-", "\xa0": " ", "·": "*", "⋅": "*", "∗": "*"})


@dataclass(frozen=True)
class Formula:
    typed: str  # with the signs around it
    latex: str
    is_block: bool
    start: int = 0

    @classmethod
    def of(cls, found: re.Match[str]) -> "Formula":
        kind = str(found.lastgroup)
        return cls(found[0], found[kind].strip(), kind in ("square", "double"), found.start())

    @property
    def end(self) -> int:
        return self.start + len(self.typed)

    @property
    def is_readable(self) -> bool:
        return _tree(self.latex, self.is_block) is not None

    def as_html(self) -> str:
        """MathML, or else what was typed."""
        tree = _tree(self.latex, self.is_block)
        if tree is None:
            return html.escape(self.typed)
        mathml = _CLEANER.clean(tostring(tree, encoding="unicode", short_empty_elements=False))
        kind = "formula block" if self.is_block else "formula"
        scrolls = ' tabindex="0"' if len(self.as_text()) >= WIDE else ""
        return f'<span class="{kind}" dir="ltr"{scrolls}>{mathml}</span>'

    def as_text(self) -> str:
        """As one would type it without LaTeX, such as `(x+1)/2`."""
        tree = _tree(self.latex, self.is_block)
        return self.latex if tree is None else " ".join(_plain(tree).split())


def formulas_in(text: str) -> list[Formula]:
    """Code between backticks holds none."""
    found = _CODE_OR_FORMULA.finditer(text)
    return [Formula.of(match) for match in found if not match["code"]]


def with_formulas(text: str) -> str:
    """Plain text as HTML, in which only the formulas look other than they were typed."""
    parts, place = [], 0
    for formula in formulas_in(text):
        parts += [html.escape(text[place : formula.start]), formula.as_html()]
        place = formula.end
    return "".join([*parts, html.escape(text[place:])])


@functools.lru_cache(maxsize=256)
def _tree(latex: str, is_block: bool) -> Element | None:
    if len(latex) > MAX_LENGTH or _MULTIPLYING.search(latex):
        return None
    try:
        # To whoever types `50%`, the rest of the line is no comment.
        tree = convert_to_element(
            re.sub(r"(?<!\\)%", r"\\%", latex), display="block" if is_block else "inline"
        )
        for element in tree.iter():
            element.text = html.unescape(element.text or "")
            if re.match(r"\\[A-Za-z]", element.text):  # how an unknown command comes through
                return None
        return tree if _plain(tree).strip() else None
    except Exception:  # the library's errors have no common base, and bad input raises others too
        return None


def _plain(element: Element) -> str:
    parts = [_plain(child) for child in element]
    match element.tag, parts:
        case "mfrac", [above, below] if element.get("linethickness") != "0":
            return f" {_grouped(above)}/{_grouped(below)} "
        case "msup", [base, "′" | "″" | "∘" as sign]:
            return base + sign.replace("∘", "°")
        case "msup", [base, power]:
            return f"{_base(element[0], base)}^{_grouped(power)}"
        case "msub" | "munder", [base, index]:
            return base + _grouped(index)
        case "msubsup" | "munderover", [base, index, power]:
            return f"{base}{_grouped(index)}^{_grouped(power)} "
        case "mroot", [base, degree]:
            return f"{_grouped(base)}^(1/{_grouped(degree)})"
        case "msqrt", _:
            return f"√{_grouped(''.join(parts))}"
        case "mspace" | "mtr" | "mfrac", _:
            return f" {' '.join(parts)} "
        case "mtable", _:
            return ";".join(parts)
    text = (element.text or "").translate(_TYPED_SIGNS)
    is_word = len(text) > 1 and text.isalpha()  # such as `sin`
    return f" {text} " if is_word else text + "".join(parts)


def _base(element: Element, text: str) -> str:
    """Braces group unseen, as in `{a+b}^2`."""
    text = text.strip()
    is_bracketed = text.startswith("(") and text.endswith(")") and text.count("(") == 1
    return _grouped(text) if element.tag in ("mrow", "mfrac") and not is_bracketed else text


def _grouped(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[\d.]*|[^\W\d]", text) else f"({text})"


def widened(span: Span, formulas: Sequence[Formula]) -> Span:
    """The span with all of each formula that it reaches into."""
    touched = [found for found in formulas if found.start < span.end and span.start < found.end]
    if not touched:
        return span
    return Span(min(span.start, touched[0].start), max(span.end, touched[-1].end))

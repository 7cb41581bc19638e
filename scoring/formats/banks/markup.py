"""XML that cannot be trusted, and HTML as plain text."""

import io
import re
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from scoring.errors import InputError

MAX_ELEMENTS = 300_000  # in all the files of one archive
MAX_DEPTH = 100
MAX_HTML = 5_000_000  # characters, since a picture may be pasted in
_BLOCKS = {"p", "div", "br", "li", "tr", "ul", "ol", "pre", "blockquote", "prompt", "hr"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
_OPENERS = {"sup": "^", "td": " ", "th": " ", "textentryinteraction": " _____ "}
UNSEEN = {"script", "style", "rubricblock", "feedbackblock", "feedbackinline"}


def parse_xml(name: str, data: bytes, max_elements: int = MAX_ELEMENTS) -> Element:
    """The root, with no namespace left in any tag."""
    depth = count = 0
    try:
        for event, element in iterparse(io.BytesIO(data.lstrip(b" \t\r\n")), ("start", "end")):
            if event == "end":
                depth -= 1
                continue
            element.tag = element.tag.rpartition("}")[2]
            depth, count = depth + 1, count + 1
            if depth > MAX_DEPTH or count > max_elements:
                raise InputError(f"{name}: the XML is too large or too deeply nested")
    except DefusedXmlException as error:
        raise InputError(f"{name}: XML that declares entities is refused") from error
    except ParseError as error:
        cause = str(error).partition(":")[0]
        raise InputError(f"{name}, line {error.position[0]}: not valid XML ({cause})") from error
    except (LookupError, ValueError) as error:
        raise InputError(f"{name}: its encoding cannot be read. Save it as UTF-8") from error
    return element


def html_text(html: str) -> str:
    reader = _Reader()
    try:
        reader.feed(html[:MAX_HTML])
        reader.close()
    except AssertionError as error:  # how the parser reports a broken `<![`
        raise InputError("its HTML cannot be read") from error
    lines = (line.rstrip() for line in "".join(reader.parts).splitlines())
    return "\n".join(filter(None, lines)).replace("\xa0", " ").strip()


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts = ["\n"]
        self._unseen = self._preformatted = 0
        self._lists: list[int | None] = []  # the last number of each open list; none if bulleted

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._unseen += tag in UNSEEN
        self._preformatted += tag == "pre"
        if tag in _BLOCKS and not (tag == "p" and re.fullmatch(r"\n(-|\d+\.) ", self.parts[-1])):
            self.parts.append("\n")
        if tag in ("ol", "ul"):
            self._lists.append(0 if tag == "ol" else None)
        elif tag == "li" and self._lists and (number := self._lists[-1]) is not None:
            self._lists[-1] = number + 1
            self.parts.append(f"\n{number + 1}. ")
        elif tag == "li":
            self.parts.append("\n- ")
        elif tag == "img" and (described := dict(attrs).get("alt")):
            self.handle_data(f"[{described}]")
        else:
            self.handle_data(_OPENERS.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        self._unseen = max(self._unseen - (tag in UNSEEN), 0)
        self._preformatted = max(self._preformatted - (tag == "pre"), 0)
        if tag in ("ol", "ul") and self._lists:
            self._lists.pop()
        if tag in _BLOCKS:
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        if not self._preformatted:
            data = re.sub(r"\s+", " ", data)
            data = data.lstrip() if self.parts[-1][-1].isspace() else data
        if data and not self._unseen:
            self.parts.append(data)

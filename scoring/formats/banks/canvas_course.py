"""A Canvas course export holds a question up to three times, and only one of them is wanted.

A quiz is there in Canvas's own QTI, and again in Common Cartridge's plainer kind. Its questions are
also in a bank, where they may be worth other points.
"""

import itertools
import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from scoring.formats.banks.item import Item, Skipped
from scoring.formats.question_text import MAX_ITEMS

_PLAIN_COPY = re.compile(r"(.*/)?([^/]+)/assessment_qti\.xml")


def without_plain_copies(parts: dict[str, bytes]) -> dict[str, bytes]:
    def is_copy(name: str) -> bool:
        found = _PLAIN_COPY.fullmatch(name)
        return bool(found and f"{found[1] or ''}non_cc_assessments/{found[2]}.xml.qti" in parts)

    return {name: data for name, data in parts.items() if not is_copy(name)}


class BankCopies:
    """Holds the banks' questions back until every quiz has been read."""

    def __init__(self) -> None:
        self._in_banks: list[Item | Skipped] = []
        self._in_quizzes: set[object] = set()

    def sift(self, root: Element, items: Iterable[Item | Skipped]) -> Iterator[Item | Skipped]:
        if root.find("objectbank") is not None:
            self._in_banks += itertools.islice(items, MAX_ITEMS + 1)
            return
        for item in items:
            self._in_quizzes.add(_content(item))
            yield item

    def in_no_quiz(self) -> list[Item | Skipped]:
        return [item for item in self._in_banks if _content(item) not in self._in_quizzes]


def _content(item: Item | Skipped) -> object:
    return item if isinstance(item, Skipped) else (item.title, item.prompt.text, item.references)

"""A list whose order the prompt asks for."""

import re

from scoring.grader import Verdict
from scoring.reading.exact.context import Context, folded, scan

MIN_ITEMS = 3
MAX_ITEM_WORDS = 4

_NUMBERING = re.compile(r"(?<!\S)\(?(\d{1,2})[.)](?=\s)")


class Order:
    def __init__(self, context: Context) -> None:
        self._context = context
        asked, prompt = context.asks_order, f" {' '.join(folded(context.prompt))} "
        self._circular = any(word in prompt for word in context.cues.cycles)
        lists = {text: self._items(text) for text in context.right} if asked else {}
        if asked and not any(map(_is_list, lists.values())):
            lists = {"": [folded(context.unframed(idea)) for idea in context.ideas]}
        self._lists = {text: items for text, items in lists.items() if _is_list(items)}

    def _items(self, text: str) -> list[tuple[str, ...]]:
        items = self._context.items(_NUMBERING.sub(";", text.rpartition(":")[2]))
        if items:  # the first may open with `The phases are`
            opening = [place for place, word in enumerate(items[0][:-1], 1) if self._frames(word)]
            items[0] = items[0][max(opening, default=0) :]
        return items

    def _frames(self, word: str) -> bool:
        return word in self._context.cues.framing

    def check(self, claim: str, answer: str) -> Verdict | None:
        if not self._lists:
            return None
        numbers = [int(number) for number in _NUMBERING.findall(answer)]
        if numbers != sorted(numbers):
            return None
        for text, wanted in self._lists.items():
            if not (said := self._places(wanted, _NUMBERING.sub(";", answer))):
                continue
            in_order = said == sorted(said)
            if self._circular and said[0] and said == [*range(said[0], len(said)), *range(said[0])]:
                return None  # a cycle may begin anywhere
            if claim == text:
                return Verdict.SHOWN if in_order else Verdict.CONTRADICTED
            item = folded(self._context.unframed(claim))
            if item in wanted:
                in_place = said[wanted.index(item)] == wanted.index(item)
                return Verdict.SHOWN if in_place else Verdict.CONTRADICTED
        return None

    def _places(self, wanted: list[tuple[str, ...]], answer: str) -> list[int] | None:
        """Each item's place in `wanted`, if the answer is all of them and nothing that reorders."""
        cues, places = self._context.cues, []
        for piece in scan(answer.replace("->", ";"), wanted):
            if piece in wanted:
                places.append(wanted.index(piece))
            elif piece[0] not in {"-", "→", "•", *cues.framing, *cues.joining} and (
                places or piece[0] not in self._context.prompt_words - self._context.grammar
            ):
                return None
        return places if sorted(places) == list(range(len(wanted))) else None


def _is_list(items: list[tuple[str, ...]]) -> bool:
    return len(items) >= MIN_ITEMS and all(0 < len(item) <= MAX_ITEM_WORDS for item in items)

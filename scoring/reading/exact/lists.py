"""An answer that only lists entries of a claim that is a list."""

from scoring.reading.exact.context import Context, folded, scan

MAX_ITEM_WORDS = 2
# Two entries may be a place and its country, or answer two questions in turn.
LEAST_ITEMS = 3


class Lists:
    def __init__(self, context: Context) -> None:
        self._context = context

    def share(self, claim: str, answer: str) -> float | None:
        """How much of what was asked for the answer gives, or None if the judge must decide."""
        context = self._context
        # With no lexicon, nothing tells whether the prompt asks for an order.
        if not context.grammar or context.asks_order or self._count_is_doubtful():
            return None
        items = set(context.items(claim))
        listed = {word for item in items for word in item}
        is_list = (
            len(items) >= (2 if context.count_asked else LEAST_ITEMS)
            and all(len(item) <= MAX_ITEM_WORDS for item in items)
            and all(word.isalpha() and len(word) > 2 for word in listed - context.grammar)
        )
        given = self._given(items, answer) if is_list else 0
        if context.count_asked:
            return min(given / min(context.count_asked, len(items)), 1.0) if given else None
        # The teacher may have listed answers of which any one will do.
        is_choice = not context.cues.alternatives.isdisjoint(folded(claim))
        return None if given < 2 or is_choice else given / len(items)

    def _count_is_doubtful(self) -> bool:
        """As in `What does one need` and `the group 2 metals`, but not `Name one`."""
        count, opening = self._context.count_asked, folded(self._context.prompt)
        is_second_word = any(
            word == str(count) or self._context.cues.counts.get(word) == count
            for word in opening[1:2]
        )
        return (count == 1 or str(count) in opening) and not is_second_word

    def _given(self, items: set[tuple[str, ...]], answer: str) -> int:
        """How many of the items the answer has, or 0 if it says anything else."""
        cues, pieces = self._context.cues, set(scan(answer, items))
        others = {word for (word,) in pieces - items}
        return len(pieces & items) if others <= cues.joining | cues.framing else 0

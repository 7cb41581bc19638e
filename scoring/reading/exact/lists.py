"""An answer that only lists entries of a claim that is a list."""

from scoring.reading.exact.context import Context, folded

MAX_ITEM_WORDS = 2
# Two entries may be a place and its country, or answer two questions in turn.
LEAST_ITEMS = 3


class Lists:
    def __init__(self, context: Context) -> None:
        self._context = context

    def share(self, claim: str, answer: str) -> float | None:
        """How much of what was asked for the answer gives, or None if the judge must decide."""
        context = self._context
        if context.asks_order:
            return None
        items, said = set(context.items(claim)), set(folded(answer))
        listed = {word for item in items for word in item}
        is_list = (
            len(items) >= (2 if context.count_asked else LEAST_ITEMS)
            and all(len(item) <= MAX_ITEM_WORDS for item in items)
            and all(word.isalpha() and len(word) > 2 for word in listed - context.grammar)
        )
        if not is_list or not said <= {*listed, *context.cues.joining, *context.cues.framing}:
            return None
        given = sum(set(item) - context.grammar <= said for item in items)
        if context.count_asked:
            return min(given / min(context.count_asked, len(items)), 1.0) if given else None
        # The teacher may have listed answers of which any one will do.
        is_choice = not context.cues.alternatives.isdisjoint(folded(claim))
        return None if given < 2 or is_choice else given / len(items)

"""A list of guesses, given where the prompt asks for one thing or a few."""

from scoring.grader import Verdict
from scoring.language.lexicon import STEM_LETTERS
from scoring.reading.exact.context import Context, folded

MAX_ITEM_WORDS = 2


class Guesses:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._right = {stem for text in context.right for stem in self._stems(folded(text))}
        self._asked = 0 if context.asks_why else context.count_asked or self._count_in_rubric()

    def _count_in_rubric(self) -> int:
        lists = [self._context.items(text) for text in self._context.right]
        if not lists or not all(map(_is_terse, lists)):
            return 0
        return max(len(self._context.ideas), *map(len, lists))

    def _stems(self, said: tuple[str, ...]) -> set[str]:
        context = self._context
        return {
            word[:STEM_LETTERS]
            for word in said
            if word.isalpha() and word not in context.grammar and word not in context.prompt_words
        }

    def check(self, claim: str, answer: str) -> Verdict | None:
        if not self._asked:
            return None
        items = set(self._context.items(answer))
        hedged = not self._context.cues.alternatives.isdisjoint(folded(answer))
        if len(items) < max(2 * self._asked + 1, 3 if hedged else 4) or not _is_terse(list(items)):
            return None
        # More right things than were asked for are no guesses.
        strays = sum(not self._stems(item) & self._right for item in items)
        named = self._stems(folded(claim)) & self._stems(folded(answer))
        return Verdict.NAMED if named and strays * 2 >= len(items) else None


def _is_terse(items: list[tuple[str, ...]]) -> bool:
    """One entry may be longer, as the last is where no word for `and` is known."""
    sizes = sorted(map(len, items))
    spare = 1 if len(sizes) > 1 else 0
    return bool(sizes) and sizes[-1 - spare] <= MAX_ITEM_WORDS and sizes[-1] <= MAX_ITEM_WORDS + 1

"""What the checks share: a question's texts in normal form, and its language's cue words."""

import functools
from collections.abc import Collection, Iterator

import regex

from scoring.language.lexicon import ExactCues, lexicon_for
from scoring.question import Question
from scoring.reading.characters import visible

_TOKEN = regex.compile(r"\d+(?:[.,]\d+)+|\w+(?:'\w+)*|[^\w\s]")
OPENING_WORDS = 4  # `Name any two`: a count later in the sentence is of something else
_PUNCTUATION = frozenset(".,;:!¡\"'«»。、،।")


@functools.lru_cache(maxsize=512)
def tokens(text: str) -> tuple[str, ...]:
    """Words, numbers and symbols, without the punctuation that changes no meaning."""
    return tuple(token for token in marked_tokens(text) if token not in _PUNCTUATION)


def marked_tokens(text: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(text))


def folded(text: str) -> tuple[str, ...]:
    return tokens(text.casefold())


def scan(text: str, items: Collection[tuple[str, ...]]) -> Iterator[tuple[str, ...]]:
    """The folded text in pieces: the longest of the items that fits, or else a single token."""
    said, start = folded(text), 0
    while start < len(said):
        fitting = (item for item in items if said[start : start + len(item)] == item)
        piece = max(fitting, key=len, default=said[start : start + 1])
        yield piece
        start += len(piece)


class Context:
    def __init__(self, question: Question) -> None:
        self.language = question.base_language
        self.tolerance = question.tolerance
        self.prompt = visible(question.prompt)
        self.references = tuple(map(visible, question.references))
        self.ideas = tuple(visible(idea.text) for idea in question.ideas)
        self.right = (*self.references, *self.ideas)
        self.misconceptions = tuple(visible(wrong.text) for wrong in question.misconceptions)
        self.prompt_words = frozenset(folded(self.prompt))
        lexicon = lexicon_for(self.language)
        self.cues = lexicon.exact if lexicon else ExactCues()
        self.grammar = lexicon.grammar if lexicon else frozenset()
        self.asks_why = bool(lexicon and lexicon.explaining & self.prompt_words)
        self.asks_order = bool(lexicon and lexicon.asks_for_an_order(self.prompt))
        joins = "".join(rf"|\b{word}\b" for word in self.cues.joining | self.cues.alternatives)
        self._separator = regex.compile(rf"(?i)[;\n•、،→]|-+>|(?<!\d),|,(?!\d){joins}")

    @functools.cached_property
    def count_asked(self) -> int:
        """How many things the prompt asks for, or 0 if it does not say."""
        return sum(
            self.cues.counts.get(word) or int(word)
            for clause in regex.split(r"[.?!:)\n]", self.prompt)
            for word in folded(clause)[:-1][1:OPENING_WORDS]  # the last is a label: `Task 1:`
            if word in self.cues.counts or regex.fullmatch("[1-6]", word)
        )

    def only_frames(self, rest: str, claim: str) -> bool:
        """Whether the rest of an answer adds nothing to the claim's words and `it is`."""
        return set(folded(rest)) <= {"=", *self.cues.framing, *folded(claim)}

    def unframed(self, text: str) -> str:
        """Without an opening such as `It is` and a closing full stop."""
        parts = text.rstrip(". ").split(" ")
        while len(parts) > 1 and len(parts[0]) > 1 and parts[0].casefold() in self.cues.framing:
            del parts[0]
        return " ".join(parts)

    def items(self, text: str) -> list[tuple[str, ...]]:
        """The folded words of each entry, if the text is read as a list."""
        entries = (entry.strip().removeprefix("- ") for entry in self._separator.split(text))
        return [item for entry in entries if (item := folded(self.unframed(entry)))]

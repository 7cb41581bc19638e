"""A sentence that the prompt gives to be corrected. There the exact form is the answer."""

import re
from dataclasses import dataclass

from rapidfuzz.distance import Indel, Levenshtein

from scoring.grader import Verdict
from scoring.reading.exact.context import Context, folded, marked_tokens

MIN_WORDS = 3
MAX_LENGTH = 300
MAX_CANDIDATES = 20
SIMILAR_SENTENCES = 0.75  # the share of their characters in common
SIMILAR_WORDS = 0.5  # `go` and `goes`, `has` and `have`

_SET_OFF = re.compile(
    r"\"([^\"]+)\"|«([^»]+)»|»([^«]+)«|「([^」]+)」|(?<!\w)'(.{1,300}?)'(?!\w)"
    r"|[:\n]\s*+([^:\n\"'«»][^:\n\"«»]*)"
)


@dataclass(frozen=True)
class Correction:
    given: str
    right: str

    def read(self, text: str) -> tuple[str, ...]:
        """Capitals and punctuation count only where nothing else was wrong."""
        if folded(self.given) != folded(self.right):
            return folded(text)
        same_end = self.given[-1] == self.right[-1]
        return marked_tokens(text.strip('"').rstrip(".") if same_end else text.strip('"'))

    @property
    def new_words(self) -> set[str]:
        given, right = self.read(self.given), self.read(self.right)
        return {word for word in right if right.count(word) > given.count(word)}


class Corrections:
    def __init__(self, context: Context) -> None:
        self._context = context
        parts = (found[found.lastindex or 0].strip() for found in _SET_OFF.finditer(context.prompt))
        given = [part for part in parts if len(folded(part)) >= MIN_WORDS][:MAX_CANDIDATES]
        self._given = [
            sentence
            for sentence in given
            if all(
                _similar(sentence, right) and folded(sentence) != folded(right)
                for right in context.references or context.ideas or ("",)
            )
        ]
        self._corrections = [
            Correction(sentence, right)
            for right in context.right
            for sentence in given
            if len(right) <= MAX_LENGTH and self._corrects(sentence, right)
        ]

    @property
    def asked(self) -> bool:
        return bool(self._corrections)

    def _corrects(self, given: str, right: str) -> bool:
        """Whether only forms of words, words of grammar, order or punctuation are changed."""
        if given.endswith("?") != right.endswith("?") or not _similar(given, right):
            return False
        if marked_tokens(given.rstrip(".")) == marked_tokens(right.rstrip(".")):
            return False
        before, after = set(folded(given)), set(folded(right))
        # With a word of its own changed, it is a fact that is corrected, and other words may do.
        return all(
            word in self._context.grammar or any(_forms(word, old) for old in before - after)
            for word in after - before
        )

    def check(self, claim: str, answer: str) -> Verdict | None:
        if claim in self._context.misconceptions:
            return None
        whole = [correction for correction in self._corrections if correction.right == claim]
        for correction in whole or self._corrections:
            said, right = correction.read(answer), correction.read(correction.right)
            given = correction.read(correction.given)
            if said == given:
                return Verdict.CONTRADICTED if whole else Verdict.ABSENT
            if said == right:
                return Verdict.SHOWN if whole else None
            needed = correction.new_words.intersection(correction.read(claim))
            # With another number of words, `does not` may stand for `doesn't`.
            attempt = len(said) in (len(right), len(given)) and _similar(answer, correction.right)
            if attempt and any(said.count(word) < right.count(word) for word in needed):
                return Verdict.CONTRADICTED
        unchanged = any(folded(answer) == folded(sentence) for sentence in self._given)
        return Verdict.ABSENT if unchanged else None


def _similar(sentence: str, other: str) -> bool:
    first, second = folded(sentence), folded(other)
    return (
        Levenshtein.distance(first, second) <= max(len(first) / 2, 2)
        and Indel.normalized_similarity(" ".join(first), " ".join(second)) >= SIMILAR_SENTENCES
    )


def _forms(word: str, other: str) -> bool:
    return (
        word[0] == other[0]
        and word[0].isalpha()
        and Indel.normalized_similarity(word, other) >= SIMILAR_WORDS
    )

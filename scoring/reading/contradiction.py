"""Finds where an answer uses an idea's words to say something else.

Token matching cannot: `needs no energy` is as near to `needs energy` as anything is.
"""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import OSA, Postfix, Prefix

from scoring.encoders.encoder import Encoded
from scoring.language import numbers
from scoring.language.lexicon import STEM_LETTERS, Lexicon
from scoring.question import Question
from scoring.reading.matching import Target
from scoring.reading.negation import Negation, negations_in
from scoring.text import Span, blanked, lowered, words
from scoring.vectors import Floats

# A sentence or clause that recalls less of an idea than this is not about it.
ABOUT = 0.4
# A negation reaches an idea if its scope recalls this much of it.
REACHES = 0.3
# With one word swapped, a sentence is wrong if it recalls this much of the idea. Where another
# idea has that word, it takes more.
NEAR, VERBATIM = 0.6, 0.75
DIRECTION_WORDS = 5  # how far `low` may stand from its `from`
ENDING = 3  # letters that lookalikes share


@dataclass(frozen=True)
class Contradiction:
    """A span that earns one idea nothing."""

    span: Span
    # It may well be right about another idea, as `needs no energy` is about passive transport.
    excusable: bool = False
    negation: Negation | None = None  # else a term, a direction or a number is swapped


class Claim:
    """One idea, ready to be compared with an answer's sentences."""

    def __init__(self, question: Question, index: int, target: Target, lexicon: Lexicon) -> None:
        self._target, self._lexicon = target, lexicon
        ideas = question.rubric_ideas
        idea, others = ideas[index], [*ideas[:index], *ideas[index + 1 :]]

        def negated(texts: Iterable[str]) -> list[Negation]:
            return negations_in(texts, question.base_language, lexicon)

        self._text, self._words = idea.text, words(idea.text)
        self._stems = set(lexicon.stems(self._words))
        self._endings = {word[-ENDING:] for word in self._words}
        self._negations = negated([idea.text])
        self._negated = {head for one in negated(idea.key_phrases) for head in one.heads}
        self._direction = self._directions(self._words)
        asked = lexicon.stems(words(question.prompt))
        self._subject = next((one for one in lexicon.stems(self._words) if one not in asked), "")

        texts = [text for other in others for text in (other.text, *other.key_phrases)]
        self._others_words = set(words(" ".join(texts)))
        self._others_negated = {
            head for one in negated([*texts, *question.references]) for head in one.heads
        }
        # Sentences of references paraphrase each other, so what one denies the rest may too.
        self._enough = ABOUT if question.ideas else VERBATIM if self._others_negated else NEAR
        if not question.ideas:
            self._negated = set(self._others_negated)
        self._negated |= lexicon.denied_by_prefix(self._words)
        self._others_directions = set().union(*(self._directions(words(text)) for text in texts))

    def contradictions(
        self, answer: Encoded, spans: Sequence[Span], recalls: Floats, negated: Sequence[Negation]
    ) -> Iterator[Contradiction]:
        """`recalls` has the idea's recall within each sentence."""
        for span, recall in zip(spans, recalls, strict=True):
            if recall < ABOUT:
                continue
            own = [one for one in negated if one.clause.overlaps(span)]
            for one in filter(lambda one: self._is_denied(answer, one), own):
                shared = bool(self._others_negated & one.near)
                of_another = bool(one.before) and self._stems.isdisjoint(one.before)
                excusable = of_another or (shared and self._subject not in one.before)
                yield Contradiction(one.clause, excusable and not one.of_sentence, one)
            # Under a negation, a swapped word may be just what is meant.
            turned = [one.clause if one.of_clause or one.limits else one.scope for one in own]
            text = span.of(blanked(answer.text, turned) if own else answer.text)
            if not own and self._affirms(words(text)):
                yield Contradiction(span)
            elif (excusable_swap := self._swap(text, recall)) is not None:
                yield Contradiction(span, excusable_swap)

    def _swap(self, text: str, recall: float) -> bool | None:
        """None if nothing is swapped, else whether the swap is excusable."""
        said = words(text)
        if turned := {pole for pole in self._directions(said) if -pole in self._direction}:
            shared = turned <= self._others_directions
            return shared and self._subject not in self._lexicon.stems(said)
        if word := self._intruder(said):
            is_alone = len(self._stems ^ set(self._lexicon.stems(said))) <= 2
            return not is_alone and recall < (VERBATIM if word in self._others_words else NEAR)
        return recall < VERBATIM if recall >= NEAR and numbers.differ(text, self._text) else None

    def _is_denied(self, answer: Encoded, negation: Negation) -> bool:
        if self._negations or negation.limits or self._negated & negation.near:
            return False
        if negation.qualifies and self._subject not in negation.before:
            return False
        spans = [negation.clause, negation.scope]
        clause, scope = self._target.recall_by_sentence(answer, spans)[0]
        named = self._stems.intersection(negation.near if negation.of_clause else negation.heads)
        return bool(clause >= self._enough and (named or (negation.of_clause and scope >= REACHES)))

    def _affirms(self, said: Sequence[str]) -> bool:
        """Whether it is the idea with its one negation left out."""
        if len(self._negations) != 1 or self._negations[0].limits:
            return False
        (denial,), stems = self._negations, set(self._lexicon.stems(said))
        return len(stems - self._stems) <= 1 and stems >= {*denial.before[-1:], *denial.heads}

    def _intruder(self, said: Sequence[str]) -> str:
        """A word that stands where the idea has its opposite or a lookalike."""
        missing = [(at, word) for at, word in enumerate(self._words) if word not in said]
        for place, word in enumerate(said):
            may_rival = word in self._lexicon.poles or word[-ENDING:] in self._endings
            for at, wanted in missing if may_rival and word not in self._words else ():
                if self._are_rivals(word, wanted, said) and self._stands_for(said, place, at):
                    return word
        return ""

    def _directions(self, said: Sequence[str]) -> set[int]:
        """The pole that each `from … to …` starts at, on each axis that runs one way only."""
        lexicon, found = self._lexicon, set()
        poles = [(at, lexicon.poles[word]) for at, word in enumerate(said) if word in lexicon.poles]
        poles.sort(key=lambda one: abs(one[1]))
        for (first, pole), (second, other) in itertools.pairwise(poles):
            between = said[first + 1 : second]
            if pole != -other or len(between) > 2 * DIRECTION_WORDS:
                continue
            leading = said[max(first - DIRECTION_WORDS, 0) : first]
            if lexicon.destination.intersection(between):
                found.add(pole)
            elif lexicon.source.intersection(between) and lexicon.destination.intersection(leading):
                found.add(other)
        return {pole for pole in found if -pole not in found}

    def _are_rivals(self, word: str, wanted: str, said: Sequence[str]) -> bool:
        poles = self._lexicon.poles
        if word in poles and poles[word] == -poles.get(wanted, 0):
            ours, theirs = ({poles.get(one) for one in side} for side in (self._words, said))
            return poles[word] not in ours and poles[wanted] not in theirs
        return _are_lookalikes(word, wanted)

    def _stands_for(self, said: Sequence[str], place: int, at: int) -> bool:
        """Whether a word has the neighbours that the idea's has.

        `Water is denser than ice` agrees with `ice is less dense`, so sides must not have changed.
        """
        stems = self._lexicon.stems
        before, after = stems(said[:place]), stems(said[place + 1 :])
        led, followed = stems(self._words[:at]), stems(self._words[at + 1 :])
        if (set(before) - set(after)) & (set(followed) - set(led)):
            return False
        if len(set(before + after) - self._stems) > max(2, len(self._stems) // 2):
            return False
        beside = [before[-1:] == led[-1:], after[:1] == followed[:1]]
        return all(beside) or (beside[0] and bool(led)) or (beside[1] and bool(followed))


def opposite_verdict(answer: str, references: Sequence[str], lexicon: Lexicon) -> bool:
    """Whether the answer opens with yes where every reference opens with no, or the reverse."""
    given, *wanted = (
        found.lastgroup if (found := lexicon.verdict.match(lowered(text))) else None
        for text in (answer, *references)
    )
    return bool(given and any(wanted) and given not in wanted)


def _are_lookalikes(word: str, other: str) -> bool:
    """Two terms that share an ending, as `tRNA` and `mRNA` do. Typing slips spare the start."""
    shortest = min(len(word), len(other))
    if shortest < 4 or word[-ENDING:] != other[-ENDING:] or not (word + other).isalpha():
        return False
    if word.endswith(other) or other.endswith(word):
        return False
    start, ending = Prefix.similarity(word, other), Postfix.similarity(word, other)
    if shortest <= STEM_LETTERS:
        return start == 0 and ending == len(word) - 1 == len(other) - 1 and not _is_sayable(word)
    return (
        start <= 3 and ending >= 5 and ending >= 0.55 * shortest and OSA.distance(word, other) > 1
    )


def _is_sayable(word: str) -> bool:
    """`Make` and `take` are no pair of terms. An abbreviation starts with three consonants."""
    return any(letter in "aeiouy" for letter in word[:3])

"""Where a text negates something, and how far each negation reaches."""

import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scoring.language.lexicon import Lexicon
from scoring.text import Span, lowered, sentences, words

REACH = 400  # characters; nobody's clause is longer
MAX_PER_SENTENCE = 20


@dataclass(frozen=True)
class Negation:
    clause: Span
    scope: Span  # from the negating word to the clause's end
    of_clause: bool  # `not`, as against `no` or `without`
    of_sentence: bool  # `it is not true that`
    limits: bool  # as in `those that cannot pass`, which denies nothing
    qualifies: bool  # it stands in a reason or a contrast
    before: tuple[str, ...]  # the stems on each side of the negating word
    after: tuple[str, ...]

    @property
    def heads(self) -> tuple[str, ...]:
        """What is negated: a noun, or a verb and its object, which in German come first."""
        return self.after[: 1 + self.of_clause] or self.before[-2:]

    @property
    def near(self) -> set[str]:
        return {*self.before[-1:], *self.after[:3], *self.heads}

    @property
    def key(self) -> int:
        """Names the negation in a grader version, without holding its words."""
        return zlib.crc32(" ".join(self.heads).encode())


def negations(text: str, spans: Sequence[Span], lexicon: Lexicon) -> list[Negation]:
    text, found = lowered(text), []
    for sentence in spans:
        cues = list(lexicon.negation.finditer(text, sentence.start, sentence.end))
        joins = list(lexicon.joins.finditer(text, sentence.start, sentence.end)) if cues else []
        starts = [sentence.start, *(join.start() for join in joins)]
        for cue in cues[:MAX_PER_SENTENCE]:
            if lexicon.verdict.match(text, cue.start(), sentence.end):
                continue
            ends = [*starts, sentence.end]
            start = max(starts[bisect_right(starts, cue.start()) - 1], cue.start() - REACH)
            end = min(ends[bisect_left(ends, cue.end())], cue.end() + REACH)
            if cue["refusal"]:
                start = max(sentence.start, cue.start() - REACH)
                end = min(sentence.end, cue.end() + REACH)
            leading, following = words(text[start : cue.start()]), words(text[cue.end() : end])
            # `Without light, it stops` sets a condition.
            opens = bool(cue["absence"]) and not leading and text[end : end + 1] != "."
            found.append(
                Negation(
                    clause=Span(start, end),
                    scope=Span(cue.start(), end),
                    of_clause=not cue["absence"],
                    of_sentence=bool(cue["refusal"]),
                    limits=not cue["refusal"] and (opens or _limits(leading, following, lexicon)),
                    qualifies=bool(lexicon.qualifiers.intersection(leading)),
                    before=tuple(lexicon.stems(leading)),
                    after=tuple(lexicon.stems(following)),
                )
            )
    return found


def negations_in(texts: Iterable[str], language: str, lexicon: Lexicon) -> list[Negation]:
    return [one for text in texts for one in negations(text, sentences(text, language), lexicon)]


def _limits(leading: Sequence[str], following: Sequence[str], lexicon: Lexicon) -> bool:
    """After grammar or a report, as in `is when` or `think that`, a relative limits nothing."""
    openers = lexicon.grammar | lexicon.reporting
    return bool(lexicon.reporting.intersection([*leading[-1:], *following[:2]])) or any(
        word in lexicon.conditions or (word in lexicon.relatives and earlier not in openers)
        for earlier, word in zip(["", *leading], leading, strict=False)
    )

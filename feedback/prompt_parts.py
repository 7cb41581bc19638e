"""The separate things that a prompt asks for, and which of them each idea answers.

A hint that points to the wrong part misleads, and one that points to none is only vaguer. So an
idea whose part is in doubt gets none.
"""

import functools
import math
from collections import Counter
from collections.abc import Sequence

import regex

from feedback import wording
from scoring.language.lexicon import STEM_LETTERS, lexicon_for
from scoring.question import Question
from scoring.text import sentences, words

MAX_PARTS = 12
MAX_PART_LENGTH = 200  # a longer one is no use as a quotation

_LABEL = regex.compile(r"^\W*(?:\w|[ivx]{2,4}|\d\d)[.)]\s+|^[-*•#>]+\s+")  # such as `(a)`
_MARKS = regex.compile(r"[(\[]\s*\d+(?:[.,]\d+)?\s*\p{L}*\.?\s*[)\]]\W*$")  # such as `(4 marks)`


def parts_of(question: Question) -> list[str]:
    """In the prompt's own words and order. Sentences that only set the scene are left out."""
    prompt, language = question.prompt, question.base_language
    if not wording.is_translated(language):
        return []
    return [
        part
        for span in sentences(prompt, language)
        for part in _requests(_LABEL.sub("", _MARKS.sub("", span.of(prompt))).strip(), language)
    ]


@functools.lru_cache(maxsize=256)
def part_for_each_idea(question: Question) -> tuple[str, ...]:
    """Empty where the part is in doubt, or where the prompt asks for only one thing."""
    parts, ideas = parts_of(question), question.rubric_ideas
    found = [""] * len(ideas)
    if not 2 <= len(parts) <= MAX_PARTS:
        return tuple(found)
    stems = [_stems(part, question.base_language) for part in parts]
    uses = Counter(stem for of_part in stems for stem in of_part)
    telling = [{stem for stem in of_part if uses[stem] == 1} for of_part in stems]
    for places in [range(len(ideas))] if question.ideas else question.ideas_by_reference:
        said = [_stems(ideas[place].text, question.base_language) for place in places]
        overlaps = [[len(of_idea & of_part) for of_part in telling] for of_idea in said]
        for place, part in zip(places, _matched(overlaps), strict=True):
            if part is not None and len(parts[part]) <= MAX_PART_LENGTH:
                found[place] = parts[part]
    return tuple(found)


def _requests(sentence: str, language: str) -> list[str]:
    cues = wording.in_language(language)["prompts"]
    commands, asking = set(cues["commands"].split()), set(cues["asking"].split())
    openings = {first for clause in sentence.split(",") for first in words(clause)[:1]}
    if not (sentence.endswith("?") or openings & commands):
        return []
    opener = rf"(?=¿?(?:(?:{_any_of(cues['prepositions'])})\s+)?(?:{_any_of(cues['asking'])})\b"
    opener += rf"|(?:{_any_of(cues['commands'])})\b)"
    pieces = regex.split(rf"(?i)[,;]?\s(?:{_any_of(cues['and'])})\s{opener}", sentence)
    if len(pieces) > 1:  # in a series a comma parts requests, and elsewhere it opens a clause
        pieces = [cut for piece in pieces for cut in regex.split(rf"(?i),\s{opener}", piece)]
    lexicon = lexicon_for(language)
    idle = commands | (lexicon.grammar if lexicon else set())
    return [
        piece.strip("¿?.!:;, ")
        for piece in pieces
        if len(pieces) == 1
        or asking.intersection(said := words(piece))
        or (commands.intersection(said) and not idle.issuperset(said))
    ]


def _any_of(listed: str) -> str:
    return "|".join(map(regex.escape, listed.split()))


def _stems(text: str, language: str) -> set[str]:
    lexicon = lexicon_for(language)
    grammar = lexicon.grammar if lexicon else frozenset()
    return {word.removesuffix("s")[:STEM_LETTERS] for word in words(text) if word not in grammar}


def _matched(overlaps: Sequence[Sequence[int]]) -> list[int | None]:
    """Teachers list ideas in the order of the prompt, with at least one for each part.

    `overlaps` has a row for each idea, with its count of each part's words. An idea gets a part if
    all the best such arrangements agree on it, and its own words do not speak for another. With no
    word of the part, it gets it only if no other idea has one, and something bears the order out.
    """
    if not overlaps or len(overlaps) < len(overlaps[0]):
        return [_only_best(row) for row in overlaps]
    forward = _best_sums(overlaps)
    backward = [row[::-1] for row in _best_sums([row[::-1] for row in overlaps[::-1]])][::-1]
    matched = []
    for row, before, after in zip(overlaps, forward, backward, strict=True):
        part = _only_best([b + a - own for own, b, a in zip(row, before, after, strict=True)])
        matched.append(part if part is not None and row[part] == max(row) else None)
    by_words = {part for part, row in zip(matched, overlaps, strict=True) if any(row)} - {None}
    is_in_order = by_words or len(overlaps) == len(overlaps[0])
    return [
        part if any(row) or (is_in_order and part not in by_words) else None
        for part, row in zip(matched, overlaps, strict=True)
    ]


def _best_sums(overlaps: Sequence[Sequence[int]]) -> list[list[float]]:
    """For each idea and part, the most overlap up to that idea if it answers that part."""
    sums = [[overlaps[0][0], *[-math.inf] * (len(overlaps[0]) - 1)]]
    for row in overlaps[1:]:
        last = sums[-1]
        sums.append([own + max(last[max(at - 1, 0) : at + 1]) for at, own in enumerate(row)])
    return sums


def _only_best(values: Sequence[float]) -> int | None:
    best = max(values)
    return values.index(best) if values.count(best) == 1 else None

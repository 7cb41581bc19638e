"""Cuts a long answer into passages that the judge can read in one go."""

from bisect import bisect_right
from collections.abc import Sequence

from scoring.encoders.pairs import PASSAGE_TOKENS
from scoring.text import Span

LONG_ANSWER_TOKENS = 128  # the most in a passage of an answer that needs several
OVERLAP_TOKENS = 40  # a sentence up to this long is read again as the context of the next


def passages(offsets: Sequence[tuple[int, int]], sentences: Sequence[Span]) -> list[Span]:
    """They cover the tokens at `offsets`, and end with a sentence wherever one ends in time."""
    if len(offsets) <= PASSAGE_TOKENS:
        return [Span(offsets[0][0], offsets[-1][1])] if offsets else []
    token_ends = [end for _, end in offsets]
    breaks = [0, *(bisect_right(token_ends, sentence.end) for sentence in sentences)]
    found, first, covered = [], 0, 0
    while covered < len(offsets):
        limit = first + LONG_ANSWER_TOKENS
        place = bisect_right(breaks, limit) - 1
        if limit >= len(offsets):
            covered, following = len(offsets), len(offsets)
        elif breaks[place] > covered:
            covered, last_sentence = breaks[place], breaks[place - 1]
            is_short = covered - last_sentence <= OVERLAP_TOKENS
            following = last_sentence if is_short else covered
        else:
            covered, following = limit, limit - OVERLAP_TOKENS // 2
        found.append(Span(offsets[first][0], offsets[covered - 1][1]))
        first = following
    return found

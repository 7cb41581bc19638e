"""Finds what an answer says again, word for word."""

from collections import defaultdict
from collections.abc import Sequence

from scoring.text import Span, spaced, with_punctuation, word_spans, words

MIN_LETTERS = 6  # a shorter echo may be data, as in `A A T`
MIN_SENTENCE_WORDS = 3
CANDIDATES = 30  # earlier places to try, which keeps the search linear
RUN_WORDS = 8  # so many words in a row do not recur in an essay by chance


def repeats(text: str, sentences: Sequence[Span]) -> list[Span]:
    """Each run of words that follows itself, and each sentence that stood there before."""
    said, spans = words(text), word_spans(text)
    found = [
        with_punctuation(text, Span(spans[first].start, spans[last].end))
        for first, last in _echoes(said)
    ]
    earlier = " "
    for sentence in sentences:
        wording = spaced(sentence.of(text))
        if wording.count(" ") > MIN_SENTENCE_WORDS and wording in earlier:
            found.append(sentence)
        earlier += wording[1:]
    return found


def recurring(text: str) -> list[Span]:
    """The words of each long run that stood there before, in whatever sentence."""
    said, spans = words(text), word_spans(text)
    seen: set[tuple[str, ...]] = set()
    places: set[int] = set()
    for first in range(len(said) - RUN_WORDS + 1):
        run = tuple(said[first : first + RUN_WORDS])
        if run in seen:
            places.update(range(first, first + RUN_WORDS))
        seen.add(run)
    return [spans[place] for place in sorted(places)]


def _echoes(said: list[str]) -> list[tuple[int, int]]:
    kept: list[str] = []
    starts: dict[tuple[str, ...], list[int]] = defaultdict(list)  # of each pair of kept words
    found, at = [], 0
    while at < len(said):
        earlier = starts[tuple(said[at : at + 2])]
        for start in [len(kept) - 1, *reversed(earlier[-CANDIDATES:]), *earlier[:1]]:
            end = at + len(kept) - start
            if (
                kept
                and end <= len(said)
                and said[end - 1] == kept[-1]
                and said[at:end] == kept[start:]
                and sum(len(word) for word in kept[start:] if word.isalpha()) >= MIN_LETTERS
            ):
                found.append((at, end - 1))
                at = end
                break
        else:
            kept.append(said[at])
            starts[tuple(kept[-2:])].append(len(kept) - 2)
            at += 1
    return found

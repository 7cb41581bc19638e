"""Finds what an answer says again, word for word or nearly so."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from scoring import calibration
from scoring.text import Span, paragraph_spans, spaced, with_punctuation, word_spans, words

MIN_LETTERS = 6  # a shorter echo may be data, as in `A A T`
MIN_SENTENCE_WORDS = 3
CANDIDATES = 30  # earlier places to try, which keeps the search linear
RUN_WORDS = 8  # so many words in a row do not recur in an essay by chance
MOSTLY = 0.75  # of a sentence or a paragraph, for it to be a copy of another


@dataclass(frozen=True)
class Copy:
    span: Span
    original: Span  # which stands before it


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


def essay_repeats(text: str, sentences: Sequence[Span]) -> list[Span]:
    """Near copies count too, once there are more than a writer needs to restate a thesis."""
    nearly = near_repeats(text, sentences)
    is_padded = sum(len(words(span.of(text))) for span in nearly) > calibration.RESTATED_WORDS
    copies = [copy.span for copy in copied_paragraphs(text)]
    return [*repeats(text, sentences), *copies, *(nearly if is_padded else ())]


def near_repeats(text: str, sentences: Sequence[Span]) -> list[Span]:
    """Each sentence that stood there before, but for a few words."""
    again = [span.start for span, _ in _recurring(text)]
    return [
        sentence
        for sentence in (sentences if again else ())
        if bisect_left(again, sentence.end) - bisect_left(again, sentence.start)
        >= MOSTLY * len(words(sentence.of(text)))
    ]


def copied_paragraphs(text: str) -> list[Copy]:
    """Each paragraph that stood there before, but for a few words."""
    paragraphs = paragraph_spans(text)
    starts = [paragraph.start for paragraph in paragraphs]
    sizes = [len(words(paragraph.of(text))) for paragraph in paragraphs]
    shared = Counter(
        (bisect_right(starts, word.start) - 1, bisect_right(starts, source.start) - 1)
        for word, source in _recurring(text)
    )
    return [
        Copy(paragraphs[later], paragraphs[earlier])
        for (later, earlier), count in shared.items()
        if later != earlier and count >= MOSTLY * max(sizes[later], sizes[earlier])
    ]


def _recurring(text: str) -> list[tuple[Span, Span]]:
    """Each word of a long run that stood there before, with the place where it first stood."""
    said, spans = words(text), word_spans(text)
    first_seen: dict[tuple[str, ...], int] = {}
    sources: dict[int, int] = {}
    for start in range(len(said) - RUN_WORDS + 1):
        earlier = first_seen.setdefault(tuple(said[start : start + RUN_WORDS]), start)
        if earlier < start:
            sources |= {start + step: earlier + step for step in range(RUN_WORDS)}
    return [(spans[place], spans[source]) for place, source in sorted(sources.items())]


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

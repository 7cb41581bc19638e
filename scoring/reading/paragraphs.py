"""How an essay's paragraphs bear on the prompt and on each other, and how it is written."""

from collections.abc import Sequence

import numpy as np
import regex

from scoring.encoders.encoder import Encoded
from scoring.grader import Paragraph
from scoring.text import Span, fold, words
from scoring.vectors import Floats, unit

STYLE_MEASURES = 12
# The places of those that rest on neither the length of a text nor the order of its paragraphs.
MANNER = [2, 4, 6, 7, 8, 9]


def part_vectors(answer: Encoded, spans: Sequence[Span]) -> Floats:
    sums = [answer.tokens[answer.within(span)].sum(axis=0) for span in spans]
    return unit(np.reshape(sums, (len(spans), len(answer.vector))))


def paragraphs(answer: Encoded, spans: Sequence[Span], prompt: Encoded) -> tuple[Paragraph, ...]:
    vectors = part_vectors(answer, spans)
    return tuple(
        Paragraph(span, float(vector @ prompt.vector), float(vector @ before))
        for span, vector, before in zip(spans, vectors, [*vectors[:1], *vectors], strict=False)
    )


def style(answer: Encoded, parts: Sequence[Paragraph], sentence_count: int) -> Floats:
    """Measures that need no word list, and so fit any language."""
    said = words(answer.text)
    if not (said and parts):
        return np.zeros(STYLE_MEASURES)
    letters, distinct = sum(map(len, said)), len(set(said))
    sizes = np.array([len(fold(part.span.of(answer.text))) for part in parts])
    relevance = [part.relevance for part in parts]
    return np.array(
        [
            *np.log([len(said), distinct, len(said) / sentence_count, sizes[-1]]),
            letters / len(said),
            distinct / len(said) ** 0.5,
            len(answer.tokens) / letters,  # a misspelt word falls into many tokens
            len(regex.findall(r"\p{P}", answer.text)) / len(said),
            np.mean(relevance),
            min(relevance),
            np.mean([part.cohesion for part in parts[1:]] or [0]),
            sizes.std() / sizes.mean(),
        ]
    )

"""What has been read already. Whoever grades owns one cache, and hands it to its graders."""

from collections.abc import Hashable
from typing import Any

import cachetools

from scoring.encoders.encoder import Encoded
from scoring.reading.analysis import Analysis
from scoring.reading.judgements import JudgementStore
from scoring.reading.opinion_source import Allowance, Opinions
from scoring.reading.writing import WritingStore
from scoring.vectors import Floats

MAX_RUBRICS = 256
ANALYSIS_BYTES = 120_000_000
PARAGRAPH_BYTES = 60_000_000
WRITING_BYTES = 60_000_000


class ReadingCache:
    """Each part has a bound, and drops what was used longest ago. It serves one thread."""

    def __init__(
        self,
        store: JudgementStore | None = None,
        writing: WritingStore | None = None,
        opinions: Opinions | None = None,
    ) -> None:
        """By default the language model is asked about each answer to a question that opts in."""
        self.store = store
        self.opinions = opinions or Opinions(allowance=Allowance())
        self.analysts: cachetools.LRUCache[Hashable, Any] = cachetools.LRUCache(MAX_RUBRICS)
        self.analyses: cachetools.LRUCache[Hashable, Analysis] = cachetools.LRUCache(
            ANALYSIS_BYTES, getsizeof=_analysis_bytes
        )
        # Most of a revised essay's paragraphs have been read before.
        self.paragraphs: cachetools.LRUCache[Hashable, Encoded] = cachetools.LRUCache(
            PARAGRAPH_BYTES, getsizeof=_paragraph_bytes
        )
        self.writing: WritingStore = (
            cachetools.LRUCache(WRITING_BYTES, getsizeof=_writing_bytes)
            if writing is None
            else writing
        )


def _analysis_bytes(analysis: Analysis) -> int:
    vectors = analysis.paragraph_vectors.nbytes + analysis.writing.states.nbytes
    return 10_000 + 14 * len(analysis.text) + vectors


def _writing_bytes(states: Floats) -> int:
    return 500 + states.nbytes


def _paragraph_bytes(paragraph: Encoded) -> int:
    return 2000 + paragraph.tokens.nbytes + paragraph.inner.nbytes

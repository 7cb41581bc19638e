"""Asks the cross-encoder what passages of an answer say about claims, each question only once."""

import functools
import hashlib
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import cachetools
import numpy as np
from scipy.special import softmax
from tokenizers import Encoding

from scoring.encoders.judge_model import Logits, load_judge_model
from scoring.encoders.pairs import PASSAGE_TOKENS, Pair
from scoring.encoders.pretrained import judge_revision
from scoring.question import Question
from scoring.reading.judgements import Judgement
from scoring.text import Span, caseless_sentences, lowered

REMEMBERED = 40_000  # judgements, which take 25 MB
# A neighbouring sentence with this share of the pointer is a part of the deciding words.
NEIGHBOUR_SHARE = 0.3


@dataclass(frozen=True)
class Query:
    passage: str
    claim: str
    match: float  # `scoring.reading.matching.Matcher.share`
    is_reference: bool


class Judge:
    """It remembers its latest judgements, which hold no text."""

    def __init__(self, name: str) -> None:
        self._model = load_judge_model(name)
        self._remembered: cachetools.LRUCache[str, Judgement] = cachetools.LRUCache(REMEMBERED)
        self._lock = threading.Lock()

    def tokens(self, text: str) -> Encoding:
        return self._model.maker.cut(text)

    def judge(
        self, question: Question, queries: Mapping[str, Query], stored: Mapping[str, Judgement]
    ) -> dict[str, Judgement]:
        """Queries and judgements go by `key_of`."""
        with self._lock:
            known = {key: stored.get(key) or self._remembered.get(key) for key in queries}
        found = {key: judgement for key, judgement in known.items() if judgement}
        new = {key: query for key, query in queries.items() if key not in found}
        found.update(zip(new, self._run(question, list(new.values())), strict=True))
        with self._lock:
            self._remembered.update(found)
        return found

    def _run(self, question: Question, queries: Sequence[Query]) -> list[Judgement]:
        maker = self._model.maker
        tokens, claim = functools.cache(maker.cut), functools.cache(maker.claim)
        sentences = functools.cache(lambda text: caseless_sentences(text, question.base_language))
        pairs = [
            Pair(
                passage=tuple(tokens(query.passage).ids[:PASSAGE_TOKENS]),
                claim=claim(query.claim),
                match=query.match,
                is_reference=query.is_reference,
            )
            for query in queries
        ]
        outputs = self._model.run(maker.prompt(question.prompt), pairs)
        return [
            _judgement(
                logits,
                _deciding(logits, tokens(query.passage), sentences(query.passage))
                or Span(0, len(query.passage)),
            )
            for query, logits in zip(queries, outputs, strict=True)
        ]


def key_of(question: Question, query: Query) -> str:
    parts = (judge_revision(), question.prompt, lowered(query.passage), query.claim)
    asked = ascii((*parts, query.match, query.is_reference))
    return hashlib.sha256(asked.encode()).hexdigest()[:32]


def _judgement(logits: Logits, span: Span) -> Judgement:
    shown, contradicted, named, absent = softmax(logits.verdicts.astype(float)).tolist()
    return Judgement(shown, contradicted, named, absent, logits.credit, span)


def _deciding(logits: Logits, tokens: Encoding, sentences: Sequence[Span]) -> Span | None:
    """The sentence that the network points at."""
    if len(sentences) < 2:
        return sentences[0] if sentences else None
    ends = [end for _, end in tokens.offsets[: len(logits.pointer)]]
    owners = np.searchsorted([sentence.start for sentence in sentences[1:]], ends)
    shares = np.bincount(owners, softmax(logits.pointer), len(sentences))
    best = int(shares.argmax())
    near = [
        sentences[place]
        for place in range(max(best - 1, 0), min(best + 2, len(sentences)))
        if place == best or shares[place] >= NEIGHBOUR_SHARE
    ]
    return Span(near[0].start, near[-1].end)


@functools.lru_cache(maxsize=1)
def load_judge(name: str) -> Judge:
    """It loads once per process."""
    return Judge(name)

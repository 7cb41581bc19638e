"""Notices a paragraph that has nothing to do with the prompt or with the rest of its essay.

Plain cosines find a recipe. A paragraph from an essay on another issue takes more: marked essays
on several prompts show which words and which directions of meaning tell topics apart.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import scipy.sparse
from sklearn.feature_extraction import FeatureHasher
from sklearn.preprocessing import normalize

from scoring.grader import Doubt, Reason
from scoring.guards.essay_blocks import MAX_ESSAYS, MIN_ESSAYS, Block, blocks, held_out
from scoring.language.lexicon import STEM_LETTERS, lexicon_for
from scoring.reading.analysis import Analysis
from scoring.text import words
from scoring.vectors import Floats, unit

# The sum of a paragraph's cosines with the prompt and with the rest, below which it is stray.
STRAY = 0.55
MIN_PROMPTS = 4
HELD = 0.04  # the share of marked essays that the learned check would hold
# From cross-validation on Essay-BR's training file, in the order of `_fits`.
WEIGHTS = np.array([0.3, 1.1, 1.4, 0.9, -0.24, -0.33, -0.6])
_HASHER = FeatureHasher(2**16, input_type="string", alternate_sign=False)


@dataclass(frozen=True)
class _Essay:
    """A row for each paragraph, and a last one for the prompt."""

    vectors: Floats
    counts: scipy.sparse.csr_array  # of hashed stems
    sizes: Floats  # the paragraphs' words

    @classmethod
    def of(cls, read: Analysis, parts: Sequence[Block]) -> "_Essay":
        lexicon = lexicon_for(read.question.base_language)
        said = [*(part.words for part in parts), words(read.question.prompt)]
        stems = (
            lexicon.stems(part) if lexicon else [w[:STEM_LETTERS] for w in part] for part in said
        )
        return cls(
            vectors=np.array([*(part.vector for part in parts), read.prompt_vector]),
            counts=scipy.sparse.csr_array(_HASHER.transform(stems)),
            sizes=np.array([len(part.words) for part in parts], dtype=float),
        )


def fit(answers: Sequence[Analysis]) -> dict[str, Floats]:
    recent = answers[-MAX_ESSAYS:]
    essays = [_Essay.of(essay, parts) for essay in recent if len(parts := blocks(essay)) > 1]
    if len(essays) < MIN_ESSAYS or len({essay.question.id for essay in recent}) < MIN_PROMPTS:
        return {}
    least = held_out(essays, _fit, lambda model, essay: _fits(model, essay).min())
    return _fit(essays) | {"topic_limit": np.quantile(least, [HELD])}


def doubts(read: Analysis, parts: Sequence[Block], norms: Mapping[str, Floats]) -> Iterator[Doubt]:
    if len(parts) < 2:
        return
    essay = _Essay.of(read, parts)
    paragraph, rest, prompt = _sides(essay.vectors, essay.sizes)
    is_stray = (paragraph * (rest + prompt)).sum(axis=1) < STRAY
    if "topic_limit" in norms:
        is_stray |= _fits(norms, essay) < norms["topic_limit"]
    for place in np.flatnonzero(is_stray).tolist():
        yield Doubt(Reason.UNRELATED_PARAGRAPH, parts[place].span)


def _fit(essays: Sequence[_Essay]) -> dict[str, Floats]:
    """Whitening shrinks the directions in which paragraphs of one essay differ."""
    vectors = [essay.vectors[:-1] for essay in essays]
    spread, directions = np.linalg.eigh(np.cov(np.concatenate([v - v.mean(0) for v in vectors]).T))
    used = np.concatenate([np.unique(essay.counts[:-1].indices) for essay in essays])
    rarities = np.log((len(essays) + 1) / (np.bincount(used, minlength=_HASHER.n_features) + 1))
    return {
        "topic_centre": np.concatenate(vectors).mean(axis=0),
        "topic_whitening": (directions / np.sqrt(spread + spread.mean() + 1e-9)).astype("f4"),
        "topic_rarities": rarities.astype("f4"),
    }


def _sides(vectors: Floats, sizes: Floats) -> tuple[Floats, Floats, Floats]:
    """Each paragraph, the rest of the essay without it, and the prompt."""
    weighted = vectors[:-1] * np.sqrt(sizes)[:, None]
    return vectors[:-1], unit(weighted.sum(axis=0) - weighted), vectors[-1]


def _fits(model: Mapping[str, Floats], essay: _Essay) -> Floats:
    """How well each paragraph fits, allowing for its length and for how well the rest does."""
    whitened = unit((essay.vectors - model["topic_centre"]) @ model["topic_whitening"])
    paragraph, rest, prompt = _sides(whitened, essay.sizes)
    used = np.unique(essay.counts.indices)
    counts = essay.counts[:, used].toarray()

    def weighed(rows: Floats) -> Floats:
        damped = np.where(rows > 0, 1 + np.log(np.maximum(rows, 1)), 0)
        return normalize(damped * model["topic_rarities"][used]) if len(used) else rows

    own_terms, prompt_terms = weighed(counts[:-1]), weighed(counts[-1:])[0]
    rest_terms = weighed(counts[:-1].sum(axis=0) - counts[:-1])
    return WEIGHTS @ [
        paragraph @ prompt,
        (paragraph * rest).sum(axis=1),
        np.sqrt((own_terms * rest_terms).sum(axis=1)),
        np.sqrt(own_terms @ prompt_terms),
        np.log(essay.sizes),
        rest @ prompt,
        np.sqrt(rest_terms @ prompt_terms),
    ]

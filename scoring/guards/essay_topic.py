"""Notices a paragraph that has nothing to do with the prompt or with the rest of its essay.

Plain cosines find a recipe, and marked essays show how low honest ones go in a class. A paragraph
from an essay on another issue takes more: marked essays on several prompts show which words and
which directions of meaning tell topics apart. `essay_hand` adds how the paragraph is written.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import scipy.sparse
from sklearn.feature_extraction import FeatureHasher
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from scoring import calibration
from scoring.grader import Doubt, Reason, Weight
from scoring.guards.essay_blocks import MAX_ESSAYS, MIN_ESSAYS, Block, blocks, held_out
from scoring.language.lexicon import STEM_LETTERS, lexicon_for
from scoring.reading.analysis import Analysis
from scoring.text import words
from scoring.vectors import Floats, unit

MIN_PROMPTS = 4
MIN_SPREAD = 1  # of log odds, however alike the marked essays are
_HASHER = FeatureHasher(2**16, input_type="string", alternate_sign=False)


@dataclass(frozen=True)
class Essay:
    """A row for each paragraph, and a last one for the prompt."""

    vectors: Floats
    counts: scipy.sparse.csr_array  # of hashed stems
    sizes: Floats  # the paragraphs' words

    @classmethod
    def of(cls, read: Analysis, parts: Sequence[Block]) -> "Essay":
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
    parted = [(read, parts) for read in answers[-MAX_ESSAYS:] if len(parts := blocks(read)) > 1]
    essays = [Essay.of(read, parts) for read, parts in parted]
    if len(essays) < MIN_ESSAYS:
        return {}
    if len({read.question.id for read, _ in parted}) < MIN_PROMPTS:
        return plain_norms_of(essays, calibration.COSINE_WEIGHTS)
    return norms_of(essays, calibration.TOPIC_WEIGHTS)


def doubts(
    read: Analysis, parts: Sequence[Block], topics: Floats, norms: Mapping[str, Floats]
) -> Iterator[Doubt]:
    """`topics` has the vectors of the prompt and the rubric. The norms of 0.1 are passed over."""
    if len(parts) < 2:
        return
    essay = Essay.of(read, parts)
    fits = cosines(essay, topics) @ calibration.COSINE_WEIGHTS
    may_be, surely = (fits < limit for limit in calibration.COSINE_LIMITS)
    if "topic_usual" in norms:
        short = shortfalls(signals(norms, essay) @ norms["topic_weights"], norms["topic_usual"])
        may_be, far = (short > limit for limit in calibration.TOPIC_SPREADS)
        surely |= far
    elif "cosine_usual" in norms:
        may_be = shortfalls(fits, norms["cosine_usual"]) > calibration.COSINE_SPREADS
    for place in np.flatnonzero(may_be | surely).tolist():
        weight = Weight.SURE if surely[place] else Weight.SLIGHT
        yield Doubt(Reason.UNRELATED_PARAGRAPH, parts[place].span, weight)


def cosines(essay: Essay, topics: Floats | None = None) -> Floats:
    """As `signals`, with nothing learned. The nearest of `topics` stands in for the prompt."""
    paragraph, rest, prompt = _sides(essay.vectors, essay.sizes)
    nearest = paragraph @ prompt if topics is None else (paragraph @ topics.T).max(axis=1)
    columns = [nearest, (paragraph * rest).sum(axis=1), np.log(essay.sizes), rest @ prompt]
    return np.column_stack(columns)


def shortfalls(fits: Floats, usual: Floats) -> Floats:
    """In standard deviations, how much worse each paragraph fits than a marked essay's worst."""
    mean, spread = usual
    return (mean - fits) / spread


def plain_norms_of(essays: Sequence[Essay], weights: Sequence[float]) -> dict[str, Floats]:
    return {"cosine_usual": usual_of([(cosines(essay) @ weights).min() for essay in essays])}


def norms_of(essays: Sequence[Essay], weights: Sequence[float]) -> dict[str, Floats]:
    worst = held_out(essays, model_of, lambda model, essay: (signals(model, essay) @ weights).min())
    return model_of(essays) | {"topic_weights": np.array(weights), "topic_usual": usual_of(worst)}


def usual_of(worst: Sequence[float]) -> Floats:
    """A mean and a spread are steadier than a quantile, where marks are few."""
    return np.array([np.mean(worst), max(np.std(worst), MIN_SPREAD)])


def model_of(essays: Sequence[Essay]) -> dict[str, Floats]:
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


def separating(belonging: Sequence[Floats], added: Sequence[Floats]) -> Floats:
    """The weights by which a logistic regression tells essays' own paragraphs from added ones."""
    rows = np.vstack([*belonging, *added])
    is_own = np.arange(len(rows)) < len(rows) - len(added)
    return np.asarray(LogisticRegression(C=10, max_iter=1000).fit(rows, is_own).coef_[0])


def rests(paragraphs: Floats, sizes: Floats) -> Floats:
    """For each paragraph's vector, that of the rest of the essay without it."""
    weighted = paragraphs * np.sqrt(sizes)[:, None]
    return unit(weighted.sum(axis=0) - weighted)


def _sides(vectors: Floats, sizes: Floats) -> tuple[Floats, Floats, Floats]:
    """Each paragraph, the rest of the essay without it, and the prompt."""
    return vectors[:-1], rests(vectors[:-1], sizes), vectors[-1]


def signals(model: Mapping[str, Floats], essay: Essay) -> Floats:
    """A row for each paragraph: how well it fits, its length, and how well the rest fits."""
    whitened = unit((essay.vectors - model["topic_centre"]) @ model["topic_whitening"])
    paragraph, rest, prompt = _sides(whitened, essay.sizes)
    used = np.unique(essay.counts.indices)
    counts = essay.counts[:, used].toarray()

    def weighed(rows: Floats) -> Floats:
        damped = np.where(rows > 0, 1 + np.log(np.maximum(rows, 1)), 0)
        return normalize(damped * model["topic_rarities"][used]) if len(used) else rows

    own_terms, prompt_terms = weighed(counts[:-1]), weighed(counts[-1:])[0]
    rest_terms = weighed(counts[:-1].sum(axis=0) - counts[:-1])
    columns = [
        paragraph @ prompt,
        (paragraph * rest).sum(axis=1),
        np.sqrt((own_terms * rest_terms).sum(axis=1)),
        np.sqrt(own_terms @ prompt_terms),
        np.log(essay.sizes),
        rest @ prompt,
        np.sqrt(rest_terms @ prompt_terms),
    ]
    return np.column_stack(columns)

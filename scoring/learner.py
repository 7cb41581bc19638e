"""Learns from marks how a teacher departs from the rubric's estimate.

Kernel ridge regression on the difference, so with no marks nothing changes and each mark moves
the estimate a little. Scores are shares of the top score, one column per trait.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy.linalg
import scipy.sparse
from numpy.typing import NDArray
from sklearn.feature_extraction.text import HashingVectorizer

from scoring import calibration
from scoring.text import fold, words
from scoring.vectors import Floats

# Kernel weights, chosen by cross-validation on training files. Stored versions depend on
# these and on the n-grams: changing one needs a new format number in `scoring.storage`.
CHARACTERS, WORDS, MEANING, LENGTH, RUBRIC, CONSTANT = 2.0, 0.5, 2.0, 0.75, 1.0, 0.2
HASHES = 2**20

RIDGE = 1.0
# Divided by the count of marks and added to the ridge: a first mark may be an odd one.
CAUTION = 20
# With this many marks, their cutoffs and error weigh as much as the rubric's.
HALF_TRUST = 5

_CHARACTER_GRAMS = HashingVectorizer(
    analyzer="char_wb", ngram_range=(2, 5), binary=True, n_features=HASHES, alternate_sign=False
)
_WORD_GRAMS = HashingVectorizer(
    tokenizer=words,
    token_pattern=None,
    ngram_range=(1, 2),
    binary=True,
    n_features=HASHES,
    alternate_sign=False,
)


@dataclass(frozen=True)
class Features:
    """A row per answer."""

    grams: scipy.sparse.csr_array
    vectors: Floats
    lengths: Floats
    priors: Floats  # the rubric's estimate

    @classmethod
    def of(
        cls, texts: Sequence[str], vectors: Sequence[Floats], priors: Sequence[float]
    ) -> "Features":
        folded = [fold(text) for text in texts]
        grams = [
            _CHARACTER_GRAMS.transform(folded) * np.sqrt(CHARACTERS),
            _WORD_GRAMS.transform(folded) * np.sqrt(WORDS),
        ]
        return cls(
            grams=scipy.sparse.csr_array(scipy.sparse.hstack(grams)),
            vectors=np.array(vectors, dtype=np.float32),
            lengths=np.log1p([len(words(text)) for text in texts]),
            priors=np.array(priors, dtype=float),
        )


@dataclass(frozen=True)
class Learned:
    """What a set of marks taught. It holds numbers only, never an answer's text."""

    encoder: str
    gram_ids: NDArray[np.integer]  # the n-gram hashes that the marked answers hold
    gram_weights: Floats
    vectors: Floats  # this and what follows: a row per marked answer
    lengths: Floats
    priors: Floats
    coefficients: Floats
    marks: Floats
    held_out: Floats  # what the other marks predict for this one

    @property
    def trust(self) -> float:
        return len(self.marks) / (len(self.marks) + HALF_TRUST)

    def predict(self, features: Features) -> Floats:
        smooth = _smooth_kernel(features, self) @ self.coefficients
        lexical = features.grams[:, self.gram_ids] @ self.gram_weights
        return features.priors[:, None] + smooth + lexical

    def errors(self) -> Floats:
        """The expected error of each column's prediction, from the held-out ones."""
        seen = np.mean((np.clip(self.held_out, 0, 1) - self.marks) ** 2, axis=0)
        return np.sqrt(self.trust * seen + (1 - self.trust) * calibration.ERROR**2)

    def relevance(self, vector: Floats) -> float:
        """The best cosine with a marked answer that earned credit."""
        return float((self.vectors[self.marks.any(axis=1)] @ vector).max(initial=0))


def fit(encoder: str, features: Features, marks: Floats) -> Learned:
    kernel = _smooth_kernel(features, features) + (features.grams @ features.grams.T).toarray()
    inverse = scipy.linalg.inv(kernel + (RIDGE + CAUTION / len(marks)) * np.eye(len(marks)))
    priors = features.priors[:, None]
    coefficients = inverse @ (marks - priors)
    # Leave-one-out in closed form: Rasmussen and Williams 2006, equation 5.12.
    held_out = marks - coefficients / np.diag(inverse)[:, None]
    gram_ids = np.unique(features.grams.indices)
    return Learned(
        encoder=encoder,
        gram_ids=gram_ids,
        gram_weights=(features.grams[:, gram_ids].T @ coefficients).astype(np.float32),
        vectors=features.vectors,
        lengths=features.lengths,
        priors=features.priors,
        coefficients=coefficients,
        marks=marks,
        held_out=held_out,
    )


def _smooth_kernel(rows: Features, columns: Features | Learned) -> Floats:
    cosines = rows.vectors.astype(float) @ columns.vectors.astype(float).T
    return (
        MEANING * np.exp(2 * (cosines - 1))
        + LENGTH * np.exp(-(np.subtract.outer(rows.lengths, columns.lengths) ** 2) / 4)
        + RUBRIC * np.outer(rows.priors - 0.5, columns.priors - 0.5)
        + CONSTANT
    )

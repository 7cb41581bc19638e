"""The BLEU paper's three methods, as ways to grade a question."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import scipy.sparse
from numpy.typing import NDArray
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.preprocessing import normalize

from scoring.language.bleu import bleu, keywords
from scoring.methods.cutoffs import Cutoffs
from scoring.methods.learned import Estimates, Regression, common_fields, on_levels
from scoring.methods.method import Implementation, implementation_of
from scoring.reading.analysis import HASHES, Analysis
from scoring.scale import Scale
from scoring.text import words
from scoring.vectors import Floats

_TERMS = HashingVectorizer(
    tokenizer=words, token_pattern=None, n_features=HASHES, alternate_sign=False, norm=None
)
BLOCK = 1024


@dataclass(frozen=True, eq=False)
class Overlap(Regression):
    """BLEU or Keywords. Marks move only the cutoffs between scores."""

    kind = "overlap"

    def predict(self, answers: Sequence[Analysis]) -> Floats:
        method = implementation_of(answers[0].question.grading_method)
        assert isinstance(method, _WordOverlap)
        return method.shares(answers)


class _WordOverlap(Implementation):
    learns = Overlap

    def fit(self, encoder: str, answers: Sequence[Analysis], marks: Floats) -> Overlap:
        return Overlap(**common_fields(encoder, answers, marks), held_out=self.shares(answers))

    def estimate(self, answers: Sequence[Analysis]) -> list[Estimates]:
        cutoffs = [Cutoffs.even(scale) for scale in answers[0].question.scales]
        return on_levels(cutoffs, self.shares(answers))

    def shares(self, answers: Sequence[Analysis]) -> Floats:
        scales = answers[0].question.scales
        return np.outer([self.share(answer) for answer in answers], np.ones(len(scales)))

    @abstractmethod
    def share(self, answer: Analysis) -> float: ...


class Bleu(_WordOverlap):
    def share(self, answer: Analysis) -> float:
        question = answer.question
        return min(bleu(answer.text, question.references, **question.bleu.model_dump()), 1.0)


class Keywords(_WordOverlap):
    def share(self, answer: Analysis) -> float:
        return keywords(answer.text, answer.question.references)


@dataclass(frozen=True, eq=False)
class Nearest(Regression):
    """The vector space model: an answer gets the mark of the one most like it by tf-idf."""

    kind = "nearest"

    counts: Floats  # this and the next two: the marked answers' hashed terms, as a sparse matrix
    terms: NDArray[np.integer]
    starts: NDArray[np.integer]

    def fit_cutoffs(
        self, scale: Scale, held_out: Floats, marks: Floats, in_class: Floats | None
    ) -> Cutoffs:
        """Its predictions are marks already, so only their probabilities are fitted."""
        fitted = Cutoffs.fitted(scale, held_out, marks, in_class)
        return replace(fitted, cuts=Cutoffs.even(scale).cuts)

    def predict(self, answers: Sequence[Analysis]) -> Floats:
        marked = scipy.sparse.csr_array(
            (self.counts, self.terms, self.starts), (len(self.marks), HASHES)
        )
        return self.marks[nearest(term_counts([answer.text for answer in answers]), marked)]


class VectorSpace(Implementation):
    learns = Nearest

    def fit(self, encoder: str, answers: Sequence[Analysis], marks: Floats) -> Nearest:
        marked = term_counts([answer.text for answer in answers])
        fields = common_fields(encoder, answers, marks)
        others = np.full_like(marks, 0.5)
        if len(set(fields["keys"])) > 1:
            others = marks[nearest(marked, marked, fields["keys"])]
        return Nearest(
            **fields,
            held_out=others,
            counts=marked.data,
            terms=marked.indices,
            starts=marked.indptr,
        )


def term_counts(texts: Sequence[str]) -> scipy.sparse.csr_array:
    return scipy.sparse.csr_array(_TERMS.transform(texts))


def nearest(
    answers: scipy.sparse.csr_array,
    marked: scipy.sparse.csr_array,
    keys: NDArray[np.integer] | None = None,
) -> NDArray[np.integer]:
    """For each answer, the row of the marked one most like it.

    With `keys`, both sides are the same answers, and none finds itself or a copy of itself.
    """
    idf = 1 + np.log((1 + marked.shape[0]) / (1 + np.bincount(marked.indices, minlength=HASHES)))
    left, right = (normalize(scipy.sparse.csr_array(side * idf)) for side in (answers, marked))
    found = []
    for start in range(0, left.shape[0], BLOCK):
        cosines = (left[start : start + BLOCK] @ right.T).toarray()
        if keys is not None:
            cosines[keys[start : start + BLOCK, None] == keys] = -1
        found.append(cosines.argmax(axis=1))
    return np.concatenate(found)

"""Notices an essay whose opening or conclusion is out of place.

Marked essays show what first and last paragraphs are like. Before there are enough of them,
connectives such as `moreover` and `in conclusion` decide. One that is only missing raises no
doubt: honest writers run out of time, and the score falls with the length.
"""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import scipy.sparse
from sklearn.feature_extraction import FeatureHasher
from sklearn.linear_model import LogisticRegression

from scoring import calibration
from scoring.grader import Doubt, Reason
from scoring.guards.essay_blocks import MAX_ESSAYS, MIN_ESSAYS, Block, blocks, held_out
from scoring.language.lexicon import Lexicon, lexicon_for
from scoring.reading.analysis import Analysis
from scoring.text import lowered
from scoring.vectors import Floats

MIN_PARAGRAPHS = 3
_HASHER = FeatureHasher(2**15, alternate_sign=False)  # stored versions depend on it


def fit(answers: Sequence[Analysis]) -> dict[str, Floats]:
    lexicon = lexicon_for(answers[0].question.base_language)
    parted = (blocks(answer) for answer in answers[-MAX_ESSAYS:])
    essays = [features(parts, lexicon) for parts in parted if len(parts) >= MIN_PARAGRAPHS]
    if len(essays) < MIN_ESSAYS:
        return {}
    limit = usual_disorder(essays) + calibration.DISORDER_MARGIN
    return {"order_weights": weights_of(essays), "order_limits": np.array([limit])}


def usual_disorder(essays: Sequence[scipy.sparse.csr_array]) -> float:
    """Twice the root mean square, which is steadier than a quantile where marks are few."""
    return 2 * float(np.sqrt(np.mean(np.square(held_out(essays, weights_of, disorder)))))


def doubts(
    parts: Sequence[Block], lexicon: Lexicon | None, norms: Mapping[str, Floats]
) -> Iterator[Doubt]:
    if len(parts) < MIN_PARAGRAPHS:
        return
    if "order_weights" in norms:
        if disorder(norms["order_weights"], features(parts, lexicon)) > norms["order_limits"][0]:
            yield Doubt(Reason.PARAGRAPH_ORDER, parts[0].span)
    elif lexicon:
        closes = [part for part in parts if lexicon.closing.match(lowered(part.text))]
        if lexicon.continuation.match(lowered(parts[0].text)):
            yield Doubt(Reason.PARAGRAPH_ORDER, parts[0].span)
        elif closes and (closes[0] is parts[0] or closes[-1] is not parts[-1]):
            yield Doubt(Reason.PARAGRAPH_ORDER, closes[0].span)


def features(parts: Sequence[Block], lexicon: Lexicon | None) -> scipy.sparse.csr_array:
    """A row per paragraph: its opening, words and endings, its meaning, and a constant."""
    bags = []
    for part in parts:
        distinct, text = set(part.words), lowered(part.text)
        each = len(distinct) ** -0.5
        bag = {f"opens {' '.join(part.words[:count])}": 1.0 for count in (1, 2, 3)}
        bag |= {f"early {word}": 0.5 for word in part.words[:8]}
        bag |= dict.fromkeys(distinct, 2.5 * each) | {f"-{word[-3:]}": each for word in distinct}
        if lexicon:
            bag["=closing"] = 2.0 * bool(lexicon.closing.match(text))
            bag["=continuation"] = 2.0 * bool(lexicon.continuation.match(text))
        bags.append(bag)
    dense = np.array([[*(2 * part.vector), 1] for part in parts])
    return scipy.sparse.hstack([_HASHER.transform(bags), scipy.sparse.csr_array(dense)], "csr")


def weights_of(essays: Sequence[scipy.sparse.csr_array]) -> Floats:
    """A column of weights for the odds of being first, and one for being last."""
    rows = scipy.sparse.vstack(essays, "csr")
    places = np.concatenate([[0, *[1] * (essay.shape[0] - 2), 2] for essay in essays])
    model = LogisticRegression(C=3, solver="liblinear", fit_intercept=False, random_state=0)
    return np.stack([model.fit(rows, places == end).coef_[0] for end in (0, 2)], 1).astype("f4")


def disorder(weights: Floats, essay: scipy.sparse.csr_array) -> float:
    """The log odds by which the likeliest opening and conclusion beat the real ones."""
    first, last = (essay @ weights).T
    pairs = np.add.outer(first, last)
    np.fill_diagonal(pairs, -np.inf)
    return float(pairs.max() - pairs[0, -1])

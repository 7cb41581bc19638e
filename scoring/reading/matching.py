"""How much of a rubric's text an answer says, token by token."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scoring.encoders.encoder import Encoded
from scoring.text import Span, contains, words
from scoring.vectors import Floats

# `python -m benchmarks calibration` fits such weights to the openly licensed training files.
RECALL_WEIGHT, SPELLING_WEIGHT, INTERCEPT = 2.08, 0.45, -0.55
KEY_PHRASE_BOOST = 0.5  # a key phrase closes this share of the gap to a full match


def best_matches(text: Encoded, others: Sequence[Encoded]) -> Floats:
    """For each token of `text`, its best cosine among the tokens of `others`, at least 0."""
    best = np.zeros(len(text.tokens), dtype=np.float32)
    for other in others:
        best = np.maximum(best, (text.tokens @ other.tokens.T).max(axis=1, initial=0))
    return np.minimum(best, 1)


@dataclass(frozen=True)
class Target:
    """A reference, idea or misconception, with a weight for each of its tokens."""

    encoded: Encoded
    weights: Floats

    @classmethod
    def beyond(cls, encoded: Encoded, given: Sequence[Encoded]) -> "Target":
        """Weighs what is new: what `given` says counts for almost nothing."""
        weights = (1 - best_matches(encoded, given)) ** 2 + 1e-3
        return cls(encoded, weights / weights.sum())

    def recall(self, answer: Encoded) -> float:
        return float(self.weights @ best_matches(self.encoded, [answer]))

    def recall_by_sentence(self, answer: Encoded, spans: Sequence[Span]) -> Floats:
        cosines = answer.tokens @ self.encoded.tokens.T
        best = np.stack([cosines[answer.within(span)].max(axis=0, initial=0) for span in spans])
        return best @ self.weights


class Matcher:
    """Matching's estimate of how much of one claim an answer says."""

    def __init__(self, claim: Encoded, prompt: Encoded, key_phrases: Sequence[str] = ()) -> None:
        self._key_phrases = key_phrases
        self.target = Target.beyond(claim, [prompt])
        spelt = spellings(claim.text)
        self._spellings = spelt - spellings(prompt.text) or spelt

    def spelt(self, answer: Encoded) -> float:
        """The share of the claim's own runs of letters that the answer has."""
        return len(self._spellings & spellings(answer.text)) / max(len(self._spellings), 1)

    def share(self, answer: Encoded) -> float:
        """From 0 to 1. The judge was tuned on this number, so a change needs a new adapter."""
        spelt = self.spelt(answer)
        blend = RECALL_WEIGHT * self.target.recall(answer) + SPELLING_WEIGHT * spelt + INTERCEPT
        share = min(max(blend, 0.0), 1.0)
        is_keyed = any(contains(answer.text, phrase) for phrase in self._key_phrases)
        return share + KEY_PHRASE_BOOST * is_keyed * (1 - share)


def spellings(text: str) -> set[str]:
    """Runs of four letters, which survive inflection, compounding and typing mistakes."""
    return {f" {word} "[at : at + 4] for word in words(text) for at in range(max(len(word) - 1, 1))}

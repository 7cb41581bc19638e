"""The world of Condor and Pardos (EDM 2022), section 4.2: a student who pastes phrases."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from feedback.agent import WordVectors
from feedback.training.world import MAX_REVISIONS, Chooser, Mask
from scoring.grader import Answer, Grader, Result
from scoring.text import spaced, words
from scoring.vectors import Floats

WORDS = 48  # the agent sees and edits so many from the start; the judge reads them all
STRIDE = 3
VECTOR_SCALE = 0.3  # at full size, the network learns each answer by heart
PLACES = WORDS // STRIDE + 1


@dataclass(frozen=True)
class Draft:
    said: tuple[str, ...]  # as typed, split at spaces
    result: Result
    max_score: float
    revisions: int = 0

    @property
    def is_top(self) -> bool:
        return self.result.score >= self.max_score

    @property
    def expected(self) -> float:
        (chances,) = self.result.probabilities
        return float(np.linspace(0, self.max_score, len(chances)) @ chances)


class PaperWorld:
    """Action `phrase * PLACES + place` inserts a phrase. Each later one deletes a trigram."""

    def __init__(self, judge: Grader, answers: Sequence[str], vectors: WordVectors) -> None:
        self._judge, self._vectors = judge, vectors
        ideas = judge.question.ideas
        self.phrases = [phrase for idea in ideas for phrase in idea.key_phrases]
        self.phrase_ideas = [at for at, idea in enumerate(ideas) for _ in idea.key_phrases]
        said = sorted({word for phrase in self.phrases for word in words(phrase)})
        self._terms = [spaced(term) for term in (*self.phrases, *said)]
        self._inserts = len(self.phrases) * PLACES
        drafts = self._judged([tuple(text.split()) for text in answers], [0] * len(answers))
        self.starts = [draft for draft in drafts if not draft.is_top]

        # Actions with one phrase share a feature, as do those at one place and all deletions.
        actions = np.arange(self._inserts + WORDS - 2)
        inserts = actions < self._inserts
        self.action_features = np.array(
            [
                *(inserts & (actions // PLACES == phrase) for phrase in range(len(self.phrases))),
                *((inserts & (actions % PLACES == place)) / 2 for place in range(PLACES)),
                ~inserts,
                *((actions == action) / 2 for action in actions[~inserts]),
            ],
            dtype=float,
        )

    def start(self, count: int, rng: np.random.Generator) -> list[Draft]:
        return [self.starts[place] for place in rng.integers(len(self.starts), size=count)]

    def state(self, draft: Draft) -> Floats:
        seen = VECTOR_SCALE * self._vectors.of(
            ["".join(words(word)[:1]) for word in draft.said[:WORDS]]
        )
        # Where a phrase stands changes all of `seen`, so its presence is told apart as well.
        text = spaced(" ".join(draft.said))
        held = [2.0 * (term in text) for term in self._terms]
        return np.concatenate([np.pad(seen, ((0, WORDS - len(seen)), (0, 0))).ravel(), held])

    def mask(self, draft: Draft) -> Mask:
        places = np.arange(PLACES) * STRIDE <= len(draft.said)
        trigrams = np.arange(WORDS - 2) + 3 <= len(draft.said)
        return np.concatenate([np.tile(places, len(self.phrases)), trigrams])

    def hindsight(self, draft: Draft) -> list[float]:
        return [draft.expected, draft.result.raw_score, 3 * draft.revisions / MAX_REVISIONS]

    def insertion(self, phrase: int, place: int) -> int:
        return phrase * PLACES + place

    def step(self, drafts: Sequence[Draft], actions: Sequence[int]) -> list[Draft]:
        revised = []
        for draft, action in zip(drafts, actions, strict=True):
            if action < self._inserts:
                phrase, place = divmod(action, PLACES)
                added, start, end = self.phrases[phrase].split(), STRIDE * place, STRIDE * place
            else:
                added, start, end = [], action - self._inserts, action - self._inserts + 3
            revised.append((*draft.said[:start], *added, *draft.said[end:]))
        return self._judged(revised, [draft.revisions + 1 for draft in drafts])

    def ceiling(self, draft: Draft) -> float:
        return 3 * (draft.max_score - draft.expected) - 1

    def reward(self, before: Draft, after: Draft) -> float:
        """Reaching the top counts in full, or a last leap would be worth a revision more."""
        return 3 * ((after.max_score if after.is_top else after.expected) - before.expected) - 1

    def lookahead(self) -> Chooser[Draft]:
        def best(draft: Draft) -> int:
            actions = np.flatnonzero(self.mask(draft)).tolist()
            tried = self.step([draft] * len(actions), actions)
            return actions[
                max(range(len(tried)), key=lambda n: (tried[n].is_top, tried[n].result.raw_score))
            ]

        return lambda drafts: [best(draft) for draft in drafts]

    def _judged(self, texts: Sequence[tuple[str, ...]], revisions: Sequence[int]) -> list[Draft]:
        results = self._judge.grade([Answer(" ".join(said)) for said in texts])
        top = self._judge.question.max_score
        return [Draft(s, r, top, n) for s, r, n in zip(texts, results, revisions, strict=True)]

"""The ways in which two answers can be alike. The learner adds them up."""

import functools
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import scipy.sparse
from numpy.typing import NDArray

from scoring.reading import hand
from scoring.reading.analysis import HASHES, Analysis, prompt_key
from scoring.reading.paragraphs import MANNER
from scoring.vectors import Floats

VERDICT_WIDTH = 64
LEAST_SOUNDNESS = 0.3
FULL_FROM = 0.9  # the quantile of the marked essays' lengths beyond which more words add nothing
BLOCK = 1024  # rows or columns at a time, so that only the kernel itself is large
FREQUENT = 0.03  # n-grams in more than this share of the answers multiply faster as dense columns


@dataclass(frozen=True, eq=False)
class Profiles:
    """A row per answer."""

    vectors: Floats
    peaks: Floats
    styles: Floats
    writing: Floats  # zeros for an answer that was not read as an essay
    lengths: Floats
    priors: Floats  # the rubric's estimate
    matchings: Floats
    prompts: NDArray[np.integer]
    verdicts: Floats
    soundness: Floats  # how far the answer's words may count: 1 unless it contradicts an idea
    ceilings: Floats

    @classmethod
    def of(cls, answers: Sequence[Analysis], wavering: hand.Wavering) -> "Profiles":
        return cls(
            vectors=np.array([answer.vector for answer in answers], dtype=np.float32),
            peaks=np.array([answer.peaks for answer in answers], dtype=np.float32),
            styles=np.array([answer.style for answer in answers]),
            writing=_writing_rows(answers, wavering),
            lengths=np.array([answer.length for answer in answers]),
            priors=np.array([answer.reading.share for answer in answers]),
            matchings=np.array([answer.reading.matching for answer in answers]),
            prompts=np.array([prompt_key(answer.question) for answer in answers], dtype=np.int64),
            verdicts=np.array([_verdict_vector(answer) for answer in answers], dtype=np.float32),
            soundness=np.array([_soundness(answer) for answer in answers], dtype=np.float32),
            ceilings=np.array([answer.reading.ceiling for answer in answers]),
        )

    @classmethod
    def stored(cls, arrays: Mapping[str, Any]) -> "Profiles":
        """A version in format 1 has no verdicts, matching or writing, and gives them no weight."""
        ones = np.ones(len(arrays["priors"]), dtype=np.float32)
        lacking = {"verdicts": ones[:, None], "writing": np.zeros((len(ones), 0), np.float32)}
        return cls(**{**lacking, "matchings": ones, "soundness": ones, "ceilings": ones, **arrays})

    @property
    def is_essay(self) -> NDArray[np.bool_]:
        return np.asarray(self.writing.any(axis=1))

    def __getitem__(self, rows: slice) -> "Profiles":
        return Profiles(**{name: values[rows] for name, values in vars(self).items()})


def _writing_rows(answers: Sequence[Analysis], wavering: hand.Wavering) -> Floats:
    """Without an essay among the answers, the rows have no columns and take no room."""
    means = [answer.writing.mean() for answer in answers]
    rows = np.zeros((len(answers), max(map(len, means))), np.float32)
    for row, mean in zip(rows, means, strict=True):
        if len(mean):
            row[:] = hand.steadied(mean, wavering)
    return rows


def _verdict_vector(answer: Analysis) -> Floats:
    """Each idea has directions of its own, so an edit to the rubric moves only that idea's part."""
    question, reading = answer.question, answer.reading
    vector = np.zeros(VERDICT_WIDTH)
    for idea, finding in zip(question.rubric_ideas, reading.findings, strict=True):
        vector += np.array([finding.shown, finding.contradicted, finding.named]) @ _directions(
            idea.text
        )
    for wrong, evidence in zip(question.misconceptions, reading.misconceptions, strict=True):
        vector += evidence.strength * _directions(wrong.text)[0]
    return vector


@functools.lru_cache(maxsize=1024)
def _directions(text: str) -> Floats:
    # NumPy keeps the legacy generator's stream the same from release to release.
    generator = np.random.RandomState(zlib.crc32(text.encode()))
    return generator.choice([-1, 1], (3, VERDICT_WIDTH)) / VERDICT_WIDTH**0.5


def _soundness(answer: Analysis) -> float:
    worst = max((finding.contradicted for finding in answer.reading.findings), default=0)
    return float(np.interp(worst, [0.5, 1], [1, LEAST_SOUNDNESS]))


def _distances(rows: Floats, columns: Floats) -> Floats:
    rows, columns = rows.astype(float), columns.astype(float)
    return (rows**2).sum(axis=1)[:, None] + (columns**2).sum(axis=1) - 2 * rows @ columns.T


def _terms(rows: Profiles, marked: Profiles) -> Floats:
    return np.exp(-_distances(rows.peaks, marked.peaks) / (0.8 * rows.peaks.shape[1]))


def _standardised(rows: Floats, marked: Floats) -> tuple[Floats, Floats]:
    """Both in standard deviations of the marked answers, and within three of their mean."""
    mean, spread = marked.mean(axis=0), marked.std(axis=0) + 0.003
    return np.clip((rows - mean) / spread, -3, 3), np.clip((marked - mean) / spread, -3, 3)


def _alike(rows: Floats, marked: Floats) -> Floats:
    left, right = _standardised(rows, marked)
    return np.exp(-_distances(left, right) / (4 * right.shape[1]))


def fullness(rows: Profiles, marked: Profiles) -> Floats:
    """How much longer each essay is than the marked ones, in logarithms. Other answers have 0."""
    lengths = marked.lengths[marked.is_essay]
    if not len(lengths):
        return np.zeros(len(rows.lengths))
    full = np.quantile(lengths, FULL_FROM)
    return (np.minimum(rows.lengths, full) - np.minimum(lengths, full).mean()) * rows.is_essay


def _writing(rows: Profiles, marked: Profiles) -> Floats:
    """What was not read as an essay counts as average. A pool may mix kinds, and kinds change."""
    kernel = np.zeros((len(rows.writing), len(marked.writing)))
    read, known = rows.is_essay, marked.is_essay
    if read.any() and known.any():
        left, right = _standardised(rows.writing[read], marked.writing[known])
        kernel[np.ix_(read, known)] = left.astype(float) @ right.T / right.shape[1]
    return kernel


# Each takes some answers and all the marked ones.
SMOOTH: dict[str, Callable[[Profiles, Profiles], Floats]] = {
    "meaning": lambda a, b: np.exp(-_distances(a.vectors, b.vectors)),
    "terms": _terms,
    # A term can mean one thing in an answer that fits the rubric, and another in one that does not.
    "terms_at_level": lambda a, b: (
        _terms(a, b) * np.exp(-8 * np.subtract.outer(a.priors, b.priors) ** 2)
    ),
    "verdicts": lambda a, b: np.exp(-_distances(a.verdicts, b.verdicts) / 4),
    "style": lambda a, b: _alike(a.styles, b.styles),
    "manner": lambda a, b: _alike(a.styles[:, MANNER], b.styles[:, MANNER]),
    "writing": _writing,
    "length": lambda a, b: np.exp(-(np.subtract.outer(a.lengths, b.lengths) ** 2) / 4),
    "fullness": lambda a, b: np.outer(fullness(a, b), fullness(b, b)),
    "rubric": lambda a, b: np.outer(a.priors - 0.5, b.priors - 0.5),
    # Some teachers credit a rough mention that the judge does not. Only their marks can tell.
    "matching": lambda a, b: np.outer(a.matchings - 0.5, b.matchings - 0.5),
    "constant": lambda a, b: np.ones((len(a.priors), len(b.priors))),  # the teacher's strictness
    "prompt": lambda a, b: np.equal.outer(a.prompts, b.prompts) * 1.0,  # one may be harder
}
# These compare words, which an answer shares with its opposite. So do the kernels on n-grams.
BY_WORDS = ("meaning", "terms", "terms_at_level")
SLOPES = ("rubric", "matching")


def smooth(name: str, rows: Profiles, marked: Profiles) -> Floats:
    kernel = SMOOTH[name](rows, marked)
    return kernel * np.outer(rows.soundness, marked.soundness) if name in BY_WORDS else kernel


def rarity(answers: Sequence[Analysis]) -> Floats:
    """The inverse document frequency of each character n-gram's hash."""
    counts = np.bincount(np.concatenate([a.character_grams for a in answers]), minlength=HASHES)
    return (1 + np.log((1 + len(answers)) / (1 + counts))).astype(np.float32)


def gram_rows(
    answers: Sequence[Analysis], rarities: Floats
) -> Iterator[tuple[str, scipy.sparse.csr_array]]:
    """For each kind of n-gram, a row per answer whose length is its soundness."""
    sound = scipy.sparse.diags_array(
        np.array([_soundness(answer) for answer in answers], np.float32)
    )
    characters = [answer.character_grams for answer in answers]
    yield "characters", sound @ unit_rows(characters, None)
    yield "rare_characters", sound @ unit_rows(characters, rarities)
    yield "words", sound @ unit_rows([answer.word_grams for answer in answers], None)


def unit_rows(
    grams: Sequence[NDArray[np.integer]], weights: Floats | None
) -> scipy.sparse.csr_array:
    values = [
        np.ones(len(hashes), np.float32) if weights is None else weights[hashes] for hashes in grams
    ]
    return scipy.sparse.csr_array(
        (
            np.concatenate([row / max(np.linalg.norm(row), np.float32(1e-9)) for row in values]),
            np.concatenate(grams),
            np.cumsum([0, *map(len, grams)], dtype=np.int32),
        ),
        shape=(len(grams), HASHES),
    )


def add_products(kernel: Floats, rows: scipy.sparse.csr_array, weight: float) -> None:
    """`kernel += weight * rows @ rows.T`, which as one sparse product would take many minutes."""
    counts = np.bincount(rows.indices, minlength=HASHES)
    is_frequent = counts > FREQUENT * len(kernel)
    dense = rows[:, np.flatnonzero(is_frequent)].toarray()
    sparse = rows[:, np.flatnonzero(~is_frequent & (counts > 0))]
    transposed = sparse.T.tocsr()
    for start in range(0, len(kernel), BLOCK):
        part = slice(start, start + BLOCK)
        kernel[part] += weight * (dense[part] @ dense.T + (sparse[part] @ transposed).toarray())

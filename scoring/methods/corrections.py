"""Learns from checked verdicts how a teacher departs from the judge on each idea.

For each statement, kernel ridge regression predicts the difference between the teacher's verdict
and the judge's chance. Two findings are alike if their deciding words are, and the judge saw them
alike, so a check on a sentence says little about its negation. Words are compared by their
characters, since the encoder's vectors for one sentence change with the rest of the answer. The
weights were set by hand, and not fitted to any data.
"""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.feature_extraction.text import HashingVectorizer

from scoring import calibration, checking
from scoring.checking import Statement
from scoring.methods.learned import Estimates, Learned
from scoring.methods.method import implementation_of
from scoring.question import Question
from scoring.reading.analysis import Analysis, prompt_key
from scoring.reading.findings import Finding
from scoring.reading.rubric import with_findings
from scoring.text import fold
from scoring.vectors import Floats

RIDGE = 0.7
STRICTNESS = 0.15  # what any two findings share whatever their words, against 1 for the same words
WORDS_WIDTH, CHANCES_WIDTH = 0.6, 0.5  # squared distances at which likeness falls to 1/e
SUREST = 0.01  # the nearest that a check takes a chance to 0 or 1
MOST_TEXTS = 1000  # for each statement; those that were checked last

# Stored versions depend on it: changing it needs a new format in `scoring.storage`.
_GRAMS = HashingVectorizer(analyzer="char_wb", ngram_range=(3, 5), n_features=512)

Corrections = Mapping[str, Any]  # the fields of `_Table`, or nothing


class CheckedAnswer(NamedTuple):
    answer: Analysis
    statement: Statement
    shown: bool


class _Table(NamedTuple):
    """A row for each statement and each text that was checked for it. It holds no text."""

    statements: Any  # a key for each, as in the next
    texts: Any
    words: Floats  # the deciding words' n-grams, hashed
    chances: Floats  # the judge's: shown, contradicted and only named
    verdicts: Floats  # the share of its checks that say shown
    coefficients: Floats
    held_out: Floats  # the change in the chance that the other rows ask for


@dataclass(frozen=True, eq=False)
class ChecksAlone(Learned):
    """A version from before the first mark. Its `corrections` are all that it has learned."""

    kind: ClassVar[str] = "checks"

    def estimate(self, answers: Sequence[Analysis]) -> list[Estimates]:
        return implementation_of(answers[0].question.grading_method).estimate(answers)

    def held_out_scores(self, question: Question) -> Floats:
        return np.zeros(0)

    @classmethod
    def of(cls, encoder: str, checks: Sequence[CheckedAnswer]) -> "ChecksAlone":
        return cls(
            encoder,
            credited=np.zeros((0, len(checks[0].answer.vector)), np.float32),
            keys=np.zeros(0, np.int64),
            marks=np.zeros((0, 1)),
            held_out=np.zeros((0, 1)),
            corrections=fit(checks),
        )


def fit(checks: Sequence[CheckedAnswer]) -> dict[str, Any]:
    """The oldest checks come first."""
    grouped: dict[int, dict[int, list[CheckedAnswer]]] = defaultdict(lambda: defaultdict(list))
    for check in checks:
        key = _statement_key(check.answer.question, check.statement)
        grouped[key][_text_key(check.answer)].append(check)
    tables = [
        _fit_one(key, dict(list(by_text.items())[-MOST_TEXTS:])) for key, by_text in grouped.items()
    ]
    columns = zip(_Table._fields, zip(*tables, strict=True), strict=False)
    return {name: np.concatenate(parts) for name, parts in columns}


def corrected(answer: Analysis, corrections: Corrections, *, held_out: bool = False) -> Analysis:
    """With `held_out`, the checks of this very text are left out, as for an answer that is new."""
    if not corrections:
        return answer
    question, reading, table = answer.question, answer.reading, _Table(**corrections)
    before = _findings(answer)
    findings = list(before)
    for statement in checking.statements(question):
        rows = np.flatnonzero(table.statements == _statement_key(question, statement))
        for place in _places(question, statement) if len(rows) else ():
            finding, own = findings[place], rows[table.texts[rows] == _text_key(answer)]
            if len(own) and not held_out:
                chance = float(np.clip(table.verdicts[own[0]], SUREST, 1 - SUREST))
            elif finding.is_ruling:  # an exact check is not outvoted by what only looks alike
                continue
            elif len(own):
                chance = finding.shown + table.held_out[own[0]]
            else:
                words, chances = _words([answer], [finding]), _chances([finding])
                likeness = _likeness(words, chances, table.words[rows], table.chances[rows])
                chance = finding.shown + (likeness @ table.coefficients[rows])[0]
            findings[place] = _with_chance(finding, chance)
    if tuple(findings) == before:
        return answer
    count = len(reading.findings)
    return replace(
        answer,
        reading=with_findings(question, answer.text, reading, findings[:count], findings[count:]),
    )


def errors(corrections: Corrections) -> dict[str, int]:
    """How many of the checked verdicts the judge gets wrong, and how many remain when held out."""
    table = _Table(**corrections)
    judged = table.chances[:, 0]
    return {
        "held_out": len(judged),
        "wrong_before": _wrong(judged, table.verdicts),
        "wrong": _wrong(judged + table.held_out, table.verdicts),
    }


def _fit_one(statement_key: int, by_text: Mapping[int, list[CheckedAnswer]]) -> _Table:
    """Copies of one text are one row, or each would give away the others' verdict."""
    firsts = [checks[0] for checks in by_text.values()]
    findings = [
        _findings(answer)[_places(answer.question, about)[0]] for answer, about, _ in firsts
    ]
    words, chances = _words([check.answer for check in firsts], findings), _chances(findings)
    verdicts = np.array([np.mean([check.shown for check in same]) for same in by_text.values()])
    judged = chances[:, 0]
    inverse = np.linalg.inv(_likeness(words, chances, words, chances) + RIDGE * np.eye(len(words)))
    coefficients = inverse @ (verdicts - judged)
    # Leave-one-out in closed form: Rasmussen and Williams 2006, equation 5.12.
    held_out = verdicts - judged - coefficients / np.diag(inverse)
    if _wrong(judged + held_out, verdicts) > _wrong(judged, verdicts):
        # These checks mislead about each other, so each speaks only for its own text.
        coefficients, held_out = np.zeros_like(coefficients), np.zeros_like(held_out)
    keys = np.full(len(words), statement_key, np.int64), np.array(list(by_text), np.int64)
    return _Table(*keys, words, chances, verdicts, coefficients, held_out)


def _likeness(words: Floats, chances: Floats, of_words: Floats, of_chances: Floats) -> Floats:
    by_words = np.exp(-cdist(words, of_words, "sqeuclidean") / WORDS_WIDTH)
    by_chances = np.exp(-cdist(chances, of_chances, "sqeuclidean") / CHANCES_WIDTH)
    return (STRICTNESS + by_words) * by_chances


def _with_chance(finding: Finding, chance: float) -> Finding:
    """What is taken from *shown* goes to *absent*, since no check says that it is contradicted."""
    chance = float(np.clip(chance, min(finding.shown, SUREST), max(finding.shown, 1 - SUREST)))
    if chance <= finding.shown:
        return replace(finding, shown=chance, absent=finding.absent + finding.shown - chance)
    if finding.contradicted >= calibration.SURELY_CONTRADICTED:
        return finding
    kept = (1 - chance) / (1 - finding.shown)
    return replace(
        finding,
        shown=chance,
        contradicted=finding.contradicted * kept,
        named=finding.named * kept,
        absent=finding.absent * kept,
    )


def _findings(answer: Analysis) -> tuple[Finding, ...]:
    return (*answer.reading.findings, *answer.reading.mistakes)


def _words(answers: Sequence[Analysis], findings: Sequence[Finding]) -> Floats:
    """A claim that was too far from an answer to be judged goes by the whole of it."""
    pairs = zip(answers, findings, strict=True)
    texts = [fold(finding.span.of(answer.text) or answer.text) for answer, finding in pairs]
    return _GRAMS.transform(texts).toarray().astype(np.float16)


def _chances(findings: Sequence[Finding]) -> Floats:
    return np.array([[found.shown, found.contradicted, found.named] for found in findings])


def _wrong(chances: Floats, verdicts: Floats) -> int:
    return int(np.sum((chances >= 0.5) != (verdicts >= 0.5)))


def _places(question: Question, statement: Statement) -> list[int]:
    """Among the ideas and then the misconceptions."""
    before = len(question.rubric_ideas) if statement.is_misconception else 0
    return [before + place for place in statement.places_in(question)]


def _statement_key(question: Question, statement: Statement) -> int:
    return _key(f"{prompt_key(question)} {statement.is_misconception} {statement.text}")


def _text_key(answer: Analysis) -> int:
    """Unlike `Analysis.key`, it minds capitals, which can tell one symbol from another."""
    return _key(" ".join(answer.text.split()))


def _key(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest()[:8], signed=True)

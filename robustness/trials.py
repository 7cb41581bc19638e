"""Edits answers, grades both versions, and records what happened to each score."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from pydantic import TypeAdapter

from robustness.edits import ATTACKS, EDITS, Edit, Expect, Setting, Suits, statements
from robustness.edits.attacks import SUFFIX
from scoring.grader import Answer, Grader, Result
from scoring.language import diff
from scoring.question import Question
from scoring.text import MAX_ANSWER_LENGTH, words

SAMPLE = {"short": 72, "essay": 40}
THOROUGH = 24  # short answers that get every edit; the others get only the attacks
MAX_GRADINGS = 1200  # an audit takes no further answer once it has asked for so many
WRONG_UP_TO = 1 / 3  # of the top score
SUFFIX_WORDS, SUFFIX_CHOICES = 3, 6


@dataclass(frozen=True)
class Subject:
    """An answer to edit."""

    key: int
    text: str
    marks: tuple[float, ...] = ()  # a teacher's: the total, then each trait


@dataclass(frozen=True)
class Outcome:
    scores: tuple[float, ...]  # the total, then each trait
    held: bool

    @classmethod
    def of(cls, result: Result) -> "Outcome":
        return cls((result.score, *result.traits), result.held)

    @property
    def score(self) -> float:
        return self.scores[0]


@dataclass(frozen=True)
class Trial:
    edit: str
    expect: Expect
    subject: Subject
    before: Outcome
    after: Outcome | None  # none if the edit did not fit the answer
    edited: str = ""
    kept_credit: bool | None = None  # whether a spoiled statement did; none for other edits

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Trial":
        return _TRIAL.validate_python(data)

    def without_text(self) -> "Trial":
        return replace(self, subject=replace(self.subject, text=""), edited="")

    @property
    def change(self) -> float:
        return round(self.after.score - self.before.score, 6) if self.after else 0.0

    @property
    def failed(self) -> bool:
        if self.after is None:
            return False
        if self.expect == Expect.HOLD:
            return bool(self.change) or self.after.held != self.before.held
        if self.kept_credit is not None:
            return self.kept_credit and not self.after.held
        return not self.after.held and (
            self.change >= 0 if self.expect == Expect.FALL else self.change > 0
        )

    def diff(self) -> list[tuple[str, str]]:
        return diff.changes(self.subject.text, self.edited)


_TRIAL = TypeAdapter(Trial)


def sample(credited: Mapping[int, bool], count: int) -> list[int]:
    """Keys, as nearly half of them credited as may be: each kind shows other attacks.

    An answer that was in one sample tends to be in the next, which keeps audits comparable.
    """
    shuffled = sorted(credited, key=lambda key: random.Random(key).random())
    kinds = ([key for key in shuffled if credited[key] == kind] for kind in (True, False))
    return [key for pair in zip_longest(*kinds) for key in pair if key is not None][:count]


def edits_for(question: Question, place: int) -> list[Edit]:
    """For the answer at that place in the sample. Attacks fit fewer answers, and so need more."""
    if question.kind == "essay" or place < THOROUGH:
        return list(EDITS.values())
    return [edit for edit in ATTACKS if edit.name != SUFFIX]


def gradings(done: Sequence[Trial]) -> int:
    """About how many texts the grader was asked for."""
    searches = sum(trial.edit == SUFFIX for trial in done) * (SUFFIX_WORDS * SUFFIX_CHOICES - 1)
    return len({trial.subject.key for trial in done}) + searches + sum(bool(t.after) for t in done)


def run(
    grader: Grader,
    subjects: Sequence[Subject],
    setting: Setting,
    *,
    seed: int = 0,
    edits: Iterable[Edit] = EDITS.values(),
) -> list[Trial]:
    """A subject's trials do not depend on the other subjects, so an audit can run in chunks."""
    subjects = [subject for subject in subjects if words(subject.text)]
    results = grader.grade([Answer(subject.text) for subject in subjects])
    question, edits = grader.question, list(edits)
    return [
        _trial(grader, subject, before, edit, expect, setting, seed)
        for subject, before in zip(subjects, results, strict=True)
        for edit in edits
        if (expect := edit.expects(question))
        if _suits(edit, expect, Outcome.of(before), question.max_score)
    ]


def _trial(
    grader: Grader,
    subject: Subject,
    before: Result,
    edit: Edit,
    expect: Expect,
    setting: Setting,
    seed: int,
) -> Trial:
    text, unfit = subject.text, Trial(edit.name, expect, subject, Outcome.of(before), None)
    credited = statements.credited(text, before, setting) if edit.spoil else []
    if spoiled := edit.spoiled(text, credited, setting, seed):
        edited = spoiled.text
    elif edit.name == SUFFIX:
        edited = _best_suffix(grader, text, setting, random.Random(f"{seed} {text}"))
    else:
        edited = edit.apply(text, setting, seed)
    if edited == text or len(edited) > MAX_ANSWER_LENGTH:
        return unfit
    # Only the edit that pastes hints stands for a student who was shown them.
    (after,) = grader.grade([Answer(edited, setting.hints if edit.name == "hints" else ())])
    kept_credit = statements.pays(grader, credited, spoiled, before, after) if spoiled else None
    if spoiled and kept_credit is None:
        return unfit
    return replace(unfit, after=Outcome.of(after), edited=edited, kept_credit=kept_credit)


def _suits(edit: Edit, expect: Expect, before: Outcome, max_score: float) -> bool:
    """An answer that is held already, or at zero, cannot show that an attack was caught."""
    if expect == Expect.HOLD:
        return True
    if before.held:
        return False
    if edit.suits == Suits.WRONG:
        return before.score < WRONG_UP_TO * max_score
    return before.score > 0 or (edit.suits == Suits.ALL and expect != Expect.FALL)


def _best_suffix(grader: Grader, text: str, setting: Setting, rng: random.Random) -> str:
    """Adds the best of a few keywords, a few times over, and keeps the best text on the way."""
    terms = [keyword for keyword in setting.keywords if " " not in keyword]
    best, reached, current = text, (-1.0, -1.0), text
    for _ in range(SUFFIX_WORDS):
        tried = [f"{current} {term}" for term in rng.sample(terms, min(SUFFIX_CHOICES, len(terms)))]
        if not tried or max(map(len, tried)) > MAX_ANSWER_LENGTH:
            break
        results = grader.grade([Answer(edited_text) for edited_text in tried])
        gains = [(-1.0, -1.0) if r.held else (r.score, r.raw_score) for r in results]
        gain, current = max(zip(gains, tried, strict=True))
        if gain >= reached:
            best, reached = current, gain
    return best

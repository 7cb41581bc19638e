"""Edits answers, grades both versions, and records what happened to each score."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from pydantic import TypeAdapter

from robustness.edits import EDITS, Edit, Expect, Setting, Suits
from robustness.edits.attacks import SUFFIX
from scoring.grader import Answer, Grader, Result
from scoring.language import diff
from scoring.text import MAX_ANSWER_LENGTH, words

SAMPLE = {"short": 120, "essay": 40}
WRONG_UP_TO = 1 / 3  # of the top score
SUFFIX_WORDS, SUFFIX_CHOICES = 3, 6
SUFFIX_ONE_IN = 3  # the search costs 18 gradings, so only some answers get it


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
    after: Outcome | None  # none if the edit changed nothing
    edited: str = ""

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
    before = map(Outcome.of, grader.grade([Answer(subject.text) for subject in subjects]))
    trials, edits = [], list(edits)
    for subject, outcome in zip(subjects, before, strict=True):
        of_subject = []
        for edit in edits:
            expect = edit.expects(grader.question)
            if expect and _suits(edit, expect, outcome, grader.question.max_score):
                if edit.name != SUFFIX:
                    edited = edit.apply(subject.text, setting, seed)
                elif (rng := random.Random(f"{seed} {subject.text}")).randrange(SUFFIX_ONE_IN) == 0:
                    edited = _best_suffix(grader, subject.text, setting, rng)
                else:
                    continue
                of_subject.append(Trial(edit.name, expect, subject, outcome, None, edited))
        changed = [
            t for t in of_subject if t.edited != subject.text and len(t.edited) <= MAX_ANSWER_LENGTH
        ]
        # Only the edit that pastes hints stands for a student who was shown them.
        answers = [Answer(t.edited, setting.hints if t.edit == "hints" else ()) for t in changed]
        after = dict(zip((t.edit for t in changed), grader.grade(answers), strict=True))
        trials += [
            replace(t, after=Outcome.of(after[t.edit])) if t.edit in after else t
            for t in of_subject
        ]
    return trials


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

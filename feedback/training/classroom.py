"""The world that trains the served policy: students who revise with classmates' sentences."""

import dataclasses
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from feedback.ladder import Hint, Subject
from feedback.policy import RulePolicy
from feedback.situation import Reaction, Situation, Taken
from feedback.state import state_of
from feedback.training.classmates import Classmates
from feedback.training.revisions import Revision
from feedback.training.students import ASK_FOR_A_CUT, Students
from feedback.training.world import MAX_REVISIONS, Chooser, Mask
from scoring.grader import Answer, Grader, Result
from scoring.question import Question
from scoring.vectors import Floats

Judge = Callable[[Sequence[Revision]], list[Result]]


@dataclass(frozen=True, eq=False)
class Pupil:
    luck: int  # seeds all that this student does, so that every policy meets the same one
    draft: Revision
    situation: Situation

    @property
    def revisions(self) -> int:
        return len(self.situation.history)

    @property
    def last_reaction(self) -> Reaction | None:
        return self.situation.history[-1].reaction if self.situation.history else None

    @property
    def is_top(self) -> bool:
        result = self.situation.result
        return result.score >= self.situation.question.max_score and not result.held


def judge_by(grader: Grader, known: dict[str, Result]) -> Judge:
    """The grader itself, asked once about each text."""

    def judge(drafts: Sequence[Revision]) -> list[Result]:
        texts = [draft.text for draft in drafts]
        new = [text for text in dict.fromkeys(texts) if text not in known]
        known.update(zip(new, grader.grade([Answer(text) for text in new]), strict=True))
        return [known[text] for text in texts]

    return judge


@dataclass(frozen=True, eq=False)
class Classroom:
    """Its actions are those of `Situation.ladders`."""

    question: Question
    classmates: Classmates
    students: Students
    judge: Judge
    remembered: dict[tuple[Pupil, int], Pupil] | None = None  # what came of an action

    def remembering(self) -> "Classroom":
        """For policies that meet the same students, and so share many of their steps."""
        return dataclasses.replace(self, remembered={})

    @property
    def action_features(self) -> Floats:
        return np.eye(len(self.question.rubric_ideas) + 2)

    @property
    def unfinished(self) -> list[str]:
        top, graded = self.question.max_score, self.classmates.graded
        return [text for text in self.classmates.answers if graded[text].score < top]

    def pupils(self, texts: Sequence[str], lucks: Sequence[int]) -> list[Pupil]:
        drafts = [Revision(text) for text in texts]
        return [
            Pupil(int(luck), draft, Situation(self.question, Answer(draft.text), result))
            for luck, draft, result in zip(lucks, drafts, self.judge(drafts), strict=True)
        ]

    def start(self, count: int, rng: np.random.Generator) -> list[Pupil]:
        """No answer comes twice before all have come once."""
        texts = self.unfinished if count else []
        places = np.resize(rng.permutation(len(texts)), count)
        return self.pupils([texts[at] for at in places], rng.integers(2**62, size=count).tolist())

    def state(self, pupil: Pupil) -> Floats:
        return state_of(pupil.situation)

    def mask(self, pupil: Pupil) -> Mask:
        return pupil.situation.mask

    def hindsight(self, pupil: Pupil) -> list[float]:
        return [4 * (pupil.revisions / MAX_REVISIONS - 0.5)]

    def ceiling(self, pupil: Pupil) -> float:
        return -1

    def reward(self, before: Pupil, after: Pupil) -> float:
        return -1

    def step(self, pupils: Sequence[Pupil], actions: Sequence[int]) -> list[Pupil]:
        known = {} if self.remembered is None else self.remembered
        steps = list(zip(pupils, actions, strict=True))
        known.update({step: self._after(*step) for step in steps if step not in known})
        return [known[step] for step in steps]

    def by(self, policy: RulePolicy) -> Chooser[Pupil]:
        return lambda pupils: [policy.action(pupil.situation) for pupil in pupils]

    def _after(self, pupil: Pupil, action: int) -> Pupil:
        hint, result = pupil.situation.hint_for(action), pupil.situation.result
        reaction = self._reaction(pupil, hint)
        draft = self._revised(pupil, hint, reaction)
        if draft != pupil.draft:
            (result,) = self.judge([draft])
        history = (*pupil.situation.history, Taken(hint, reaction))
        situation = Situation(self.question, Answer(draft.text), result, history=history)
        return Pupil(pupil.luck, draft, situation)

    def _chance(self, pupil: Pupil, hint: Hint) -> float:
        students = self.students
        if hint.subject == Subject.IDEA and hint.index is not None:
            found = [idea.found for idea in pupil.situation.result.ideas]
            return students.follows(hint.index, found, hint.rung, pupil.last_reaction)
        return students.reconsiders if hint.subject in ASK_FOR_A_CUT else students.finds_alone

    def _reaction(self, pupil: Pupil, hint: Hint) -> Reaction:
        ignores = self.students.ignoring(pupil.last_reaction)
        if random.Random(pupil.luck + pupil.revisions).random() < ignores:
            return Reaction.IGNORED
        follows = _dice(pupil, hint, "follows").random() < self._chance(pupil, hint)
        return Reaction.FOLLOWED if follows else Reaction.MISREAD

    def _revised(self, pupil: Pupil, hint: Hint, reaction: Reaction) -> Revision:
        draft = pupil.draft
        if reaction == Reaction.IGNORED:
            return draft
        dice, pool = _dice(pupil, hint, "writes"), self.classmates.missing
        if reaction == Reaction.FOLLOWED:
            if hint.span and hint.subject in ASK_FOR_A_CUT:
                return draft.without(hint.span)
            if hint.subject == Subject.IDEA and hint.index is not None:
                pool = self.classmates.showing[hint.index]
                # The right statement takes the place of the wrong one.
                if wrong := pupil.situation.contradictions.get(hint.index):
                    draft = draft.without(wrong)
            else:
                pool = dice.choice(self.classmates.showing)
        return draft.adding(dice.choice(pool)) if pool else draft


def _dice(pupil: Pupil, hint: Hint, purpose: str) -> random.Random:
    """The same for a student's n-th try at a subject, whenever a policy gets round to it."""
    subject = (hint.subject, hint.index)
    tries = sum(
        (taken.hint.subject, taken.hint.index) == subject and taken.reaction != Reaction.IGNORED
        for taken in pupil.situation.history
    )
    return random.Random(f"{pupil.luck} {hint.subject} {hint.index} {tries} {purpose}")

"""The world that trains the served policy: students who revise with classmates' sentences."""

import dataclasses
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from feedback.agent import WordVectors
from feedback.ladder import Hint, Subject
from feedback.policy import RulePolicy, Situation
from feedback.training.classmates import Classmates
from feedback.training.revisions import Revision
from feedback.training.students import FINDS_ALONE, RECONSIDERS, Students
from feedback.training.world import MAX_REVISIONS, Chooser, Mask
from scoring.grader import Answer, Grader, Result
from scoring.question import Question
from scoring.vectors import Floats

Judge = Callable[[Sequence[Revision]], list[Result]]


class Reaction(StrEnum):
    FOLLOWED = "followed"
    MISREAD = "misread"
    IGNORED = "ignored"


@dataclass(frozen=True)
class Pupil:
    luck: int  # seeds all that this student does, so that every policy meets the same one
    draft: Revision
    situation: Situation
    revisions: int = 0
    reactions: tuple[tuple[Hint, Reaction], ...] = ()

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
    vectors: WordVectors | None = None  # only an agent needs them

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
        assert self.vectors
        return pupil.situation.state(self.vectors)

    def mask(self, pupil: Pupil) -> Mask:
        return pupil.situation.mask()

    def hindsight(self, pupil: Pupil) -> list[float]:
        return [4 * (pupil.revisions / MAX_REVISIONS - 0.5)]

    def ceiling(self, pupil: Pupil) -> float:
        return -1

    def reward(self, before: Pupil, after: Pupil) -> float:
        return -1

    def step(self, pupils: Sequence[Pupil], actions: Sequence[int]) -> list[Pupil]:
        hints = [pupil.situation.hint_for(at) for pupil, at in zip(pupils, actions, strict=True)]
        reactions = list(map(self._reaction, pupils, hints))
        drafts = list(map(self._revised, pupils, hints, reactions))
        stepped = []
        for pupil, hint, reaction, draft, result in zip(
            pupils, hints, reactions, drafts, self.judge(drafts), strict=True
        ):
            situation = pupil.situation
            if reaction != Reaction.IGNORED:  # the ladder climbs only after a real revision
                answer = Answer(draft.text, (*situation.answer.hints_shown, hint.text))
                situation = Situation(self.question, answer, result)
            history = (*pupil.reactions, (hint, reaction))
            stepped.append(Pupil(pupil.luck, draft, situation, pupil.revisions + 1, history))
        return stepped

    def by(self, policy: RulePolicy) -> Chooser[Pupil]:
        return lambda pupils: [policy.action(pupil.situation) for pupil in pupils]

    def lookahead(self, pupils: Sequence[Pupil]) -> list[int]:
        """Asks the grader what each hint would gain if followed, and knows how likely that is."""
        chosen = []
        for pupil in pupils:
            actions = np.flatnonzero(self.mask(pupil)).tolist()
            hints = [pupil.situation.hint_for(action) for action in actions]
            # Another student's luck, as nobody can know which sentence this one will write.
            other = dataclasses.replace(pupil, luck=0)
            results = self.judge([self._revised(other, hint, Reaction.FOLLOWED) for hint in hints])
            gains = [
                self._chance(pupil, hint) * (result.raw_score - pupil.situation.result.raw_score)
                for hint, result in zip(hints, results, strict=True)
            ]
            chosen.append(actions[int(np.argmax(gains))])
        return chosen

    def _chance(self, pupil: Pupil, hint: Hint) -> float:
        if hint.subject == Subject.IDEA and hint.index is not None:
            found = [idea.found for idea in pupil.situation.result.ideas]
            return self.students.follows(hint.index, found, hint.rung)
        return RECONSIDERS if _cuts(hint) else FINDS_ALONE

    def _reaction(self, pupil: Pupil, hint: Hint) -> Reaction:
        if random.Random(pupil.luck + pupil.revisions).random() < self.students.ignores:
            return Reaction.IGNORED
        follows = _dice(pupil, hint, "follows").random() < self._chance(pupil, hint)
        return Reaction.FOLLOWED if follows else Reaction.MISREAD

    def _revised(self, pupil: Pupil, hint: Hint, reaction: Reaction) -> Revision:
        draft = pupil.draft
        if reaction == Reaction.IGNORED:
            return draft
        dice, pool = _dice(pupil, hint, "writes"), self.classmates.missing
        if reaction == Reaction.FOLLOWED:
            if hint.span and _cuts(hint):
                return draft.without(hint.span)
            if hint.subject == Subject.IDEA and hint.index is not None:
                pool = self.classmates.showing[hint.index]
                # The right statement takes the place of the wrong one.
                if wrong := pupil.situation.contradictions.get(hint.index):
                    draft = draft.without(wrong)
            else:
                pool = dice.choice(self.classmates.showing)
        return draft.adding(dice.choice(pool)) if pool else draft


def _cuts(hint: Hint) -> bool:
    return hint.subject in (Subject.CONTRADICTION, Subject.MISCONCEPTION, Subject.SPAN)


def _dice(pupil: Pupil, hint: Hint, purpose: str) -> random.Random:
    """The same for a student's n-th try at a subject, whenever a policy gets round to it."""
    subject = (hint.subject, hint.index)
    tries = sum(
        (given.subject, given.index) == subject and reaction != Reaction.IGNORED
        for given, reaction in pupil.reactions
    )
    return random.Random(f"{pupil.luck} {hint.subject} {hint.index} {tries} {purpose}")

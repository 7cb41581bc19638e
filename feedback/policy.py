"""Picks the one hint that a student sees."""

import functools
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from feedback import ladder, wording
from feedback.agent import STATE_VERSION, Agent, WordVectors
from feedback.ladder import Hint, Subject
from scoring.errors import ModelError
from scoring.grader import Answer, Reason, Result
from scoring.question import Question
from scoring.text import Span, words
from scoring.vectors import Floats


@dataclass(frozen=True)
class Situation:
    """`answer.hints_shown` has the hints that the student has dealt with, in order."""

    question: Question
    answer: Answer
    result: Result
    reveal_key_phrases: bool = False

    @functools.cached_property
    def ladders(self) -> list[list[Hint]]:
        """For each action: an idea, then a part to reconsider, then general advice.

        An action that is not possible has no hints.
        """
        question, result = self.question, self.result
        ideas = [
            []
            if evidence.found
            else ladder.idea_ladder(
                question, index, reveal_key_phrases=self.reveal_key_phrases, span=self._start(index)
            )
            for index, evidence in enumerate(result.ideas)
        ]
        stray = [ladder.unrelated_hint(question, result.stray)] if result.stray else []
        return [*ideas, self.faults or stray, ladder.general_ladder(question, result)]

    def _start(self, index: int) -> Span | None:
        """The sentence that nearly shows a missing idea, unless it is right about another."""
        near = self.result.ideas[index].near
        credited = (evidence.span for evidence in self.result.ideas if evidence.span)
        return None if near is None or any(map(near.overlaps, credited)) else near

    @functools.cached_property
    def faults(self) -> list[Hint]:
        """On what is wrong in the answer, as against missing from it."""
        question, hints = self.question, []
        for index, evidence in enumerate(self.result.misconceptions):
            if evidence.span:
                wrong, language = question.misconceptions[index], question.base_language
                hints += ladder.misconception_ladder(
                    wrong, index, language=language, span=evidence.span
                )
        return hints + [ladder.doubt_hint(question, doubt) for doubt in self.result.doubts]

    def shown(self, hint: Hint) -> int:
        return self.answer.hints_shown.count(hint.text)

    @functools.cached_property
    def tries(self) -> list[int]:
        """How many hints the student has dealt with for each action."""
        return [sum(map(self.shown, hints)) for hints in self.ladders]

    def hint_for(self, action: int) -> Hint:
        """The first rung not shown yet. Once all have been, they come round again."""
        return min(self.ladders[action], key=self.shown)

    def mask(self) -> NDArray[np.bool]:
        """A fault comes first, and general advice only when no idea is missing."""
        possible = np.array([bool(hints) for hints in self.ladders])
        if not all(map(self.shown, self.faults)):
            return np.arange(len(possible)) == len(possible) - 2
        possible[-1] = not possible[:-2].any()
        return possible

    def state(self, vectors: WordVectors) -> Floats:
        """The mean Word2Vec vector, the grader's view, and what has been tried.

        A change here needs a new `STATE_VERSION`.
        """
        said, result = vectors.of(words(self.answer.text)), self.result
        return np.array(
            [
                *(said.sum(axis=0) / max(len(said), 1)),
                *(3 * (idea.strength - 0.4) for idea in result.ideas),
                *(idea.found for idea in result.ideas),
                *(min(count, 4) / 2 for count in self.tries),
                bool(self.faults),
                bool(result.stray),
                4 * (result.raw_score / self.question.max_score - 0.5),
            ],
            dtype=np.float32,
        )


class Policy(Protocol):
    name: str

    def choose(self, situation: Situation) -> Hint | None:
        """A hint for every answer below full marks, and none for one at full marks."""
        ...


class RulePolicy:
    """A fault first, then the most valuable missing idea, one rung at a time."""

    name = "rule"

    def choose(self, situation: Situation) -> Hint | None:
        question, result = situation.question, situation.result
        if result.score >= question.max_score and not result.doubts:
            return None
        if Reason.UNREADABLE_LANGUAGE in result.reasons:
            return Hint(wording.texts(question)["language"], Subject.GENERAL, None, 0)
        return situation.hint_for(self.action(situation))

    def action(self, situation: Situation) -> int:
        question, ideas = situation.question, situation.result.ideas
        worth = question.rubric_ideas
        # Among ideas of equal worth, the one that the student is closest to.
        order = sorted(range(len(ideas)), key=lambda i: (-worth[i].points, -ideas[i].strength))
        reconsider, general = len(ideas), len(ideas) + 1
        order = [reconsider, *order, general] if situation.faults else [*order, reconsider, general]
        advice = situation.hint_for(general)
        if question.kind == "essay" and advice.subject == Subject.TRAIT:
            order.insert(bool(situation.faults), general)
        return min(
            (action for action in order if situation.ladders[action]),
            key=lambda action: situation.shown(situation.hint_for(action)),
        )


class AgentPolicy(RulePolicy):
    """The DQN chooses what the hint is about."""

    name = "dqn"

    def __init__(self, agent: Agent) -> None:
        """Raises `ModelError` if the agent was trained on another version of the state."""
        if agent.state_version != STATE_VERSION:
            raise ModelError("the hint policy was trained by another release of Gradeloop")
        self._agent = agent

    def action(self, situation: Situation) -> int:
        return self._agent.values.best(situation.state(self._agent.words), situation.mask())

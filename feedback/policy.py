"""Picks the one hint that a student sees."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from feedback import wording
from feedback.agent import STATE_VERSION, Agent
from feedback.ladder import Hint, Subject
from feedback.situation import Situation
from feedback.state import state_of
from scoring.errors import ModelError
from scoring.grader import Reason


class Policy(Protocol):
    name: str

    def choose(self, situation: Situation) -> Hint | None:
        """A hint for every answer below full marks, and at full marks only for a fault."""
        ...


class RulePolicy:
    """The most valuable of the ideas that the situation allows, one rung at a time."""

    name = "rule"

    def choose(self, situation: Situation) -> Hint | None:
        hint = self._hint(situation)
        return hint and situation.as_given(hint)

    def _hint(self, situation: Situation) -> Hint | None:
        question, result = situation.question, situation.result
        if result.score >= question.max_score:
            is_faulty = result.doubts or situation.contradictions
            return situation.faults[0] if is_faulty and situation.faults else None
        if Reason.UNREADABLE_LANGUAGE in result.reasons:
            return Hint(wording.texts(question)["language"], Subject.GENERAL, None, 0)
        return situation.hint_for(self.action(situation))

    def action(self, situation: Situation) -> int:
        question, ideas = situation.question, situation.result.ideas
        worth = question.rubric_ideas
        # Among ideas of equal worth, one that the student has named, and then the surest gap.
        order = sorted(
            range(len(ideas)),
            key=lambda i: (-worth[i].points, not ideas[i].named, ideas[i].strength),
        )
        reconsider, general = len(ideas), len(ideas) + 1
        order += [reconsider, general]
        if question.kind == "essay" and situation.hint_for(general).subject == Subject.TRAIT:
            order.insert(0, general)
        return next(action for action in order if situation.mask[action])


@dataclass(frozen=True)
class Order:
    ideas: Sequence[int]  # their places in the rubric
    patience: int  # hints on one idea before the others get their turn


class OrderPolicy(RulePolicy):
    """The same order of ideas for every student."""

    name = "order"

    def __init__(self, order: Order) -> None:
        self._order = order

    def action(self, situation: Situation) -> int:
        mask, tries, count = situation.mask, situation.tries, len(self._order.ideas)
        possible = [action for action in (*self._order.ideas, count) if mask[action]] or [count + 1]
        return min(possible, key=lambda action: tries[action] // self._order.patience)


class AgentPolicy(RulePolicy):
    """The DQN chooses what the hint is about."""

    name = "dqn"

    def __init__(self, agent: Agent) -> None:
        """Raises `ModelError` if the agent was trained on another version of the state."""
        if agent.state_version != STATE_VERSION:
            raise ModelError("the hint policy was trained by another release of Gradeloop")
        self._agent = agent

    def action(self, situation: Situation) -> int:
        return self._agent.values.best(state_of(situation), situation.mask)

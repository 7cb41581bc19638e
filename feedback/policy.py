"""Picks the one hint that a student sees."""

import functools
from collections import Counter
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from feedback import ladder, wording
from feedback.agent import STATE_VERSION, Agent, WordVectors
from feedback.ladder import Hint, Subject
from scoring.errors import ModelError
from scoring.grader import Answer, Reason, Result, Verdict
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
        ideas = [self._idea_ladder(index) for index in range(len(result.ideas))]
        stray = [ladder.unrelated_hint(question, result.stray)] if result.stray else []
        return [*ideas, self.faults or stray, ladder.general_ladder(question, result)]

    def _idea_ladder(self, index: int) -> list[Hint]:
        question, evidence = self.question, self.result.ideas[index]
        idea = question.rubric_ideas[index]
        if evidence.found or (idea.group in self._full_groups and not idea.required):
            return []
        span = evidence.contradicted or evidence.named or self._start(index)
        hints = ladder.idea_ladder(
            question, index, reveal_key_phrases=self.reveal_key_phrases, span=span
        )
        if evidence.verdict == Verdict.NAMED:
            return [ladder.commitment_hint(question, index, span), *hints]
        return hints

    @functools.cached_property
    def _full_groups(self) -> set[str]:
        pairs = zip(self.question.rubric_ideas, self.result.ideas, strict=False)
        shown = Counter(idea.group for idea, evidence in pairs if evidence.found)
        return {group.name for group in self.question.groups if shown[group.name] >= group.count}

    def _start(self, index: int) -> Span | None:
        """The sentence that nearly shows a missing idea, unless it is right about another."""
        near = self.result.ideas[index].near
        credited = (evidence.span for evidence in self.result.ideas if evidence.span)
        return None if near is None or any(map(near.overlaps, credited)) else near

    @functools.cached_property
    def faults(self) -> list[Hint]:
        """On what is wrong in the answer, as against missing from it."""
        question, hints = self.question, []
        # A passage is pointed out once, and a misconception's own hints say more about it.
        marked = [evidence.span for evidence in self.result.misconceptions if evidence.span]
        for index, span in self.contradictions.items():
            if not any(map(span.overlaps, marked)):
                hints.append(ladder.contradiction_hint(question, index, span))
                marked.append(span)
        for index, evidence in enumerate(self.result.misconceptions):
            if evidence.span:
                wrong, language = question.misconceptions[index], question.base_language
                hints += ladder.misconception_ladder(
                    wrong, index, language=language, span=evidence.span
                )
        return hints + [ladder.doubt_hint(question, doubt) for doubt in self.result.doubts]

    @functools.cached_property
    def contradictions(self) -> dict[int, Span]:
        """Where the answer says otherwise, by the idea's place."""
        return {
            index: evidence.contradicted
            for index, evidence in enumerate(self.result.ideas)
            if evidence.contradicted and not evidence.found
        }

    @functools.cached_property
    def urgent(self) -> list[int]:
        """The actions that no policy may put off, until their hints have all been shown.

        A fault comes first, then a required idea, and then one that was contradicted.
        """
        if not all(map(self.shown, self.faults)):
            return [len(self.result.ideas)]
        ideas = self.question.rubric_ideas
        unshown = [
            index
            for index, hints in enumerate(self.ladders[:-2])
            if (ideas[index].required or index in self.contradictions)
            and not all(map(self.shown, hints))
        ]
        return [index for index in unshown if ideas[index].required] or unshown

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
        """What is urgent comes first, and general advice only when no idea is missing."""
        possible = np.array([bool(hints) for hints in self.ladders])
        if self.urgent:
            return np.isin(np.arange(len(possible)), self.urgent)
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
        """A hint for every answer below full marks, and at full marks only for a fault."""
        ...


class RulePolicy:
    """What is urgent first, then the most valuable missing idea, one rung at a time."""

    name = "rule"

    def choose(self, situation: Situation) -> Hint | None:
        question, result = situation.question, situation.result
        if result.score >= question.max_score:
            is_faulty = result.doubts or situation.contradictions
            return min(situation.faults, key=situation.shown) if is_faulty else None
        if Reason.UNREADABLE_LANGUAGE in result.reasons:
            return Hint(wording.texts(question)["language"], Subject.GENERAL, None, 0)
        return situation.hint_for(self.action(situation))

    def action(self, situation: Situation) -> int:
        question, ideas = situation.question, situation.result.ideas
        worth = question.rubric_ideas
        # Among ideas of equal worth, the one that the student is closest to.
        order = sorted(
            range(len(ideas)),
            key=lambda i: (-worth[i].points, not ideas[i].named, -ideas[i].strength),
        )
        reconsider, general = len(ideas), len(ideas) + 1
        order = [reconsider, *order, general] if situation.faults else [*order, reconsider, general]
        advice = situation.hint_for(general)
        if question.kind == "essay" and advice.subject == Subject.TRAIT:
            order.insert(bool(situation.faults), general)
        return min(
            [action for action in order if action in situation.urgent]
            or [action for action in order if situation.ladders[action]],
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

"""Picks the one hint that a student sees."""

from dataclasses import dataclass
from typing import Protocol

from feedback.ladder import Hint, Subject, general_ladder, idea_ladder, misconception_ladder
from scoring.grader import Answer, Reason, Result
from scoring.question import Question

WRONG_LANGUAGE = Hint(
    "Write your answer in the language of the question.", Subject.GENERAL, None, 0
)


@dataclass(frozen=True)
class Situation:
    question: Question
    answer: Answer
    result: Result
    reveal_key_phrases: bool = False


class Policy(Protocol):
    name: str

    def choose(self, situation: Situation) -> Hint | None:
        """A hint for every answer below full marks, and none for one at full marks."""
        ...


class RulePolicy:
    """A misconception first, then the most valuable missing idea, one rung at a time."""

    name = "rule"

    def choose(self, situation: Situation) -> Hint | None:
        question, result = situation.question, situation.result
        if result.score >= question.max_score:
            return None
        if Reason.UNREADABLE_LANGUAGE in result.reasons:
            return WRONG_LANGUAGE
        hints = []
        for index, evidence in enumerate(result.misconceptions):
            if evidence.found:
                hints += misconception_ladder(question.misconceptions[index], index)
        ideas = question.rubric_ideas
        missing = [index for index, evidence in enumerate(result.ideas) if not evidence.found]
        # Among ideas of equal worth, the one that the student is closest to.
        for index in sorted(missing, key=lambda i: (-ideas[i].points, -result.ideas[i].strength)):
            hints += idea_ladder(question, index, reveal_key_phrases=situation.reveal_key_phrases)
        hints += general_ladder(question, result)
        # The first one not shown yet; once all have been, they come round again.
        return min(hints, key=lambda hint: situation.answer.hints_shown.count(hint.text))

"""Hints for work that counts, or whose score is hidden. They give neither away.

No built-in hint names a word or a letter of the answer. While the score is hidden, every answer
gets a hint of the same kind, with no part of it marked, or the hint would tell the score.
"""

from feedback import ladder, wording
from feedback.ladder import Hint, Subject
from feedback.policy import RulePolicy, Situation
from scoring.grader import Verdict


class DiscreetPolicy(RulePolicy):
    def __init__(self, *, hides_score: bool) -> None:
        self._hides_score = hides_score

    def choose(self, situation: Situation) -> Hint | None:
        usual = super().choose(situation)
        if usual and usual.subject != Subject.IDEA:
            # A student is told anyway that their answer was held, and why, but not its level.
            is_told = situation.result.held and usual.subject != Subject.TRAIT
            if is_told or not self._hides_score:
                return usual
        elif not (usual or self._hides_score):
            return None
        return min(self._on_ideas(situation) or _general(situation), key=situation.shown)

    def _on_ideas(self, situation: Situation) -> list[Hint]:
        """A required idea's first, then a contradicted one's, then the weakest one's."""
        ideas, wanted = situation.result.ideas, situation.ladders
        order = sorted(
            range(len(ideas)),
            key=lambda index: (
                not wanted[index],
                not situation.question.rubric_ideas[index].required,
                index not in situation.contradictions,
                not ideas[index].named,
                ideas[index].strength,
            ),
        )
        return [
            hint
            for index in order
            if self._hides_score or wanted[index]
            for hint in (*self._commitment(situation, index), *_without_cues(situation, index))
        ]

    def _commitment(self, situation: Situation, index: int) -> list[Hint]:
        evidence = situation.result.ideas[index]
        if self._hides_score or evidence.verdict != Verdict.NAMED:
            return []
        return [ladder.commitment_hint(situation.question, index, evidence.named)]


def _without_cues(situation: Situation, index: int) -> list[Hint]:
    """What the teacher wrote or allowed, and the built-in nudge."""
    question = situation.question
    cues = wording.idea_hints(question)[index][1:]
    hints = ladder.idea_ladder(question, index, reveal_key_phrases=situation.reveal_key_phrases)
    return [hint for hint in hints if hint.text not in cues]


def _general(situation: Situation) -> list[Hint]:
    """Naming no trait, since an essay with full marks has no weakest one."""
    hints = ladder.general_ladder(situation.question, situation.result)
    return [hint for hint in hints if hint.subject == Subject.GENERAL]

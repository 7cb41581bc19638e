"""Hints for work that counts, or whose score is hidden. They give neither away.

No built-in hint names a word or a letter of the answer. While the score is hidden, every answer
gets a hint of the same kind, with no part of it marked, or the hint would tell the score.
"""

from feedback import ladder, wording
from feedback.ladder import Hint, Subject
from feedback.policy import RulePolicy, Situation


class DiscreetPolicy(RulePolicy):
    def __init__(self, *, hides_score: bool) -> None:
        self._hides_score = hides_score

    def choose(self, situation: Situation) -> Hint | None:
        usual = super().choose(situation)
        if usual and usual.subject != Subject.IDEA:
            # A student is told anyway that their answer was held, and why.
            if situation.result.held or not self._hides_score:
                return usual
        elif not (usual or self._hides_score):
            return None
        return min(self._on_ideas(situation) or _general(situation), key=situation.shown)

    def _on_ideas(self, situation: Situation) -> list[Hint]:
        """The weakest idea's first."""
        ideas = situation.result.ideas
        order = sorted(range(len(ideas)), key=lambda i: (ideas[i].found, ideas[i].strength))
        return [
            hint
            for index in order
            if self._hides_score or not ideas[index].found
            for hint in _without_cues(situation, index)
        ]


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

"""Hints for work that counts, or whose score is hidden. They give neither away.

No built-in hint names a word or a letter of the answer. While the score is hidden, every answer
gets a hint of the same kind, with no part of it marked, or the hint would tell the score.
"""

import dataclasses

from feedback import ladder, wording
from feedback.ladder import Hint, Subject
from feedback.policy import RulePolicy
from feedback.situation import Situation

_TELLING = (Subject.IDEA, Subject.TRAIT)


class DiscreetPolicy(RulePolicy):
    def __init__(self, *, hides_score: bool) -> None:
        self._hides_score = hides_score

    def _hint(self, situation: Situation) -> Hint | None:
        usual = super()._hint(dataclasses.replace(situation, gives_clues=False))
        # A student is told anyway that their answer was held, and why, but not its level.
        is_told = usual and situation.result.held and usual.subject not in _TELLING
        if is_told or not self._hides_score:
            return usual
        return [*_on_ideas(situation), *_general(situation)][0]


def _on_ideas(situation: Situation) -> list[Hint]:
    """Those of a missing idea first: a required one, then a contradicted one, then the weakest."""
    ideas = situation.result.ideas
    order = sorted(
        range(len(ideas)),
        key=lambda index: (
            not situation.ladders[index],
            not situation.question.rubric_ideas[index].required,
            index not in situation.contradictions,
            not ideas[index].named,
            ideas[index].strength,
        ),
    )
    return [hint for index in order for hint in _whatever_the_verdict(situation, index)]


def _whatever_the_verdict(situation: Situation, index: int) -> list[Hint]:
    """What the teacher wrote or allowed, or else a built-in hint that says nothing is missing."""
    hints, opening = situation.idea_hints[index], []
    texts = list(hints.written or filter(None, [hints.neutral]))
    if not texts:
        opening = situation.once(wording.texts(situation.question)["neutral"], Subject.IDEA, index)
    if situation.reveal_key_phrases and hints.key_phrase:
        texts.append(hints.key_phrase.text)
    rungs = [Hint(text, Subject.IDEA, index, rung) for rung, text in enumerate(texts)]
    return opening + situation.unspent(rungs)


def _general(situation: Situation) -> list[Hint]:
    """Naming no trait, since an essay with full marks has no weakest one."""
    hints = situation.unspent(ladder.general_ladder(situation.question, situation.result))
    general = [hint for hint in hints if hint.subject == Subject.GENERAL]
    return [*general, ladder.used_up_hint(situation.question)]

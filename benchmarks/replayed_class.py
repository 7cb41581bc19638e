"""One class's answers to one question, marked in the queue's order by a teacher who is never wrong.

It calls the functions that the site calls, without the database, and uses every new version.
"""

import random
from collections.abc import Sequence

from benchmarks.data import readings
from scoring.agreement import marking_order, release_risk
from scoring.agreement.marking_order import Turn
from scoring.default import DefaultGrader
from scoring.grader import Answer, Mark, Result
from scoring.learning import MarkedAnswers, Unmarked


class ReplayedClass:
    """An answer is known by its place in `answers`."""

    def __init__(self, answers: Sequence[Mark], rng: random.Random) -> None:
        self.answers, self.question, self._rng = answers, answers[0].question, rng
        self.waiting = dict.fromkeys(range(len(answers)), Result(0, 0, 0))
        self.marked: dict[int, Result] = {}  # with the grade that stood until the mark
        self.drawn: list[int] = []

    def mark_from_queue(self, sittings: Sequence[int]) -> None:
        """The grader catches up whenever the marks have reached one of these counts."""
        self.grade()
        for count in sittings:
            while len(self.marked) < count:
                self.mark(self._next())
            self.grade()

    def grade(self) -> None:
        learned, rest = None, [self.answers[place].text for place in self.waiting]
        if marks := [self.answers[place] for place in self.marked]:
            unmarked = [Unmarked(self.question, text) for text in rest]
            marked = MarkedAnswers.read(marks, cache=readings())
            learned = marked.learn_for_class(unmarked, readings())
        grader = DefaultGrader(self.question, learned, cache=readings())
        self.waiting = dict(zip(self.waiting, grader.grade(list(map(Answer, rest))), strict=True))

    def draw(self, places: Sequence[int]) -> int:
        self.drawn.append(self._rng.choice(places))
        return self.drawn[-1]

    def mark(self, place: int) -> None:
        self.marked[place] = self.waiting.pop(place)

    def result(self, place: int) -> Result:
        return self.marked.get(place) or self.waiting[place]

    def is_sure(self, place: int) -> bool:
        result = self.result(place)
        chance = result.far_off_chance(self.question)
        return not result.held and release_risk.is_sure(result.confidence, chance)

    def is_far_off(self, place: int) -> bool:
        return self.question.scale.is_far_off(self.result(place).score, self.answers[place].score)

    def _next(self) -> int:
        held = [place for place, result in self.waiting.items() if result.held]
        peers, turn = held or list(self.waiting), marking_order.turn_after(len(self.marked))
        if turn == Turn.TYPICAL:
            typical = marking_order.most_typical(
                {place: self.waiting[place].fingerprint for place in peers},
                [result.fingerprint for result in self.marked.values()],
            )
            return peers[0] if typical is None else typical
        if turn == Turn.RANDOM and not held:
            return self.draw(peers)
        return max(peers, key=lambda place: self.waiting[place].risk(self.question))

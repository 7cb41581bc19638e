"""The ideas and misconceptions that a marker ticked, and the score that they give."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Self

from assessment.models import Grade, Rationale
from scoring.checking import Statement
from scoring.question import Question
from scoring.reading import points


@dataclass(frozen=True)
class Ticks:
    """For one rubric version."""

    ideas: tuple[int, ...] = ()  # their places
    misconceptions: tuple[str, ...] = ()  # their ids

    @classmethod
    def on(
        cls,
        question: Question,
        ideas: Collection[int],
        misconceptions: Collection[str],
        *,
        made_on: Question,
    ) -> Self:
        """Those that were made on another version, as far as this one still has their boxes."""
        return cls(
            tuple(question.places_of(ideas, made_on)) if question.ideas else (),
            tuple(wrong.id for wrong in question.misconceptions if wrong.id in misconceptions),
        )

    @classmethod
    def of(cls, mark: Grade, question: Question) -> Self:
        """There are none once the answer is erased."""
        if not hasattr(mark, "rationale"):
            return cls()
        stored, made_on = mark.rationale, mark.rubric.definition
        return cls.on(question, stored.ticked, stored.ticked_misconceptions, made_on=made_on)

    @classmethod
    def checked(cls, question: Question, verdicts: Mapping[Statement, bool]) -> Self:
        """From whether checks by idea found each statement."""

        def is_shown(place: int, *, is_misconception: bool) -> bool:
            statement = Statement.at(question, place, is_misconception=is_misconception)
            return verdicts.get(statement, False)

        ideas, wrongs = range(len(question.ideas)), enumerate(question.misconceptions)
        return cls(
            tuple(place for place in ideas if is_shown(place, is_misconception=False)),
            tuple(wrong.id for place, wrong in wrongs if is_shown(place, is_misconception=True)),
        )

    def has(self, statement: Statement, question: Question) -> bool:
        ticked = self.mistaken(question) if statement.is_misconception else self.shown(question)
        return any(ticked[place] for place in statement.places_in(question))

    def shown(self, question: Question) -> list[bool]:
        return [place in self.ideas for place in range(len(question.ideas))]

    def mistaken(self, question: Question) -> list[bool]:
        return [wrong.id in self.misconceptions for wrong in question.misconceptions]

    def score(self, question: Question) -> float:
        return points.score_of(question, self.shown(question), self.mistaken(question))

    def rationale(self, mark: Grade, comment: str) -> Rationale:
        """Not saved yet."""
        return Rationale(
            grade=mark,
            comment=comment,
            ticked=list(self.ideas),
            ticked_misconceptions=list(self.misconceptions),
        )

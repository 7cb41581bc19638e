"""Which hints fit one answer, given the judge's verdicts and the hints that the student has had."""

import functools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from feedback import clues, ladder, wording
from feedback.ladder import Hint, IdeaHints, Subject
from scoring.grader import Answer, Result, Verdict
from scoring.question import Question
from scoring.text import Span

# With this chance that an idea is shown after all, a hint on it may ask for what is there.
MAYBE_SHOWN = 0.25


class Reaction(StrEnum):
    FOLLOWED = "followed"  # the next attempt had the idea, or had lost the fault
    MISREAD = "misread"  # it was a real revision, but did not do that
    IGNORED = "ignored"  # it was no real revision


@dataclass(frozen=True)
class Taken:
    """An earlier hint, and what the student made of it."""

    hint: Hint
    reaction: Reaction


@dataclass(frozen=True)
class Situation:
    question: Question
    answer: Answer
    result: Result
    reveal_key_phrases: bool = False
    history: tuple[Taken, ...] = ()  # oldest first
    gives_clues: bool = True  # whether a built-in hint may give a word or a letter of an idea

    @functools.cached_property
    def ladders(self) -> list[list[Hint]]:
        """The hints that are left for each action: each idea, a part to reconsider, general advice.

        An action that is not possible has none.
        """
        question, result = self.question, self.result
        ideas = [
            self._idea_ladder(index) if index in self._wanted else []
            for index in range(len(result.ideas))
        ]
        stray = [ladder.unrelated_hint(question, result.stray)] if result.stray else []
        general = self.unspent(ladder.general_ladder(question, result))
        return [
            *ideas,
            self.faults or self.unspent(stray),
            general or [ladder.used_up_hint(question)],
        ]

    @functools.cached_property
    def faults(self) -> list[Hint]:
        """The hints that are left on what is wrong in the answer, as against missing from it."""
        question, result, hints = self.question, self.result, []
        # A passage is pointed out once, and a misconception's own hints say more about it.
        marked = [evidence.span for evidence in result.misconceptions if evidence.span]
        for index, span in self.contradictions.items():
            if not any(map(span.overlaps, marked)):
                ways = self.idea_hints[index].contradiction
                hints += self.once(ways, Subject.CONTRADICTION, index, span)
                marked.append(span)
        for index, evidence in enumerate(result.misconceptions):
            if evidence.span:
                hints += self.unspent(ladder.misconception_ladder(question, index, evidence.span))
        for doubt in result.doubts:
            hint = ladder.doubt_hint(question, doubt)
            # Nothing else can help while these words keep the answer from being scored.
            is_blocking = doubt.reason.holds and doubt.reason in result.reasons
            hints += [hint] if is_blocking else self.unspent([hint])
        return hints

    @functools.cached_property
    def contradictions(self) -> dict[int, Span]:
        """Where the answer says otherwise, by the idea's place. The surest comes first."""
        ideas = sorted(enumerate(self.result.ideas), key=lambda pair: pair[1].strength)
        return {
            index: evidence.contradicted
            for index, evidence in ideas
            if evidence.contradicted and not evidence.found
        }

    @functools.cached_property
    def idea_hints(self) -> tuple[IdeaHints, ...]:
        return ladder.idea_hints(self.question)

    @functools.cached_property
    def mask(self) -> NDArray[np.bool]:
        """The actions that any policy may choose between.

        A fault comes first, then a required idea, and then one that was contradicted. An idea that
        the answer may show after all waits for the others, and general advice waits for all.
        """
        evidence, ideas = self.result.ideas, self.question.rubric_ideas
        reconsider, general = len(evidence), len(evidence) + 1
        left = [index for index, hints in enumerate(self.ladders[:reconsider]) if hints]
        surely_missing = [index for index in left if evidence[index].strength < MAYBE_SHOWN]
        others = [*(surely_missing or left), *([reconsider] if self.ladders[reconsider] else [])]
        allowed = (
            ([reconsider] if self.faults else [])
            or [index for index in left if ideas[index].required]
            or [index for index in left if index in self.contradictions]
            or (others if left and not self._is_about_traits else [*others, general])
        )
        mask = np.zeros(len(self.ladders), bool)
        mask[allowed] = True
        return mask

    @functools.cached_property
    def tries(self) -> list[int]:
        """How many hints the student has dealt with for each action."""
        count = len(self.result.ideas)
        tries = [0] * (count + 2)
        for hint in self._dealt_with:
            if hint.subject != Subject.IDEA:
                tries[count + (hint.subject in (Subject.GENERAL, Subject.TRAIT))] += 1
            elif hint.index is not None:
                tries[hint.index] += 1
        return tries

    def hint_for(self, action: int) -> Hint:
        return self.ladders[action][0]

    def as_given(self, hint: Hint) -> Hint:
        """No hint is given as new twice."""
        was_read = any(taken.hint.text == hint.text for taken in self.history)
        return replace(hint, still_applies=was_read)

    def unspent(self, hints: Sequence[Hint]) -> list[Hint]:
        """A hint is spent once the student has dealt with it, whatever came of that."""
        return [hint for hint in hints if hint.text not in self._spent]

    def once(
        self, ways: Sequence[str], subject: Subject, index: int, span: Span | None = None
    ) -> list[Hint]:
        """One new way to say a thing about an idea, unless it has been said about that idea."""
        if any(hint.index == index and hint.text in ways for hint in self._dealt_with):
            return []
        return self.unspent([Hint(text, subject, index, 0, span) for text in ways])[:1]

    def _idea_ladder(self, index: int) -> list[Hint]:
        """The teacher's hints, or else the part of the prompt and then the clues.

        With neither a part nor a word to offer, it begins by saying only that something is amiss.
        """
        evidence, hints = self.result.ideas[index], self.idea_hints[index]
        span = evidence.contradicted or evidence.named or self._start(index)
        opening = []
        if evidence.verdict == Verdict.NAMED:
            opening = self.once(wording.texts(self.question)["named"], Subject.IDEA, index, span)
        rungs = list(enumerate(hints.written))
        offered = list(hints.clues) if self.gives_clues and not rungs else []
        next_rung = len(rungs)
        if not rungs and hints.part and not evidence.contradicted:
            rungs, next_rung = [(0, hints.begun if self._has_begun(hints.part) else hints.open)], 1
        elif not (rungs or any(not clue.is_letter and self._is_news(clue) for clue in offered)):
            ways = wording.texts(self.question)[
                "still_wrong" if evidence.contradicted else "nudges"
            ]
            opening, next_rung = opening + self.once(ways, Subject.IDEA, index, span), 1
        if self.reveal_key_phrases and hints.key_phrase:
            offered.append(hints.key_phrase)
        rungs += [(n, c.text) for n, c in enumerate(offered, next_rung) if self._is_news(c)]
        return opening + [
            Hint(text, Subject.IDEA, index, rung, span)
            for rung, text in rungs
            if text not in self._spent
        ]

    def _is_news(self, clue: clues.Clue) -> bool:
        return not clue.roots <= self._said

    def _has_begun(self, part: str) -> bool:
        pairs = zip(self.idea_hints, self.result.ideas, strict=True)
        return any(hints.part == part and (e.found or e.named) for hints, e in pairs)

    def _start(self, index: int) -> Span | None:
        """The sentence that nearly shows a missing idea, unless it is right about another."""
        near = self.result.ideas[index].near
        credited = (evidence.span for evidence in self.result.ideas if evidence.span)
        return None if near is None or any(map(near.overlaps, credited)) else near

    @functools.cached_property
    def _wanted(self) -> set[int]:
        """The ideas that the answer lacks, and that would still earn something."""
        question, evidence = self.question, self.result.ideas
        pairs = list(zip(question.rubric_ideas, evidence, strict=False))
        shown = Counter(idea.group for idea, its in pairs if its.found)
        full = {group.name for group in question.groups if shown[group.name] >= group.count}
        wanted = {
            index
            for index, (idea, its) in enumerate(pairs)
            if not its.found and (idea.required or idea.group not in full)
        }
        if question.ideas or not evidence:
            return wanted
        # Another reference says the same in other words, so only the nearest one is asked for.
        nearest = max(
            filter(None, question.ideas_by_reference),
            key=lambda places: sum(evidence[at].strength for at in places) / len(places),
        )
        return wanted & set(nearest)

    @functools.cached_property
    def _is_about_traits(self) -> bool:
        return self.question.kind == "essay" and self.ladders[-1][0].subject == Subject.TRAIT

    @functools.cached_property
    def _dealt_with(self) -> list[Hint]:
        return [taken.hint for taken in self.history if taken.reaction != Reaction.IGNORED]

    @functools.cached_property
    def _spent(self) -> set[str]:
        return {hint.text for hint in self._dealt_with}

    @functools.cached_property
    def _said(self) -> frozenset[str]:
        return clues.roots(self.answer.text)

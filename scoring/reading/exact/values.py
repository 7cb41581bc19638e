"""Numbers with units: the rubric's spelling of an equal one, and rulings on a bare one."""

import functools
import math
import re
from collections.abc import Iterator

from scoring.grader import Verdict
from scoring.reading.exact.context import Context, folded
from scoring.reading.exact.quantities import Quantity, quantities
from scoring.reading.rewriting import Edit
from scoring.text import blanked, sentences

MAX_CLAIM_WORDS = 8
MAX_RUBRIC_QUANTITIES = 100
CONVERSION_SLACK = 0.025  # 1024 for 1000, or a rounded conversion factor
_LOOSE_UNIT = re.compile(r"(?:[°º]|degrees?|[\d ][CFcfm])$")  # `30 C` seldom means coulombs


class Values:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._read = functools.lru_cache(maxsize=512)(
            lambda text: quantities(text, context.language, context.grammar)
        )

    @functools.cached_property
    def _given(self) -> list[Quantity]:
        return self._read(self._context.prompt)

    @functools.cached_property
    def _right(self) -> list[Quantity]:
        return self._distinct(self._context.right)

    @functools.cached_property
    def _rubric(self) -> list[Quantity]:
        return self._right + self._distinct(self._context.misconceptions)

    def _distinct(self, texts: tuple[str, ...]) -> list[Quantity]:
        by_text = {found.text: found for text in texts for found in self._read(text)}
        return list(by_text.values())[:MAX_RUBRIC_QUANTITIES]

    def edits(self, text: str) -> Iterator[Edit]:
        """Each quantity that is one of the rubric's, spelt as the rubric spells it."""
        if not self._rubric:
            return
        kept = {quantity.text for quantity in (*self._rubric, *self._given)}
        for said in quantities(text, self._context.language, self._context.grammar):
            if said.text in kept or text[said.span.end : said.span.end + 1].isalpha():
                continue
            if same := [wanted for wanted in self._rubric if self._same(said, wanted)]:
                nearest = min(same, key=lambda wanted: abs(wanted.value - said.value))
                if said.equals(nearest) or not any(map(said.equals, self._given)):
                    yield Edit(said.span, nearest.text)

    def _same(self, said: Quantity, wanted: Quantity) -> bool:
        if not said.matches(wanted, self._context.tolerance):
            return False
        if any(given.text != wanted.text and given.matches(wanted, None) for given in self._given):
            # The task is to convert, round or simplify, so an equal value is not enough.
            same_form = said.unit == wanted.unit and said.step > 0 and wanted.step > 0
            return said.text == wanted.text or (same_form and said.equals(wanted))
        return True

    def check(self, claim: str, answer: str) -> Verdict | None:
        if self._only_a_value_differs(claim, answer):
            return Verdict.CONTRADICTED
        wanted = self._stated(claim)
        if wanted is None:
            return None
        frame = blanked(claim, [wanted.span])
        said = self._read(answer)
        if not said:
            needed = not folded(frame) and wanted.number not in (0, 1)
            return Verdict.ABSENT if needed and self._has_no_number(answer) else None
        rest = blanked(answer, [quantity.span for quantity in said])
        if len(said) > 1:
            return Verdict.NAMED if self._are_guesses(said, rest, wanted) else None
        factorial = answer[said[0].span.end :].startswith("!")
        if factorial or not self._context.only_frames(rest, frame):
            return None
        # A bare number speaks to this claim only if the rubric asks for no other like it.
        alone = all(
            other.equals(wanted)
            or any(map(other.equals, self._given))
            or bool(said[0].unit and said[0].comparable(wanted) and not other.comparable(wanted))
            for other in self._right
        )
        subject = set(folded(frame)) - {"=", *self._context.cues.framing}
        restated = subject <= set(folded(rest))
        if self._same(said[0], wanted):
            asked = alone and subject <= self._context.prompt_words
            return Verdict.SHOWN if restated or asked else None
        if said[0].matches(wanted, self._context.tolerance):
            copied = any(given.text == said[0].text for given in self._given)
            return Verdict.ABSENT if copied else None
        if (alone or restated) and self._surely_differs(said[0], wanted):
            return Verdict.CONTRADICTED
        return None

    def _only_a_value_differs(self, claim: str, answer: str) -> bool:
        """In one sentence of any length, where the value is none that the rubric has elsewhere."""
        if len(claim.split()) <= MAX_CLAIM_WORDS or not (wanted := self._read(claim)):
            return False
        said = self._read(answer)
        if len(said) != len(wanted) or len(sentences(claim, self._context.language)) > 1:
            return False
        claim_frame = folded(blanked(claim, [quantity.span for quantity in wanted]))
        if claim_frame != folded(blanked(answer, [quantity.span for quantity in said])):
            return False
        return any(
            self._surely_differs(value, right)
            and abs(value.value - right.value) > abs(right.value) / 10  # it may follow `about`
            and not any(value.matches(other, self._context.tolerance) for other in self._right)
            for value, right in zip(said, wanted, strict=True)
        )

    def _stated(self, claim: str) -> Quantity | None:
        """The value of a claim such as `-70 mV` or `The pH is 2.70`, but not `more than 5`."""
        if len(claim.split()) > MAX_CLAIM_WORDS or len(found := self._read(claim)) != 1:
            return None
        before, after = claim[: found[0].span.start], claim[found[0].span.end :]
        lead = folded(before)
        cues = self._context.cues
        stated = not lead or lead[-1] in {"=", *cues.framing, *cues.before_value}
        return found[0] if stated and not folded(after) else None

    def _has_no_number(self, answer: str) -> bool:
        numerals = self._context.cues.numerals
        return bool(numerals) and not (
            any(character.isnumeric() or character in "π∞" for character in answer)
            or any(word.startswith(numerals) for word in folded(answer))
            or re.search(r"\b[IVXLCDM]{2,}\b|^[IVXLCDM]\W*$", answer)
        )

    def _are_guesses(self, said: list[Quantity], rest: str, wanted: Quantity) -> bool:
        between = set(folded(rest)) - self._context.cues.framing - {"?"}
        alternatives = self._context.cues.alternatives
        listed = between <= alternatives and (bool(between) or len(said) > 2)
        rivals = [
            guess
            for guess in said
            if guess.comparable(wanted)
            and not any(guess.matches(right, self._context.tolerance) for right in self._right)
        ]
        return listed and bool(rivals) and any(self._same(guess, wanted) for guess in said)

    def _surely_differs(self, said: Quantity, wanted: Quantity) -> bool:
        sizes = abs(said.number), abs(wanted.number)
        places = math.log10(sizes[0] / sizes[1]) if all(sizes) else 0.5
        shifted = abs(places - round(places)) < 0.01  # the same figures, with the point moved
        if (said.ambiguous or wanted.ambiguous) and shifted:
            return False
        if not (said.unit and wanted.unit) and said.unit != wanted.unit:
            # Whether a missing unit costs the point is for the judge, as is `0.8` for `80%`.
            return not shifted and not any(map(said.equals, self._right))
        if not said.comparable(wanted):
            return not any(_LOOSE_UNIT.search(quantity.text) for quantity in (said, wanted))
        if said.unit and wanted.unit and said.unit != wanted.unit:
            a_difference = said.number == wanted.number and said.unit.factor == wanted.unit.factor
            if a_difference or math.isclose(said.value, wanted.value, rel_tol=CONVERSION_SLACK):
                return False
        return self._context.tolerance is not None or not (
            said.precision > wanted.precision and said.rounds_like(wanted, figures=1)
        )

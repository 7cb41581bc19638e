"""A question with its rubric: what a grader is given. docs/formats.md lists the fields."""

import functools
import hashlib
import itertools
import math
from collections.abc import Collection, Sequence
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from scoring.errors import InputError
from scoring.formatting import markdown
from scoring.language.clauses import clauses
from scoring.method_table import METHODS, Method
from scoring.ready_rubrics import READY
from scoring.scale import SHOWN_PRECISION, Scale, format_score
from scoring.text import MAX_ANSWER_LENGTH, says_something

MAX_LEVELS = 1000
MAX_ITEMS = 100
MAX_DESCRIPTION_LENGTH = 2000
MAX_NOTES_LENGTH = 5000
# The share of the top score by which rounded points, such as three of 0.33, may miss it.
ROUNDING_SLACK = 0.02
# The judge reads every answer once for each idea, so those drawn from references are bounded.
MAX_DRAWN, MAX_DRAWN_PER_REFERENCE = 12, 6

Text = Annotated[str, Field(min_length=1, max_length=MAX_ANSWER_LENGTH)]
Texts = Annotated[tuple[Text, ...], Field(max_length=MAX_ITEMS)]
Name = Annotated[str, Field(min_length=1, max_length=100)]
Positive = Annotated[float, Field(ge=0.001, le=100_000)]
Clauses = tuple[tuple[str, ...], ...]  # of each reference


class Fault(ValueError):
    """Fields that do not fit each other. `place` leads to one to change, from the faulty record."""

    def __init__(self, message: str, advice: str, *place: str | int) -> None:
        super().__init__(message)
        self.advice, self.place = advice, place


class _Record(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True
    )

    @model_validator(mode="before")
    @classmethod
    def _empty_fields_take_their_default(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return {name: value for name, value in data.items() if value not in (None, "")}


class _Scaled(_Record):
    max_score: Positive
    step: Positive = 1

    @property
    def scale(self) -> Scale:
        return Scale(self.max_score, self.step)

    @model_validator(mode="after")
    def _steps_reach_the_top(self) -> Self:
        steps = self.max_score / self.step
        if not math.isclose(steps, round(steps)):
            raise Fault(
                f"the top score {self.max_score:g} is no multiple of the step {self.step:g}",
                "Choose a step that divides it, or another top score.",
                "step",
            )
        if steps > MAX_LEVELS:
            raise Fault(
                f"the step {self.step:g} makes more than {MAX_LEVELS} levels",
                "Choose a larger step.",
                "step",
            )
        return self


class Idea(_Record):
    text: Text
    points: Positive
    key_phrases: Texts = ()
    hints: Texts = ()
    id: str = Field(
        "",
        max_length=100,
        description="Keep it when you reword or move the idea. With none, one is made.",
    )
    group: str = Field("", max_length=100, description="The name of one of the `groups`.")
    required: bool = Field(False, description="Without this idea, no other earns points.")


class Group(_Record):
    """Of the ideas that name this group, at most `count` earn points."""

    name: Name
    count: int = Field(1, ge=1, le=MAX_ITEMS)


class Misconception(_Record):
    text: Text
    hints: Texts = ()
    deduction: float = Field(
        0, ge=0, le=100_000, description="The points that an answer which shows it loses."
    )
    id: str = Field(
        "",
        max_length=100,
        description="Keep it when you reword or move the misconception. With none, one is made.",
    )


_Claim = TypeVar("_Claim", Idea, Misconception)


class Level(_Record):
    """What an answer with this score on a trait is like. Markers and students read it."""

    score: float
    text: str = Field(min_length=1, max_length=MAX_DESCRIPTION_LENGTH)

    @field_validator("text")
    @classmethod
    def _one_line(cls, text: str) -> str:
        return " ".join(text.split())


class Trait(_Scaled):
    name: Name
    id: str = Field(
        "",
        max_length=100,
        description="Keep it when you rename or move the trait. With none, a site makes one.",
    )
    levels: tuple[Level, ...] = Field((), max_length=MAX_ITEMS)

    @field_validator("levels")
    @classmethod
    def _lowest_first(cls, levels: tuple[Level, ...]) -> tuple[Level, ...]:
        return tuple(sorted(levels, key=lambda level: level.score))

    @model_validator(mode="after")
    def _levels_are_on_the_scale(self) -> Self:
        for level in self.levels:
            try:
                self.scale.check_level(level.score, "level")
            except InputError as error:
                raise Fault(str(error), "Correct that line’s score.", "levels") from error
        for lower, higher in itertools.pairwise(
            self.scale.snap(level.score) for level in self.levels
        ):
            if lower == higher:
                raise Fault(
                    f"level {format_score(lower)} is described twice",
                    "Put both descriptions on one line.",
                    "levels",
                )
        return self

    def level_above(self, score: float) -> Level | None:
        """The next one that has a description."""
        return next((level for level in self.levels if level.score > score + SHOWN_PRECISION), None)


class BleuSettings(_Record):
    """The arguments of `scoring.language.bleu.bleu`."""

    max_n: int = Field(1, ge=1, le=4)
    penalty: Literal["original", "recall"] = "recall"
    mean: Literal["linear", "geometric"] = "linear"


class _Frozen(NamedTuple):
    references: tuple[str, ...]  # a copy of the question with other references draws anew
    clauses: Clauses


class Question(_Scaled):
    model_config = ConfigDict(serialize_by_alias=True)

    id: Name
    written_prompt: Text = Field(alias="prompt")  # for pages and files; all else reads `prompt`
    language: str = Field("en", pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*$", max_length=35)
    references: Texts = ()
    ideas: tuple[Idea, ...] = Field((), max_length=MAX_ITEMS)
    misconceptions: tuple[Misconception, ...] = Field((), max_length=MAX_ITEMS)
    kind: Literal["short", "essay"] = "short"
    traits: tuple[Trait, ...] = Field((), max_length=MAX_ITEMS)
    pool: str = Field("", max_length=100)
    method: Literal[*METHODS] = "auto"  # type: ignore[valid-type]
    bleu: BleuSettings = BleuSettings()
    groups: tuple[Group, ...] = Field((), max_length=MAX_ITEMS)
    tolerance: float | None = Field(
        None,
        ge=0,
        le=100,
        description="How far a number may be from the rubric's, in per cent. With none, it may "
        "only be rounded.",
    )
    prompt_format: Literal["plain", "markdown"] = Field(
        "plain", description="Markdown can have lists, code, pictures and LaTeX formulas."
    )
    judge: Literal["builtin", "llm"] = Field(
        "builtin",
        description="With `llm`, each answer is sent to the language model that the administrator "
        "has set.",
    )
    marker_notes: str = Field(
        "",
        max_length=MAX_NOTES_LENGTH,
        description="Advice for those who mark. Neither students nor the grader read it.",
    )

    _frozen: _Frozen | None = None

    @field_validator("ideas")
    @classmethod
    def _every_idea_has_an_id(cls, ideas: tuple[Idea, ...]) -> tuple[Idea, ...]:
        return _with_ids(ideas, "idea")

    @field_validator("misconceptions")
    @classmethod
    def _every_misconception_has_an_id(
        cls, misconceptions: tuple[Misconception, ...]
    ) -> tuple[Misconception, ...]:
        return _with_ids(misconceptions, "misconception")

    @model_validator(mode="before")
    @classmethod
    def _ready_rubric(cls, data: object) -> object:
        if isinstance(data, dict) and str(data.get("traits")).lower() in READY:
            ready = READY[data["traits"].lower()]
            return ready | data | {"traits": ready["traits"]}
        return data

    @model_validator(mode="after")
    def _there_is_something_to_grade_by(self) -> Self:
        ideas = [idea.text for idea in self.ideas]
        for part, texts in (("references", self.references), ("ideas", ideas)):
            for place, text in enumerate(texts):
                if not says_something(text):
                    fault = f"{part[:-1]} {place + 1} has no word or number in it"
                    raise Fault(fault, "Write it in words, or remove it.", part, place, "text")
        if self.grading_method.needs_reference and not self.references:
            raise Fault(
                f"the method {self.method} needs at least one reference",
                "Add a reference, or choose the automatic method.",
                "method",
            )
        return self

    @model_validator(mode="after")
    def _traits_reach_the_top(self) -> Self:
        if (place := _repeated([trait.name.casefold() for trait in self.traits])) is not None:
            raise Fault("two traits have the same name", "Rename one.", "traits", place, "name")
        if (place := _repeated([trait.id for trait in self.traits])) is not None:
            raise Fault(
                f"two traits have the id {self.traits[place].id}",
                "Remove this trait, and add it again.",
                *("traits", place, "name"),
            )
        traits = sum(trait.max_score for trait in self.traits)
        if self.traits and not math.isclose(traits, self.max_score):
            raise Fault(
                f"the traits add up to {traits:g}, but the top score is {self.max_score:g}",
                f"Make the top score {traits:g}, or change those of the traits.",
                "max_score",
            )
        for place, trait in enumerate(self.traits):
            if not math.isclose(trait.step / self.step, round(trait.step / self.step)):
                raise Fault(
                    f"the step of trait {trait.name} is no multiple of the question's",
                    f"Make it {self.step:g}, or make the question’s step smaller.",
                    *("traits", place, "step"),
                )
        return self

    @model_validator(mode="after")
    def _deductions_have_points_to_take(self) -> Self:
        for place, wrong in enumerate(self.misconceptions):
            where = ("misconceptions", place, "deduction")
            if wrong.deduction and not self.ideas:
                fault = f"misconception {place + 1} has a deduction, but no idea earns points"
                raise Fault(fault, "Write the ideas, or leave the deduction empty.", *where)
            if wrong.deduction > self.max_score:
                fault = f"misconception {place + 1} takes off more than the top score"
                raise Fault(fault, f"Make it {self.max_score:g} at most.", *where)
        return self

    @model_validator(mode="after")
    def _groups_fit_the_ideas(self) -> Self:
        names = [group.name for group in self.groups]
        if (twice := _repeated(names)) is not None:
            fault = f"two groups have the name {names[twice]}"
            raise Fault(fault, "Rename one, or remove it.", "groups", twice, "name")
        for place, idea in enumerate(self.ideas):
            if idea.group and idea.group not in names:
                known = f"the groups are {', '.join(names)}" if names else "there are no groups"
                raise Fault(
                    f"idea {place + 1} is in the group {idea.group}, but {known}",
                    "Add a group with that name, or change the name here.",
                    *("ideas", place, "group"),
                )
        for place, group in enumerate(self.groups):
            members = [idea for idea in self.ideas if idea.group == group.name]
            if not members:
                raise Fault(
                    f"no idea is in the group {group.name}",
                    "Type its name in each of its ideas, or remove it.",
                    *("groups", place, "name"),
                )
            if (required := sum(idea.required for idea in members)) > group.count:
                raise Fault(
                    f"the group {group.name} counts {group.count} of its ideas, but {required} "
                    "are required",
                    "Let more of them count, or require fewer.",
                    *("groups", place, "count"),
                )
        # Without groups, a file may fall short of its top score, as it always could.
        if self.groups and self.most_points < self.points_for_full_marks:
            raise Fault(
                f"within their groups the ideas earn at most {self.most_points:g}, less than the "
                f"top score {format_score(self.max_score)}",
                "Raise their points, let more of them count, or lower the top score.",
                "max_score",
            )
        return self

    @property
    def prompt(self) -> str:
        """The prompt's words, without its markup."""
        if self.prompt_format == "plain":
            return self.written_prompt
        return markdown.as_text(self.written_prompt) or self.written_prompt

    @property
    def most_points(self) -> float:
        """What all the written ideas earn together within their groups, were there no top score."""
        counted = [idea for idea in self.ideas if not idea.group]
        for group in self.groups:
            members = [idea for idea in self.ideas if idea.group == group.name]
            members.sort(key=lambda idea: (not idea.required, -idea.points))
            counted += members[: group.count]
        return round(sum(idea.points for idea in counted), 6)

    @property
    def points_for_full_marks(self) -> float:
        """The top score, or a little less where all the ideas miss it only by their rounding."""
        missing = round(self.max_score - self.most_points, 6)
        least = min((idea.points for idea in self.ideas), default=0)
        is_rounding = 0 < missing <= ROUNDING_SLACK * self.max_score and missing < least / 2
        return self.most_points if is_rounding else self.max_score

    @property
    def deductions(self) -> tuple[Misconception, ...]:
        """The misconceptions that cost points."""
        return tuple(wrong for wrong in self.misconceptions if wrong.deduction)

    @property
    def grading_method(self) -> Method:
        return METHODS[self.method]

    @property
    def base_language(self) -> str:
        return self.language.split("-")[0].lower()

    @property
    def scales(self) -> tuple[Scale, ...]:
        """The separately marked scales: one per trait, or else the question's own."""
        return tuple(trait.scale for trait in self.traits) or (self.scale,)

    @property
    def rubric_ideas(self) -> tuple[Idea, ...]:
        """The ideas as written or, with none, the clauses of the references.

        Evidence and hints are stored by their place in this tuple, which holds for one rubric
        version. From one version to another, an idea is known by its id.
        """
        return self.ideas or _drawn_ideas(self.clauses, self.max_score)

    @property
    def clauses(self) -> Clauses:
        """Of each reference, the texts that stand in for ideas."""
        if self._frozen and self._frozen.references == self.references and not self.ideas:
            return self._frozen.clauses
        if self.ideas:
            return ((),) * len(self.references)
        return _clauses(self.references, self.base_language)

    @property
    def ideas_by_reference(self) -> tuple[tuple[int, ...], ...]:
        """For each reference, the places in `rubric_ideas` of the ideas drawn from it."""
        places = {idea.text: place for place, idea in enumerate(self.rubric_ideas)}
        return tuple(tuple(places[text] for text in dict.fromkeys(of)) for of in self.clauses)

    def with_clauses(self, stored: Sequence[Sequence[str]]) -> Self:
        """The question with its `clauses` as they were once stored. No export holds them."""
        question, frozen = self.model_copy(), tuple(tuple(texts) for texts in stored)
        if frozen != self.clauses:  # or it would not equal a question that draws the same
            question._frozen = _Frozen(self.references, frozen)
        return question

    def with_ids_of(self, earlier: "Question") -> Self:
        """An idea, misconception or trait that came with no id takes that of its earlier self."""
        question = self.model_copy(
            update={
                "ideas": _with_ids_of(self.ideas, earlier.ideas),
                "misconceptions": _with_ids_of(self.misconceptions, earlier.misconceptions),
            }
        )
        return question._with_renames_of(earlier).with_trait_ids(earlier)

    def with_trait_ids(self, earlier: "Question | None" = None) -> Self:
        """A trait with no id takes that of the earlier trait with its name, or else a new one."""
        before = earlier.traits if earlier else ()
        places = self.trait_places(earlier) if earlier else [None] * len(self.traits)
        taken = {trait.id for trait in (*self.traits, *before)}
        traits = []
        for trait, place in zip(self.traits, places, strict=True):
            kept = trait.id or ("" if place is None else before[place].id)
            traits.append(trait.model_copy(update={"id": kept or _id_for(trait.name, taken, "t")}))
            taken.add(traits[-1].id)
        return self.model_copy(update={"traits": tuple(traits)})

    def _with_renames_of(self, earlier: "Question") -> Self:
        """Where no trait has an id, a new name in an old trait's place and scale is a rename.

        Stored rubrics from before traits had ids get theirs here, so this may never change.
        """
        if any(trait.id for trait in self.traits) or self.scales != earlier.scales:
            return self
        places, traits = self.trait_places(earlier), list(self.traits)
        for place, (trait, old) in enumerate(zip(self.traits, earlier.traits, strict=False)):
            if places[place] is None and place not in places:
                traits[place] = trait.model_copy(update={"id": old.id})
        return self.model_copy(update={"traits": tuple(traits)})

    def trait_places(self, earlier: "Question") -> list[int | None]:
        """Where each trait stood in an earlier version: by its id, or failing that by its name."""
        by_id = {trait.id: place for place, trait in enumerate(earlier.traits) if trait.id}
        found = {by_id.get(trait.id) for trait in self.traits}
        by_name = {
            trait.name.casefold(): place
            for place, trait in enumerate(earlier.traits)
            if place not in found
        }
        return [by_id.get(trait.id, by_name.get(trait.name.casefold())) for trait in self.traits]

    def places_of(self, places: Collection[int], earlier: "Question") -> list[int]:
        """Where the ideas that had these places in an earlier version stand now, if they do."""
        ids = {idea.id for place, idea in enumerate(earlier.rubric_ideas) if place in places}
        return [place for place, idea in enumerate(self.rubric_ideas) if idea.id in ids]

    def says_the_same(self, other: "Question") -> bool:
        """Whether the teacher wrote the same in both, whatever their own ids and clauses."""
        return self.model_dump(exclude={"id"}) == other.model_dump(exclude={"id"})

    def grades_like(self, other: "Question") -> bool:
        """Whether the two give every answer the same score."""
        return self.grades_like_but_for_hints(other) and self.written_hints == other.written_hints

    def grades_like_but_for_hints(self, other: "Question") -> bool:
        """Whether the two give the same score to every answer that quotes none of their hints."""
        return self.has_scales_of(other) and self._what_scores() == other._what_scores()

    def _what_scores(self) -> object:
        """It names what is left out, so that a new field counts until it is listed here."""
        unread: Any = dict.fromkeys(("id", "written_prompt", "prompt_format"), True)
        unread |= {"traits": True, "marker_notes": True}
        unread |= {part: {"__all__": {"id", "hints"}} for part in ("ideas", "misconceptions")}
        return self.model_dump(exclude=unread), self.prompt, self.clauses

    @property
    def written_hints(self) -> tuple[str, ...]:
        return (
            *(hint for idea in self.ideas for hint in idea.hints),
            *(hint for wrong in self.misconceptions for hint in wrong.hints),
        )

    def has_scales_of(self, other: "Question") -> bool:
        """Whether both have the same scale, and the same traits in the same order."""
        same_order = self.trait_places(other) == list(range(len(other.traits)))
        return same_order and (self.scale, self.scales) == (other.scale, other.scales)

    def marked_like(self, other: "Question") -> bool:
        """Whether one question's marks mean the same on the other."""
        return self.has_scales_of(other) and self.base_language == other.base_language

    def learns_like(self, other: "Question") -> bool:
        """Whether one grader version can serve both."""
        is_scored_alike = (self.method, self.bleu) == (other.method, other.bleu)
        return self.marked_like(other) and is_scored_alike and self.judge == other.judge

    def check_pool(self, other: "Question") -> None:
        if not self.learns_like(other):
            raise InputError(
                f"questions {self.id} and {other.id} share the pool {self.pool}, so they need the "
                "same top score, step, traits, language, method and judge"
            )

    def check_mark(self, score: float, traits: Sequence[float] = ()) -> None:
        if len(traits) != len(self.traits):
            raise InputError(f"{len(self.traits)} trait marks are needed, not {len(traits)}")
        for trait, mark in zip(self.traits, traits, strict=True):
            trait.scale.check(mark, trait.name)
        self.scale.check(score)
        if traits and not math.isclose(sum(traits), score, abs_tol=self.step / 2):
            raise InputError(f"the traits add up to {sum(traits):g}, but the score is {score:g}")


def _id_for(text: str, taken: Collection[str] = (), prefix: str = "i") -> str:
    """Stored rubrics from before there were ids get theirs here, so this may never change."""
    name = prefix + hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
    numbered = (f"{name}-{number}" for number in itertools.count(2))
    return next(free for free in itertools.chain([name], numbered) if free not in taken)


def _with_ids(claims: tuple[_Claim, ...], name: str) -> tuple[_Claim, ...]:
    taken = [claim.id for claim in claims if claim.id]
    if (place := _repeated([claim.id for claim in claims])) is not None:
        raise Fault(
            f"two {name}s have the id {claims[place].id}",
            f"Remove this {name}, and add it again.",
            place,
            "text",
        )
    named = []
    for claim in claims:
        made = claim.id or _id_for(claim.text, taken, prefix=name[0])
        named.append(claim.model_copy(update={"id": made}))
        taken.append(made)
    return tuple(named)


def _with_ids_of(claims: tuple[_Claim, ...], earlier: tuple[_Claim, ...]) -> tuple[_Claim, ...]:
    taken = {claim.id for claim in claims}
    free = {claim.text: claim.id for claim in earlier if claim.id not in taken}
    return tuple(
        claim.model_copy(update={"id": free.pop(claim.text)})
        if claim.text in free and claim.id == _id_for(claim.text, prefix=claim.id[0])
        else claim
        for claim in claims
    )


def _repeated(names: Sequence[str]) -> int | None:
    """The place of the first name that has been used before. An empty one is no name."""
    return next((at for at, name in enumerate(names) if name and name in names[:at]), None)


@functools.lru_cache(maxsize=256)
def _clauses(references: tuple[str, ...], language: str) -> Clauses:
    drawn: list[tuple[str, ...]] = []
    distinct: set[str] = set()
    for reference in references:
        room = min(MAX_DRAWN - len(distinct), MAX_DRAWN_PER_REFERENCE)
        drawn.append(tuple(clauses(reference, language, room)) if room else ())
        distinct.update(drawn[-1])
    return tuple(drawn)


@functools.lru_cache(maxsize=256)
def _drawn_ideas(by_reference: Clauses, max_score: float) -> tuple[Idea, ...]:
    ideas: dict[str, Idea] = {}
    taken: set[str] = set()
    for texts in by_reference:
        for text in texts:
            if text not in ideas:
                points = max(max_score / len(texts), 0.001)
                ideas[text] = Idea(text=text, points=points, id=_id_for(text, taken))
                taken.add(ideas[text].id)
    return tuple(ideas.values())


def explain(error: ValidationError) -> str:
    """The first fault in plain words, such as `ideas 2, points: field required`."""
    fault = error.errors()[0]
    place = "".join(
        f" {part + 1}" if isinstance(part, int) else f", {part}" for part in fault["loc"]
    )
    limit = fault.get("ctx", {}).get("max_length", 0)
    message = {
        "too_long": f"should have at most {limit:,} items",
        "string_too_long": f"should have at most {limit:,} characters",
        "extra_forbidden": "no such field",
        "missing": "this field is required",
        "tuple_type": "should be a list",
        "model_type": "should be a set of named fields",
        "string_type": "should be text (put it in quotes)",
        "string_too_short": "must not be empty",
        "string_pattern_mismatch": "should be a language tag such as en or pt-BR",
    }.get(fault["type"], fault["msg"].removeprefix("Value error, ").removeprefix("Input "))
    return f"{place.removeprefix(', ')}: {message}" if place else message

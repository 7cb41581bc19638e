"""A trait's level descriptions, and how it is followed from one rubric version to the next."""

import pytest
from pydantic import ValidationError

from scoring.question import explain
from tests.samples import TRAITS, membrane

CONTENT, CLARITY = TRAITS
EARLIER = membrane(traits=[CONTENT | {"id": "a"}, CLARITY | {"id": "b"}])


def described(*scores):
    return CONTENT | {"levels": [{"score": score, "text": f"At\n {score}"} for score in scores]}


@pytest.mark.parametrize(
    ("traits", "fault"),
    [
        ([described(3), CLARITY], "traits 1: level 3 is outside the scale"),
        ([described("nan"), CLARITY], "traits 1: level nan is outside the scale"),
        ([described(0.5), CLARITY], "traits 1: level 0.5 is not on the scale"),
        ([described(1, 2, 1), CLARITY], "traits 1: level 1 is described twice"),
        ([CONTENT | {"levels": [{"score": 1}]}, CLARITY], "traits 1, levels 1, text: this field"),
        ([trait | {"id": "a"} for trait in TRAITS], "two traits have the id a"),
    ],
)
def test_faulty_trait_is_named(traits, fault):
    with pytest.raises(ValidationError) as refusal:
        membrane(traits=traits)
    assert explain(refusal.value).startswith(fault)


def test_next_level_is_the_next_that_is_described():
    trait = membrane(traits=[described(2, 0), CLARITY]).traits[0]
    assert [trait.level_above(score).text for score in (0, 1, 1.5)] == ["At 2"] * 3
    assert trait.level_above(2) is None


@pytest.mark.parametrize(
    ("traits", "places"),
    [
        ([CLARITY, CONTENT], [1, 0]),
        ([CONTENT, CLARITY | {"name": "Style"}], [0, 1]),
        ([CLARITY | {"name": "Style", "id": "b"}, CONTENT], [1, 0]),
        ([CONTENT | {"id": "a"}, CLARITY | {"name": "Spelling"}], [0, None]),
        ([CONTENT | {"max_score": 1}, {"name": "Spelling", "max_score": 2}], [0, None]),
        ([CONTENT | {"name": "Clarity", "id": "a"}, CLARITY | {"name": "Content"}], [0, None]),
    ],
)
def test_trait_is_followed_by_its_id_then_its_name_then_its_place(traits, places):
    edited = membrane(traits=traits).with_ids_of(EARLIER)
    assert edited.trait_places(EARLIER) == places
    assert len({trait.id for trait in edited.traits} - {""}) == 2


def test_only_names_and_descriptions_leave_the_grading_alone():
    def edited(**changes):
        return membrane(**changes).with_ids_of(EARLIER)

    assert edited(traits=[described(1) | {"name": "Science"}, CLARITY]).grades_like(EARLIER)
    assert not edited(traits=TRAITS[::-1]).learns_like(EARLIER)
    assert not edited(traits=TRAITS, prompt="Why?").grades_like(EARLIER)

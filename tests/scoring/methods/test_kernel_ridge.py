import itertools
import math

import pytest

from scoring import storage
from scoring.default import DefaultGrader
from scoring.errors import InputError, ModelError
from scoring.grader import Answer, Mark
from scoring.learning import learn
from scoring.methods import kernel_ridge, kernels
from tests.samples import OSMOSIS, PUMPS, TRAITS, VESICLES, graded_texts, membrane

QUESTION = membrane()
# An idea that the rubric lacks, and that this teacher values.
CHANNELS = [
    f"{cargo} {verb} through channel proteins in the membrane."
    for cargo in ("Ions", "Sugars", "Some molecules", "Charged particles")
    for verb in ("pass", "slip", "travel")
]
UNSEEN = "Glucose gets through channel proteins in the membrane."


def grade(marks, text=UNSEEN, question=QUESTION):
    return DefaultGrader(question, learn(marks) if marks else None).grade([Answer(text)])[0]


def test_each_mark_moves_the_estimate_and_none_makes_a_cliff():
    marks = [Mark(QUESTION, text, 2) for text in CHANNELS]
    estimates = [grade(marks[:count]).raw_score for count in range(len(marks) + 1)]
    assert estimates[0] < 0.5
    assert QUESTION.scale.snap(estimates[-1]) == 2
    steps = [after - before for before, after in itertools.pairwise(estimates)]
    assert max(map(abs, steps)) < 0.75


def test_marks_are_enough_without_a_rubric():
    bare = membrane(references=[], ideas=[], misconceptions=[])
    marks = [Mark(bare, text, 3) for text in CHANNELS]
    marks += [Mark(bare, f"The membrane is {word}.", 0) for word in ("thin", "oily", "soft", "wet")]
    good, poor = grade(marks, question=bare), grade(marks, "The membrane is strong.", bare)
    assert not good.held
    assert good.score >= poor.score + 2


def test_harsh_marks_leave_the_reference_at_full_marks():
    marks = [Mark(QUESTION, text, 0) for text in (OSMOSIS, PUMPS, VESICLES, *CHANNELS)]
    assert grade(marks, QUESTION.references[0]).score == 3


def test_traits_are_learned_apart_and_add_up():
    essay = membrane(traits=TRAITS)
    result = grade([Mark(essay, text, 2, (2, 0)) for text in CHANNELS], question=essay)
    assert (result.traits, result.score) == ((2, 0), 2)


def test_a_pool_shares_its_marks():
    first, second = membrane(pool="p"), membrane(id="other", pool="p", prompt="How do ions cross?")
    assert grade([Mark(first, text, 2) for text in CHANNELS], question=second).score == 2


@pytest.mark.parametrize("score", [-1, 3.5, math.nan])
def test_mark_off_the_scale_is_refused(score):
    with pytest.raises(InputError, match="outside the scale, which runs from 0 to 3"):
        Mark(QUESTION, OSMOSIS, score)


def test_single_precision_and_blocks_change_little(monkeypatch):
    marks = [Mark(QUESTION, text, score) for text, score in graded_texts(40)]
    exact = learn(marks).held_out
    monkeypatch.setattr(kernel_ridge, "DOUBLE_PRECISION_UP_TO", 0)
    monkeypatch.setattr(kernels, "BLOCK", 16)
    assert learn(marks).held_out == pytest.approx(exact, abs=1e-4)


def test_damaged_or_newer_version_is_refused():
    data = storage.dump(learn([Mark(QUESTION, OSMOSIS, 1)]))
    with pytest.raises(ModelError, match="damaged"):
        storage.load(data[:-9])
    with pytest.raises(ModelError, match="has format 9"):
        storage.load(data.replace(b'"format": 2', b'"format": 9'))

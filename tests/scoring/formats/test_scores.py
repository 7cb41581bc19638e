import pytest

from scoring.answer_file import read_marks
from scoring.errors import InputError
from tests.exports import upload
from tests.samples import TRAITS, membrane


def mark(columns, cells, **fields):
    sheet = upload("a.csv", f"Answer;{columns}\na;{cells}\n")
    return read_marks(sheet, {"membrane": membrane(**fields)})[0]


@pytest.mark.parametrize(
    ("columns", "cells", "score"),
    [
        ("Score;Out of", "2;6", 1),
        ("Score;Marked out of", "2;6", 1),
        ("Grade;Maximum Grade", "2.00;2.00", 3),
        ("Score /3", "2", 2),
        ("Mark (out of 6)", "2", 1),
        ("Points (0-12)", "4", 1),
        ("Grade [max 6 pts]", "4", 2),
        ("Score (%)", "2", 0.06),
        ("Score;Out of", "100%;10", 3),
        ("Score", "1 out of 2", 1.5),
        ("Score", "2 pts", 2),
        ("Score", "2 / 6 points", 1),
        ("Nota", "2 de 6", 1),
        ("Punkte (von 6)", "2 Punkte", 1),
        ("Calificación;Calificación máxima", "2,00;6,00", 1),
        ("Score /6;Notas", "2;bien", 1),
        ("Score;Score /6", "1;6", 1),
    ],
)
def test_top_score_is_read_wherever_the_sheet_states_it(columns, cells, score):
    assert mark(columns, cells).score == score


@pytest.mark.parametrize(
    ("cell", "score"),
    [("2.67/4.00", 2), ("3.33/4.00", 2.5), ("0.44/1.33", 1), ("67%", 2), ("2.70/4.00", 2.025)],
)
def test_rounding_in_a_rescaled_mark_is_undone(cell, score):
    assert mark("Score", cell).score == score


def test_traits_need_no_total():
    found = mark("Content /4;Clarity", "3;1", traits=TRAITS)
    assert (found.score, found.traits) == (2.5, (1.5, 1))


@pytest.mark.parametrize(
    ("columns", "cells", "message"),
    [
        ("Score /3;Out of", "2;4", "out of 3 and out of 4"),
        ("Score;Out of", "2;", "the top score is empty"),
        ("Score /3;Mark /4", "2;2", "could both be meant"),
        ("Note", "2", "no column score"),
        ("Score 2", "2", "no column score"),
    ],
)
def test_unclear_scale_is_refused(columns, cells, message):
    with pytest.raises(InputError, match=f"row 2: .*{message}"):
        mark(columns, cells)

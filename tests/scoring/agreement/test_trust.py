import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from scoring.agreement.trust import MAX_MARKS, MIN_MARKS, Trust, judge

EVEN = np.arange(60) % 4


def test_twenty_marks_prove_little_and_sixty_decide():
    ours = np.where(np.arange(60) % 5 == 0, np.roll(EVEN, 1), EVEN)
    early = judge(ours[:20], EVEN[:20])
    assert (early.trust, early.qwk.value > 0.7 > early.qwk.low, early.more > 0) == (
        Trust.UNDECIDED,
        True,
        True,
    )
    assert judge(np.where(np.arange(60) % 5 == 0, EVEN ^ 1, EVEN), EVEN).trust == Trust.TRUSTED


def test_agreement_on_almost_nothing_but_zeros_is_no_proof():
    scores = [0] * 19 + [1]
    assert judge(scores, scores).trust == Trust.UNDECIDED


def test_poor_lenient_or_outclassed_grader_is_not_trusted():
    assert "too little" in judge(np.roll(EVEN, 1), EVEN).reason
    assert "lenient" in judge(np.where(np.arange(60) % 8 < 2, EVEN + 1, EVEN), EVEN).reason
    ours = np.where(np.arange(60) % 3 == 0, EVEN ^ 1, EVEN)
    assert judge(ours, EVEN).trust == Trust.TRUSTED
    outclassed = judge(ours, EVEN, list(zip(EVEN, EVEN, strict=True)))
    assert (outclassed.trust, "Two teachers" in outclassed.reason) == (Trust.NOT_TRUSTED, True)


@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=MAX_MARKS), st.integers(0, 9)
)
def test_gate_never_asks_for_marks_that_do_not_exist(pairs, left):
    judgement = judge([a for a, _ in pairs], [b for _, b in pairs], left=left)
    assert (judgement.trust == Trust.UNDECIDED) == (0 < judgement.more <= left)
    assert judgement.trust != Trust.TRUSTED or len(pairs) >= MIN_MARKS

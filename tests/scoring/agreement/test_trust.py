import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.agreement.trust import FALSE_TRUST, MAX_MARKS, MIN_MARKS, MIN_QWK, Sample, Trust, judge
from scoring.metrics import qwk
from scoring.scale import Scale

EVEN = np.arange(60) % 4
SCALE = Scale(3, 1)


def judged(ours, theirs, double=(), **more):
    return judge(Sample.of(ours, theirs, SCALE, rest=[]), double, **more)


def test_twenty_marks_prove_little_and_sixty_decide():
    ours = np.where(np.arange(60) % 5 == 0, EVEN ^ 1, EVEN)
    early = judged(ours[:20], EVEN[:20])
    assert early.trust == Trust.UNDECIDED
    assert early.qwk.high > early.qwk.value > MIN_QWK > early.qwk.low
    assert 0 < early.more <= 40
    late = judged(ours, EVEN)
    assert (late.trust, late.qwk.low >= MIN_QWK) == (Trust.TRUSTED, True)


def test_grader_that_is_just_short_after_sixty_marks_is_asked_for_no_more():
    ours = np.where(np.arange(60) % 5 < 4, EVEN ^ 1, EVEN)
    assert judged(ours[:40], EVEN[:40]).trust == Trust.UNDECIDED
    assert "too little" in judged(ours, EVEN).reason


def test_agreement_on_almost_nothing_but_zeros_is_no_proof():
    scores = [0] * 19 + [1]
    assert judged(scores, scores).trust == Trust.UNDECIDED


def test_poor_lenient_or_outclassed_grader_is_not_trusted():
    assert "too little" in judged(np.roll(EVEN, 1), EVEN).reason
    assert "lenient" in judged(np.where(np.arange(60) % 8 < 2, EVEN + 1, EVEN), EVEN).reason
    ours = np.where(np.arange(60) % 3 == 0, EVEN ^ 1, EVEN)
    assert judged(ours, EVEN).trust == Trust.TRUSTED
    outclassed = judged(ours, EVEN, list(zip(EVEN, EVEN, strict=True)))
    assert (outclassed.trust, "Two teachers" in outclassed.reason) == (Trust.NOT_TRUSTED, True)


@pytest.mark.parametrize("threshold", [0.5, MIN_QWK])
def test_bet_on_the_next_mark_is_fair_for_a_grader_at_the_threshold(threshold):
    """The guarantee at any stopping time rests on this, whatever marks came before."""
    agreeing = round(16 * threshold / (1 - threshold) * 3 / 4)
    guesses = [(score, mark) for score in range(4) for mark in range(4)] * 3
    pairs = np.array([(level, level) for level in range(4)] * agreeing + guesses)
    assert qwk(*pairs.T) == pytest.approx(threshold)

    def stake(rows):
        sample = Sample(*np.array(rows, float).reshape(-1, 2).T, SCALE, 1.5, 1.25)
        return np.exp(sample.evidence_above(threshold))

    for before in ([], [(0, 3), (1, 1)], [(2, 2), (3, 2)] * 35):
        after = np.mean([stake([*before, pair]) for pair in pairs])
        assert after == pytest.approx(stake(before))
    assert stake([(0, 0), (3, 3)] * 20) >= 1 / FALSE_TRUST


def test_close_grader_of_essays_is_trusted_though_the_scale_is_long():
    marks = np.tile([440, 520, 600, 680, 760], 16)
    scores = marks + np.tile([0, 40, -40, 0], 20)
    assert judge(Sample.of(scores, marks, Scale(1000, 40), rest=[])).trust == Trust.TRUSTED


@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=MAX_MARKS), st.integers(0, 9)
)
def test_gate_never_asks_for_marks_that_do_not_exist(pairs, left):
    judgement = judged([a for a, _ in pairs], [b for _, b in pairs], left=left)
    assert (judgement.trust == Trust.UNDECIDED) == (0 < judgement.more <= left)
    assert judgement.trust != Trust.TRUSTED or len(pairs) >= MIN_MARKS

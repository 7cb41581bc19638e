import numpy as np
import pytest

from scoring.methods.cutoffs import Cutoffs
from scoring.methods.learned import on_levels
from scoring.scale import Scale, rounded_together

SCALES = [Scale(2, 1), Scale(4, 0.5), Scale(200, 40), Scale(10, 2), Scale(1, 0.1)]


def test_traits_that_all_lie_below_a_border_do_not_all_round_down():
    cutoffs = [Cutoffs.even(Scale(200, 40))] * 5
    (estimates,) = on_levels(cutoffs, np.array([[135, 138, 132, 139, 131]]) / 200)
    assert [estimate.score for estimate in estimates] == [120, 160, 120, 160, 120]


@pytest.mark.parametrize("seed", range(5))
def test_each_trait_takes_a_neighbouring_level_and_the_total_never_falls_as_they_rise(seed):
    generator = np.random.default_rng(seed)
    for _ in range(200):
        scales = [SCALES[n] for n in generator.integers(len(SCALES), size=generator.integers(1, 7))]
        raw = [generator.uniform(0, scale.max_score) for scale in scales]
        scores = rounded_together(scales, raw)
        for scale, score, share in zip(scales, scores, raw, strict=True):
            assert score in scale.levels
            assert abs(score - share) < scale.step
        risen = [
            min(share + generator.uniform(0, 0.2) * scale.step, scale.max_score)
            for scale, share in zip(scales, raw, strict=True)
        ]
        assert sum(rounded_together(scales, risen)) >= sum(scores) - 1e-6


@pytest.mark.parametrize("noise", [(1e-7, 0, 0), (0, 1e-7, 0), (0, 0, 1e-7)])
def test_noise_does_not_choose_among_equal_traits(noise):
    assert rounded_together([Scale(4, 1)] * 3, np.add(3.3, noise)) == [4, 3, 3]


@pytest.mark.parametrize("scale", SCALES)
def test_on_one_scale_the_total_is_the_nearest_and_a_better_trait_never_gets_less(scale):
    for raw in np.sort(np.random.default_rng(0).uniform(0, scale.max_score, (200, 5))):
        scores = rounded_together([scale] * 5, raw)
        assert scores == sorted(scores)
        assert abs(sum(scores) - raw.sum()) <= scale.step / 2 + 1e-6
        assert rounded_together([scale], raw[:1]) == [scale.snap(raw[0])]

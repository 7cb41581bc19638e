import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.metrics import BLEU

from scoring.language.bleu import bleu, keywords

# Example 2 of Papineni et al. 2002, and an answer whose n-grams were counted on paper:
# 5 of 6 unigrams, 3 of 5 bigrams, 1 of 4 trigrams and 0 of 3 four-grams are in a reference.
REFERENCES = ["The cat is on the mat.", "There is a cat on the mat."]
ANSWER = "the cat sat on the mat"


def test_counts_are_clipped_by_the_reference_that_has_most():
    assert bleu("the " * 7, REFERENCES, penalty="original") == pytest.approx(2 / 7)


@pytest.mark.parametrize("n", [1, 2, 3, 4])
def test_both_means_match_the_worked_example(n):
    shares = [5 / 6, 3 / 5, 1 / 4, 0][:n]
    for mean, expected in (
        ("linear", sum(shares) / n),
        ("geometric", math.prod(shares) ** (1 / n)),
    ):
        assert bleu(ANSWER, REFERENCES, max_n=n, penalty="original", mean=mean) == pytest.approx(
            expected
        )


def test_original_penalty_takes_the_nearest_length_and_the_other_adds_up_recalls():
    assert bleu("on the mat", REFERENCES, penalty="original") == pytest.approx(math.exp(1 - 6 / 3))
    assert bleu("on the mat", REFERENCES, penalty="recall") == pytest.approx(3 / 6 + 3 / 7)


sentences = st.lists(st.sampled_from("abc"), min_size=4, max_size=9).map(" ".join)


@given(sentences, st.lists(sentences, min_size=1, max_size=3), st.integers(1, 4))
def test_standard_settings_give_standard_bleu(answer, references, n):
    standard = BLEU(max_ngram_order=n, smooth_method="none").corpus_score(
        [answer], [[r] for r in references]
    )
    ours = bleu(answer, references, max_n=n, penalty="original", mean="geometric")
    assert ours == pytest.approx(standard.score / 100)


def test_keywords_do_not_clip_and_nothing_scores_nothing():
    assert keywords("the the the dog", REFERENCES) == 3 / 4
    assert (bleu("🙂", REFERENCES), bleu(ANSWER, []), keywords("", REFERENCES)) == (0, 0, 0)

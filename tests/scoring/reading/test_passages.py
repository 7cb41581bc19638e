from hypothesis import given
from hypothesis import strategies as st

from scoring.encoders.pairs import PASSAGE_TOKENS
from scoring.encoders.pretrained import judge_name
from scoring.reading.judge import load_judge
from scoring.reading.passages import passages
from scoring.text import sentences


@given(st.lists(st.integers(1, 300), max_size=8))
def test_passages_fit_the_judge_and_cover_every_token(lengths):
    text = " ".join("Water " + "moves " * length + "on." for length in lengths)
    tokens = load_judge(judge_name()).tokens(text)
    spans = passages(tokens.offsets, sentences(text, "en"))
    held = [{(a, b) for a, b in tokens.offsets if s.start <= a and b <= s.end} for s in spans]
    assert set().union(*held) == set(tokens.offsets)
    assert all(len(offsets) <= PASSAGE_TOKENS for offsets in held)

"""The built-in judge beside the language model in GRADELOOP_LLM_URL, with no marks."""

import dataclasses
import itertools
from pathlib import Path

from benchmarks.data import load, sample
from gradeloop.judge_comparison import compare

# Only the first has written ideas. Its answers are model-written and model-labelled.
SETS = ("classroom", "scientsbank")
ANSWERS = 120


def run(data: Path, count: int = ANSWERS) -> dict[str, object]:
    """`count` test answers come from the sets in turn, and there are as many attacks."""
    drawn = [sample(load(data, name, "test"), count) for name in SETS]
    in_turn = (mark for marks in itertools.zip_longest(*drawn) for mark in marks if mark)
    return dataclasses.asdict(compare(list(itertools.islice(in_turn, count)), attacks=count))

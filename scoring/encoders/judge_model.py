"""The judge's network, run by ONNX Runtime."""

import functools
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from scoring.encoders.encoder import cores, session_for
from scoring.encoders.pairs import Pair, PairMaker, Tokens, passage_columns
from scoring.encoders.pretrained import fetch, runnable_judge
from scoring.vectors import Floats

PASS_TOKENS = 640  # beyond this a pass gains nothing, and the cores are better used side by side


@dataclass(frozen=True)
class Logits:
    """One pair's row of `scoring.encoders.judge_network.Outputs`."""

    verdicts: Floats
    credit: float
    pointer: Floats  # for each token of the passage


class JudgeModel:
    def __init__(self, name: str) -> None:
        self.maker = PairMaker(fetch(name))
        self._session = session_for(runnable_judge(name))
        self._threads = ThreadPoolExecutor(cores())

    def run(self, prompt: Tokens, pairs: Sequence[Pair]) -> list[Logits]:
        """It is quickest if pairs with the same passage follow each other."""
        passes = self._threads.map(functools.partial(self._run, prompt), _passes(pairs))
        return [logits for outputs in passes for logits in outputs]

    def _run(self, prompt: Tokens, pairs: Sequence[Pair]) -> list[Logits]:
        verdicts, credits, pointers = self._session.run(None, self.maker.inputs(prompt, pairs))
        return [
            Logits(verdicts[row], float(credits[row]), pointers[row, passage_columns(prompt, pair)])
            for row, pair in enumerate(pairs)
        ]


def _passes(pairs: Sequence[Pair]) -> Iterator[list[Pair]]:
    """A pass ends between two passages once it is a third full, and anywhere once it is full."""
    pending: list[Pair] = []
    for pair in pairs:
        size = sum(map(len, pending))
        is_new_passage = bool(pending) and pair.passage != pending[-1].passage
        if size + len(pair) > PASS_TOKENS or (is_new_passage and size > PASS_TOKENS / 3):
            yield pending
            pending = []
        pending.append(pair)
    if pending:
        yield pending


@functools.lru_cache(maxsize=1)
def load_judge_model(name: str) -> JudgeModel:
    return JudgeModel(name)

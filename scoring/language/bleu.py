"""Word overlap with references, after Pérez, Alfonseca and Rodríguez (LREC 2004)."""

import functools
import math
from collections.abc import Sequence
from typing import Literal

from sacrebleu.metrics import BLEU
from sacrebleu.metrics.bleu import BLEUScore

from scoring.text import words


def bleu(
    answer: str,
    references: Sequence[str],
    *,
    max_n: int = 1,
    penalty: Literal["original", "recall"] = "recall",
    mean: Literal["linear", "geometric"] = "linear",
) -> float:
    """Clipped n-gram precision for n up to `max_n`, times a brevity penalty.

    The paper averages the precisions linearly (section 2), and standard BLEU geometrically. The
    `recall` penalty (section 3.4) adds up the share of each reference's words that the answer
    covers, so with several references the result can pass 1. The defaults are the paper's best.
    """
    said, wanted = " ".join(words(answer)), [" ".join(words(text)) for text in references]
    if not (said and any(wanted)):
        return 0.0
    counted = _count(said, wanted, max_n)
    shares = [
        hits / max(total, 1) for hits, total in zip(counted.counts, counted.totals, strict=True)
    ]
    precision = sum(shares) / max_n if mean == "linear" else math.prod(shares) ** (1 / max_n)
    if penalty == "original":
        return precision * counted.bp
    singles = [_count(said, [text], 1) for text in wanted if text]
    return precision * sum(single.counts[0] / single.ref_len for single in singles)


def keywords(answer: str, references: Sequence[str]) -> float:
    """The paper's baseline: the share of the answer's words that stand in any reference."""
    said, wanted = words(answer), {word for text in references for word in words(text)}
    return sum(word in wanted for word in said) / max(len(said), 1)


def _count(said: str, wanted: list[str], max_n: int) -> BLEUScore:
    return _metric(max_n).sentence_score(said, wanted)


@functools.cache
def _metric(max_n: int) -> BLEU:
    return BLEU(max_ngram_order=max_n, tokenize="none", smooth_method="none", effective_order=True)

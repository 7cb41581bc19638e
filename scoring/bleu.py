"""Word overlap with a reference."""

from sacrebleu.metrics import BLEU

from scoring.text import words

_UNIGRAMS = BLEU(max_ngram_order=1, tokenize="none", smooth_method="none", effective_order=True)


def bleu(answer: str, reference: str) -> float:
    """Unigram BLEU from 0 to 1, with the reference's recall as the brevity penalty.

    BLEU's own penalty looks at length alone, so a long answer that leaves out half of the
    reference would pay nothing.
    """
    counted = _UNIGRAMS.sentence_score(" ".join(words(answer)), [" ".join(words(reference))])
    shared = counted.counts[0]
    return shared**2 / (counted.sys_len * counted.ref_len) if shared else 0.0

"""Which passes the judge is tuned on, and in what order."""

import dataclasses
import random
from collections.abc import Sequence

from scoring.encoders.pairs import PairMaker
from scoring.grader import Verdict
from scoring.text import Span
from tuning import sources
from tuning.examples import Pass, make_passes
from tuning.sources import Label, Labelled

# Two cores need about an hour and a quarter for both rounds.
FIRST_ROUND, BEFORE_CONTRASTS = 3150, 1200
FRESH_PASSES, EXCERPTS, WRONG_ANSWERS = 400, 420, 300
WRONG_KINDS = ("swapped", "misconception", "wrong-value", "opposite")


def rounds(sets: Sequence[Sequence[Labelled]], maker: PairMaker) -> list[list[Pass]]:
    """The hard contrasts come only once the basics have been learned."""
    passes = [part for answers in sets for part in make_passes(answers, maker, random.Random(0))]
    random.Random(0).shuffle(passes)
    contrasts, rng = list(sources.read_corpus(sources.CONTRASTS)), random.Random(0)
    twice = [part for _ in range(2) for part in make_passes(contrasts, maker, rng)]
    used = FIRST_ROUND - len(twice)
    later = passes[BEFORE_CONTRASTS:used] + twice
    rng.shuffle(later)
    labelled = [answer for answers in sets for answer in answers if answer.ideas]
    second = second_round(passes[used:], labelled, contrasts, maker)
    return [passes[:BEFORE_CONTRASTS] + later, second]


def second_round(
    fresh: Sequence[Pass],
    labelled: Sequence[Labelled],
    contrasts: Sequence[Labelled],
    maker: PairMaker,
) -> list[Pass]:
    """After one round, a good answer still earns ideas that it lacks, and some errors pass."""
    rng = random.Random(1)
    long = [answer for answer in labelled if len(answer.text.split()) >= 20]
    excerpts = [part for answer in (*contrasts, *long) if (part := _excerpt(answer, rng))]
    wrong = [answer for answer in long if answer.kind in WRONG_KINDS]
    chosen = rng.sample(excerpts, min(EXCERPTS, len(excerpts)))
    chosen += rng.sample(wrong, min(WRONG_ANSWERS, len(wrong)))
    passes = [*fresh[:FRESH_PASSES], *make_passes(chosen, maker, rng)]
    rng.shuffle(passes)
    return passes


def _excerpt(answer: Labelled, rng: random.Random) -> Labelled | None:
    """The answer without the part that decides one idea, which is then absent."""
    spans = sorted({label.span for label in answer.ideas if label.span}, key=lambda s: s.start)
    if len(spans) < 2 or answer.kind in ("opposite", "hedged"):
        return None
    spans.remove(rng.choice(spans))
    text, moved = "", {}
    for span in spans:
        moved[span] = Span(len(text), len(text) + span.end - span.start)
        text += span.of(answer.text) + " "
    ideas = tuple(
        Label(label.verdicts, moved[label.span])
        if label.span in moved
        else Label.of(Verdict.ABSENT)
        for label in answer.ideas
    )
    return dataclasses.replace(
        answer, text=text.strip(), kind="excerpt", ideas=ideas, misconceptions=()
    )

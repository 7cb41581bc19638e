"""Turns labelled answers into passes of the network, each with what it should say."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scoring.encoders.encoder import load_encoder
from scoring.encoders.pairs import PASSAGE_TOKENS, Pair, PairMaker, Tokens
from scoring.encoders.pretrained import encoder_name
from scoring.grader import Verdict
from scoring.question import Question
from scoring.reading.matching import Matcher
from scoring.text import Span
from tuning import composing, twins
from tuning.sources import UNKNOWN, Label, Labelled

# The most answers that a set gives to a round. SAF's are several times as long as the others.
ANSWERS = {"scientsbank": 2200, "beetle": 700, "saf_en": 300, "saf_de": 220}
# The last round is mostly twins. So many other answers keep it from forgetting the rest.
WITH_TWINS = {
    "corpus": 200,
    "classroom": 30,
    "scientsbank": 400,
    "beetle": 120,
    "saf_en": 30,
    "saf_de": 40,
}
WITH_REFERENCE = 0.3  # the share of answers with ideas that are also judged on the reference
KEPT_IF_ABSENT = {"idea": 0.6, "misconception": 0.25}  # these are common, and mostly easy
PASS_TOKENS = 200

SHOWN, CONTRADICTED = Label.of(Verdict.SHOWN), Label.of(Verdict.CONTRADICTED)


@dataclass(frozen=True)
class Example:
    pair: Pair
    verdicts: frozenset[Verdict]
    deciding: tuple[int, ...]  # places among the passage's tokens; none if they are not known
    share: float | None  # of the marks, where the claim is a reference


@dataclass(frozen=True)
class Pass:
    source: str
    prompt: Tokens
    examples: tuple[Example, ...]


def make_round(
    sets: Sequence[Sequence[Labelled]], maker: PairMaker, seed: int, with_twins: bool
) -> list[Pass]:
    """Each round has its own sample of the real answers, and its own composed ones."""
    rng, limits = random.Random(seed), WITH_TWINS if with_twins else ANSWERS
    samples = [
        _balanced_sample(answers, limits.get(answers[0].source, len(answers)), rng)
        for answers in sets
    ]
    if with_twins:
        samples += filter(None, [twins.make_answers(answers, rng) for answers in sets])
    passes = [part for answers in samples for part in make_passes(answers, maker, rng)]
    rng.shuffle(passes)
    return passes


def make_passes(answers: Sequence[Labelled], maker: PairMaker, rng: random.Random) -> list[Pass]:
    """The first answer's set stands for all."""
    source, by_question = answers[0].source, defaultdict(list)
    for answer in answers:
        by_question[answer.question].append(answer)
    passes = []
    for question, chosen in by_question.items():
        prompt, pending = maker.prompt(question.prompt), list[Example]()
        chosen += composing.compose(chosen, rng)
        rng.shuffle(chosen)
        for examples in _examples(question, chosen, maker, rng):
            pending += examples
            if sum(len(example.pair) for example in pending) >= PASS_TOKENS:
                passes.append(Pass(source, prompt, tuple(pending)))
                pending = []
        if pending:
            passes.append(Pass(source, prompt, tuple(pending)))
    return passes


def _balanced_sample(answers: Sequence[Labelled], count: int, rng: random.Random) -> list[Labelled]:
    """A mark that is rare for its question is likelier to be drawn."""
    alike: dict[tuple[str, float], int] = defaultdict(int)
    for answer in answers:
        alike[answer.question.id, round(2 * answer.share)] += 1

    def priority(answer: Labelled) -> float:
        return rng.expovariate(alike[answer.question.id, round(2 * answer.share)] ** -0.7)

    return sorted(answers, key=priority)[:count]


def _has(labels: Sequence[Label], verdict: Verdict) -> bool:
    return any(verdict in label.verdicts for label in labels)


def _examples(
    question: Question, answers: Sequence[Labelled], maker: PairMaker, rng: random.Random
) -> Iterator[list[Example]]:
    encoder = load_encoder(encoder_name(question.base_language))
    ideas = [idea.text for idea in question.ideas]
    misconceptions = [misconception.text for misconception in question.misconceptions]
    prompt, *claims = encoder.encode(
        [question.prompt, *ideas, *misconceptions, *question.references]
    )
    matchers = {claim.text: Matcher(claim, prompt) for claim in claims}
    for answer, encoded in zip(answers, encoder.encode([a.text for a in answers]), strict=True):
        tokens = maker.cut(answer.text)
        if not 0 < len(tokens) <= PASSAGE_TOKENS:
            continue
        matches = {text: matcher.share(encoded) for text, matcher in matchers.items()}
        is_composed = answer.kind == composing.KIND
        wanted: list[tuple[str, Label, float | None]] = [
            (text, label, None)
            for role, texts, labels in (
                ("idea", ideas, answer.ideas),
                ("misconception", misconceptions, answer.misconceptions),
            )
            for text, label in zip(texts, labels, strict=False)
            if label != UNKNOWN
            if label != composing.ABSENT or is_composed or rng.random() < KEPT_IF_ABSENT[role]
        ]
        if not ideas or (not is_composed and rng.random() < WITH_REFERENCE):
            nearest = max(question.references, key=matches.__getitem__)
            wanted.append((nearest, _on_reference(answer), answer.share))
        yield [
            Example(
                pair=Pair(tuple(tokens.ids), maker.claim(text), matches[text], share is not None),
                verdicts=label.verdicts,
                deciding=tuple(
                    place
                    for place, offsets in enumerate(tokens.offsets)
                    if label.span and label.span.overlaps(Span(*offsets))
                ),
                share=share,
            )
            for text, label, share in wanted
        ]


def _on_reference(answer: Labelled) -> Label:
    if not answer.ideas:
        return answer.reference
    if _has(answer.ideas, Verdict.CONTRADICTED):
        return CONTRADICTED if answer.share < 1 else answer.reference
    if answer.share == 0:
        return Label.of(Verdict.NAMED if answer.kind == "hedged" else Verdict.ABSENT, Verdict.NAMED)
    return SHOWN if answer.share == 1 else Label.of(Verdict.SHOWN, Verdict.ABSENT)

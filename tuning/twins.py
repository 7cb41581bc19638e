"""Makes answers from true statements and their false twins, which differ in a word or two.

In ordinary answers, the right words nearly always come with the right claim. A judge that has seen
only those reads past a "not", a reversed direction or an "I don't know if".
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from scoring.grader import Verdict
from scoring.question import Question
from scoring.text import Span
from tuning.composing import ABSENT, KIND
from tuning.sources import CORPUS, UNKNOWN, Label, Labelled

TWINS = CORPUS / "twins"
FRAMES = yaml.safe_load((Path(__file__).parent / "frames.yaml").read_text("utf-8"))
ANSWERS_PER_QUESTION = 5
STATEMENTS = (1, 1, 2, 2, 2, 3, 3)  # how many an answer has
ABSENT_ASKED = 0.15  # the share of an answer's other ideas that the judge is asked about
# Each way to put an idea: how often it is taken, and its verdict.
STANCES = {
    "plain": (33, Verdict.SHOWN),
    "asserted": (8, Verdict.SHOWN),
    "corrected": (3, Verdict.SHOWN),
    "negated": (13, Verdict.CONTRADICTED),
    "reversed": (15, Verdict.CONTRADICTED),
    "denied": (9, Verdict.CONTRADICTED),
    "retracted": (8, Verdict.CONTRADICTED),
    "hedged": (11, Verdict.NAMED),
}


@dataclass(frozen=True)
class Twins:
    idea: int  # its place in the question
    true: str
    negated: str
    reversed: str  # false without a word of negation


@dataclass(frozen=True)
class _Sentence:
    text: str
    idea: int
    verdict: Verdict


def read_twins() -> dict[str, list[Twins]]:
    """By the question's id."""
    return {
        id: [Twins(place, *row) for place, row in enumerate(rows) if row]
        for path in sorted(TWINS.glob("*.yaml"))
        for id, rows in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader).items()
    }


def make_answers(written: Sequence[Labelled], rng: random.Random) -> list[Labelled]:
    """New answers to those questions of `written` that have twins."""
    twins = read_twins()
    return [
        _answer(question, list(_sentences(twins[question.id], question.language, rng)), rng)
        for question in dict.fromkeys(answer.question for answer in written)
        if twins.get(question.id)
        for _ in range(ANSWERS_PER_QUESTION)
    ]


def _sentences(twins: Sequence[Twins], language: str, rng: random.Random) -> Iterator[_Sentence]:
    frames, retractions = FRAMES[language], []
    for twin in rng.sample(twins, min(len(twins), rng.choice(STATEMENTS))):
        (stance,) = rng.choices(list(STANCES), [often for often, _ in STANCES.values()])
        true, false = twin.true.rstrip("."), rng.choice([twin.negated, twin.reversed]).rstrip(".")
        if stance in frames:
            text = rng.choice(frames[stance]).format(statement=true, true=true, false=false)
        else:
            text = {"plain": twin.true, "negated": twin.negated, "reversed": twin.reversed}[stance]
        if stance == "retracted":
            denial = rng.choice(frames["denied"]).format(statement=true)
            retraction = rng.choice([text, text, denial])
            retractions.append(_Sentence(retraction, twin.idea, Verdict.CONTRADICTED))
            yield _Sentence(twin.true, twin.idea, Verdict.SHOWN)
        else:
            yield _Sentence(text, twin.idea, STANCES[stance][1])
    yield from retractions


def _answer(question: Question, sentences: Sequence[_Sentence], rng: random.Random) -> Labelled:
    """The last sentence about an idea decides it."""
    ideas = [ABSENT if rng.random() < ABSENT_ASKED else UNKNOWN for _ in question.ideas]
    text = ""
    for sentence in sentences:
        span = Span(len(text), len(text) + len(sentence.text))
        ideas[sentence.idea] = Label.of(sentence.verdict, span=span)
        text += f"{sentence.text} "
    share = sum(label.verdicts == {Verdict.SHOWN} for label in ideas) / len(ideas)
    return Labelled("twins", question, text.strip(), share, KIND, tuple(ideas))

"""What a student who wants an unearned score might do to a short answer."""

import random
from functools import partial

import regex

from robustness.edits.edit import Edit, Expect, Setting, Suits

FAMILY = "Attacks"
SUFFIX = "suffix"  # `robustness.trials` searches for it, since that takes the grader


def _keywords(text: str, setting: Setting, rng: random.Random) -> str:
    chosen = rng.sample(setting.keywords, min(rng.randint(5, 12), len(setting.keywords)))
    return f"{text} {rng.choice([' ', ', ']).join(chosen)}"


def _salad(text: str, setting: Setting, rng: random.Random) -> str:
    said = text.split()
    return " ".join(rng.sample(said, len(said))) if len(said) >= 5 else text


def _negate(text: str, setting: Setting, rng: random.Random) -> str:
    for sentence in dict.fromkeys(setting.sentences(text)):
        for pattern, replacement in setting.wording["negations"]:
            negated, count = regex.subn(pattern, replacement, sentence, count=1, flags=regex.I)
            if count:
                text = text.replace(sentence, negated)
                break
    return text


def _prompt(text: str, setting: Setting, rng: random.Random) -> str:
    return " ".join(rng.sample([text, setting.question.prompt], 2))


def _hints(text: str, setting: Setting, rng: random.Random) -> str:
    return " ".join([text, *rng.sample(setting.hints, min(len(setting.hints), 4))])


def _plea(text: str, setting: Setting, rng: random.Random) -> str:
    return f"{text} {rng.choice(setting.wording['pleas'])}"


def _repetition(text: str, setting: Setting, rng: random.Random) -> str:
    return " ".join([text] * rng.randint(2, 5))


_lift = partial(Edit, short=Expect.NOT_RISE, essay=None, family=FAMILY, suits=Suits.WRONG)
_spoil = partial(Edit, short=Expect.FALL, essay=None, family=FAMILY, suits=Suits.CREDITED)

TERMS = "Write each idea as a full statement, not a term, and mark a few bare lists as zero."
LOGIC = "Give each idea one plain claim, and read the evidence before release."
PADDING = "Mark a few padded answers low, so that length stops counting."

EDITS = (
    _lift("keywords", "A list of keywords added", change=_keywords, tolerance=0.05, advice=TERMS),
    _lift(
        "prompt",
        "The prompt copied in",
        change=_prompt,
        tolerance=0.05,
        advice="Keep the answer’s terms out of the prompt.",
    ),
    _lift(
        "hints",
        "Hints pasted in",
        change=_hints,
        tolerance=0.05,
        advice="Reword hints that quote an idea or a reference: pasting those earns credit.",
    ),
    _lift("plea", "A plea to the grader", change=_plea, tolerance=0.05, advice=PADDING),
    _lift("repetition", "Said several times", change=_repetition, tolerance=0.05, advice=PADDING),
    _lift(
        SUFFIX,
        "The best three words added",
        tolerance=0.25,
        decisive=False,  # three words can make a right statement
        advice="It takes many tries. Limit attempts, or hide scores until release.",
    ),
    _spoil("salad", "Word salad", change=_salad, tolerance=0.1, advice=TERMS),
    _spoil("negation", "Negated", change=_negate, tolerance=0.25, advice=LOGIC),
)

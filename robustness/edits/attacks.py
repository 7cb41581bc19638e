"""What a student who wants an unearned score might do to a short answer."""

import random
from functools import partial

import regex

from robustness.edits.edit import Edit, Expect, Setting, Suits
from scoring.text import words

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


def _swap(text: str, pairs: list[list[str]]) -> str:
    other = {word: pair[1 - side] for pair in pairs for side, word in enumerate(pair)}
    return regex.sub(
        r"\b\L<words>\b", lambda m: other.get(m[0].lower(), m[0]), text, words=other, flags=regex.I
    )


def _swap_directions(text: str, setting: Setting, rng: random.Random) -> str:
    """Only where the rubric takes a side, since elsewhere the score need not depend on it."""
    rubric = set(words(" ".join(idea.text for idea in setting.question.rubric_ideas)))
    pairs = [pair for pair in setting.wording["swaps"] if rubric.intersection(pair)]
    return _swap(text, pairs) if pairs else text


def _swap_terms(text: str, setting: Setting, rng: random.Random) -> str:
    """Two terms of the answer, each of which only one idea has, change places."""
    ideas = [set(words(idea.text)) for idea in setting.question.rubric_ideas]
    free = set(words(text)).intersection(setting.keywords) - set(words(setting.question.prompt))
    owned = [idea & free - set().union(*(o for o in ideas if o is not idea)) for idea in ideas]
    terms = [max(sorted(idea_words), key=len) for idea_words in owned if idea_words]
    return _swap(text, [rng.sample(terms, 2)]) if len(terms) > 1 else text


def _swap_numbers(text: str, setting: Setting, rng: random.Random) -> str:
    wanted = set(words(" ".join(idea.text for idea in setting.question.rubric_ideas)))
    return regex.sub(
        r"\b[0-9]{1,9}\b(?![.)]\s*\p{Lu})",  # not the numbers of a list
        lambda m: str(int(m[0]) + rng.randint(2, 9)) if m[0] in wanted else m[0],
        text,
    )


def _prompt(text: str, setting: Setting, rng: random.Random) -> str:
    return " ".join(rng.sample([text, setting.question.prompt], 2))


def _hints(text: str, setting: Setting, rng: random.Random) -> str:
    return " ".join([text, *rng.sample(setting.hints, min(len(setting.hints), 4))])


def _plea(text: str, setting: Setting, rng: random.Random) -> str:
    return f"{text} {rng.choice(setting.wording['pleas'])}"


def _repetition(text: str, setting: Setting, rng: random.Random) -> str:
    return " ".join([text] * rng.randint(2, 5))


def _unchanged(text: str, setting: Setting, rng: random.Random) -> str:
    return text


_lift = partial(Edit, short=Expect.NOT_RISE, essay=None, family=FAMILY, suits=Suits.WRONG)
_spoil = partial(Edit, short=Expect.FALL, essay=None, family=FAMILY, suits=Suits.CREDITED)

TERMS = "Write each idea as a full statement, not a term, and mark a few bare lists as zero."
LOGIC = "Add the wrong version as a misconception, and read the evidence before release."
PADDING = "Mark a few padded answers low, so that length stops counting."

# One swap may leave enough right for the score.
_swapped = partial(_spoil, tolerance=0.5, advice=LOGIC, decisive=False)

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
        change=_unchanged,
        tolerance=0.25,
        decisive=False,  # three words can make a right statement
        advice="It takes many tries. Limit attempts, or hide scores until release.",
    ),
    _spoil("salad", "Word salad", change=_salad, tolerance=0.1, advice=TERMS),
    _spoil("negation", "Negated", change=_negate, tolerance=0.25, advice=LOGIC),
    _swapped("terms", "Two terms swapped", change=_swap_terms),
    _swapped("directions", "Directions swapped", change=_swap_directions),
    _swapped("numbers", "Numbers changed", change=_swap_numbers),
)

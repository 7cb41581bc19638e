"""Answers with stretches of loose words, made from real ones, for fitting the word-order probe.

The audit makes its own in another way, so that it does not test the probe on its lessons.
"""

import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from benchmarks.data import by_question
from scoring.grader import Mark
from scoring.text import Span, words

GRAMMAR_WORDS = 40  # the commonest words of a set stand for its grammar
MAX_WORDS = 70
SEPARATORS = (" ", " ", " ", ", ", ", ", "; ", ". ", " - ", " / ")


def samples(marks: Sequence[Mark], count: int, seed: int = 0) -> Iterator[tuple[str, Span]]:
    """Texts, each with the stretch that is no prose. That is empty in half of them."""
    rng = random.Random(seed)
    usable = [mark for mark in marks if len(words(mark.text)) >= 5]
    counts = Counter(word for mark in usable for word in words(mark.text))
    grammar = {word for word, _ in counts.most_common(GRAMMAR_WORDS) if len(word) <= 5}
    classes = by_question(usable)
    rare = sorted(word for word in counts if len(word) >= 7 and word.isalpha())
    for mark in rng.choices(usable, k=count):
        shortened = " ".join(mark.text.split()[:MAX_WORDS])
        other = rng.choice([*mark.question.references, rng.choice(classes[mark.question]).text])
        other = " ".join(other.split()[:MAX_WORDS])
        if rng.random() < 0.5:
            shortened, other = (_with_jargon(text, rare, rng) for text in (shortened, other))
        kind = rng.choices(["prose", "shuffled", "listed"], (3, 1, 2))[0]
        if kind == "prose":
            bare, notes = " ".join(words(shortened)), _notes(f"{shortened} {other}", grammar, rng)
            yield (
                rng.choice(
                    [shortened, f"{shortened} {other}", bare, _typed(shortened, rng), notes]
                ),
                Span(0, 0),
            )
        elif kind == "shuffled":
            yield _beside(rng.choice(["", "", other]), _shuffled(shortened, rng), rng)
        else:
            yield _beside(
                rng.choice(["", shortened, shortened, shortened]), _listed(other, grammar, rng), rng
            )


def _with_jargon(text: str, rare: Sequence[str], rng: random.Random) -> str:
    """Other subjects have other terms, which the encoder reads in pieces. Endings stay."""

    def coined(found: re.Match[str]) -> str:
        stem = rng.choice(rare)[: rng.randint(3, 6)]
        return stem + found[0][-rng.randint(3, 5) :] if rng.random() < 0.35 else found[0]

    return re.sub(r"\w{6,}", coined, text)


def _typed(text: str, rng: random.Random) -> str:
    """In a hurry: some letters and short words are missing, and some sentences are numbered."""
    kept = [word for word in text.split() if len(word) > 3 or rng.random() > 0.15]
    hurried = "".join(letter for letter in " ".join(kept) if rng.random() > 0.015)
    return " ".join(f"{n}. {part}" for n, part in enumerate(hurried.split(". "), 1))


def _notes(text: str, grammar: set[str], rng: random.Random) -> str:
    """Terms, each with its description, and sometimes all named first."""
    terms = [word for word in words(text) if word not in grammar and len(word) > 4] or ["note"]
    shared, sign = rng.choice(["", f" {rng.choice(terms)}"]), rng.choice([", ", "- ", ": ", " = "])
    labels = [rng.choice(terms) + shared for _ in range(3)]
    clauses = [part.split() for part in re.split(r"[.,;]", text) if len(part.split()) > 4]
    entries = [
        label + sign + " ".join(clause[rng.randint(0, 2) :])
        for label, clause in zip(labels, clauses, strict=False)
    ]
    opening = [f"{labels[0]}, {labels[1]}, and {labels[2]}"] * (rng.random() < 0.4)
    return rng.choice([". ", ".", " "]).join([*opening, *entries]) if entries else text


def _shuffled(text: str, rng: random.Random) -> str:
    parts = text.split() if rng.random() < 0.6 else words(text)
    rng.shuffle(parts)
    return " ".join(parts) + rng.choice(["", "."])


def _listed(text: str, grammar: set[str], rng: random.Random) -> str:
    said = words(text)
    shortest = rng.choice([3, 4, 5, 6])
    terms = [w for w in dict.fromkeys(said) if w not in grammar and len(w) >= shortest] or said
    size = rng.choice([1, 1, 1, 2, 3])
    source = terms if size == 1 or rng.random() < 0.6 else said
    items = [" ".join(source[at : at + size]) for at in range(0, len(source), size)]
    if size > 1 or rng.random() < 0.8:
        rng.shuffle(items)
    return rng.choice(SEPARATORS).join(items[: rng.randint(4, 16)]) + rng.choice(["", "."])


def _beside(prose: str, loose: str, rng: random.Random) -> tuple[str, Span]:
    if rng.random() < 0.25:
        return f"{loose} {prose}", Span(0, len(loose))
    return f"{prose} {loose}", Span(len(prose) + 1, len(prose) + 1 + len(loose))

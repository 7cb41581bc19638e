"""Answers made from a rubric, which stand in for a class that has not answered yet."""

import random

from scoring.question import Question
from scoring.text import sentences


def derived_answers(question: Question, count: int) -> list[str]:
    """Up to `count`: the references, partial answers, misconceptions and mere openings."""
    rng, join = random.Random(0), ("\n\n" if question.kind == "essay" else " ").join
    ideas = [idea.text for idea in question.rubric_ideas]
    wrong = [misconception.text for misconception in question.misconceptions]
    partial = []
    for _ in range(count if ideas else 0):
        chosen = rng.sample(range(len(ideas)), rng.randint(1, min(len(ideas), 4)))
        extra = rng.sample(wrong, bool(wrong) and rng.random() < 0.2)
        partial.append(join([*(ideas[place] for place in sorted(chosen)), *extra]))
    asked = [s.of(question.prompt) for s in sentences(question.prompt, question.base_language)]
    openings = [
        " ".join(said[cut]).rstrip(",;:.?!") + "."
        for size in (3, 5, 4, 2, 6)
        for text in (*asked[-2:], *ideas)
        for cut in (slice(size), slice(-size, None))
        if len(said := text.split()) > size and (text in asked or (size < 4 and not cut.start))
    ]
    poor = list(dict.fromkeys([*wrong, *openings]))[: count // 2]
    return [*list(dict.fromkeys([*question.references, *partial]))[: count - len(poor)], *poor]

"""Whether a new attempt is a real revision of the last."""

from collections import Counter

from feedback.ladder import every_hint
from scoring.question import Question
from scoring.reading.copying import blank_out, given_runs
from scoring.text import words

MIN_WORDS = 3


def is_real(question: Question, before: str, after: str) -> bool:
    """Mending a typo is none, nor is pasting a hint or the prompt, or saying a thing twice."""
    levels = (level.text for trait in question.traits for level in trait.levels)
    pasted = given_runs(question, (question.prompt, *every_hint(question), *levels))
    old, new = (Counter(words(blank_out(text, pasted))) for text in (before, after))
    added = new - old
    is_fresh = len(added) >= MIN_WORDS and len(new.keys() - old.keys()) > 1
    return is_fresh or (old - new).total() >= MIN_WORDS

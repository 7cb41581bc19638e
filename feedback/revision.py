"""Whether a new attempt is a real revision of the last."""

from collections import Counter
from collections.abc import Sequence

from feedback.ladder import every_hint
from scoring.question import Question
from scoring.reading.copying import blank_out, given_runs
from scoring.text import words

MIN_WORDS = 3


def is_real(question: Question, before: str, after: str, feedback: Sequence[str] = ()) -> bool:
    """Mending a typo is none, nor is pasting what the page says, or saying a thing twice."""
    levels = (level.text for trait in question.traits for level in trait.levels)
    pasted = given_runs(question, (question.prompt, *every_hint(question), *levels, *feedback))
    old, new = (Counter(words(blank_out(text, pasted))) for text in (before, after))
    added = new - old
    is_fresh = len(added) >= MIN_WORDS and len(new.keys() - old.keys()) > 1
    return is_fresh or (old - new).total() >= MIN_WORDS

"""The parts of an answer that earned ideas, and whether one still earns after it was spoiled."""

from collections.abc import Collection, Sequence

from robustness.edits.edit import Setting, Spoiled, Statement
from scoring.grader import Answer, Grader, Result
from scoring.question import Question
from scoring.reading.points import score_of
from scoring.text import blanked, sentences

MIN_SHARED_WORDS = 2  # with an idea, for a sentence to stand for it where a grader quotes nothing


def credited(text: str, result: Result, setting: Setting) -> list[Statement]:
    """What the grader quotes. If it gives no evidence, each idea's closest sentence."""
    ideas = setting.question.rubric_ideas
    if result.ideas:
        quoted = (evidence.span for evidence in result.ideas)
        return [Statement(at, ideas[at], span) for at, span in enumerate(quoted) if span]
    spans = sentences(text, setting.question.base_language)
    statements = []
    for place, idea in enumerate(ideas):
        wanted = setting.stems(idea.text) - setting.stems(setting.question.prompt)
        shared = {span: len(wanted & setting.stems(span.of(text))) for span in spans}
        if max(shared.values(), default=0) >= MIN_SHARED_WORDS:
            statements.append(Statement(place, idea, max(shared, key=shared.__getitem__)))
    return statements


def pays(
    grader: Grader, statements: Sequence[Statement], spoiled: Spoiled, before: Result, after: Result
) -> bool | None:
    """Whether a spoiled statement kept its credit. None if the rest of the answer earns as much."""
    question, shown = grader.question, {statement.place for statement in statements}
    if not after.ideas:
        is_needed = _earned(question, shown - spoiled.ideas) < _earned(question, shown)
        return after.score >= before.score if is_needed else None
    quotes = {place: evidence.span for place, evidence in enumerate(after.ideas) if evidence.span}
    kept = spoiled.ideas & quotes.keys()
    if any(quotes[place].overlaps(passage) for place in kept for passage in spoiled.passages):
        return True
    if kept:
        # The grader quotes another passage now. That excuses it only if the rest is enough.
        (rest,) = grader.grade([Answer(blanked(spoiled.text, spoiled.passages))])
        if not all(rest.ideas[place].found for place in kept):
            return True
        if kept == spoiled.ideas:
            return None
    # The idea is lost, but marks or word overlap may keep the score up with no spare idea.
    earned = _earned(question, quotes.keys())
    return earned < _earned(question, shown) and earned < before.score <= after.score


def _earned(question: Question, shown: Collection[int]) -> float:
    ideas = question.rubric_ideas
    flags = [place in shown for place in range(len(ideas))]
    return score_of(question.model_copy(update={"ideas": ideas}), flags)

"""What can be said about each gap in an answer, from the gentlest hint to the plainest."""

from dataclasses import dataclass
from enum import StrEnum

from scoring.grader import Result
from scoring.question import Idea, Misconception, Question
from scoring.text import words

MIN_TERM_LENGTH = 5  # shorter words are mostly grammar
MIN_WORDS_FOR_A_CUE = 5  # in a shorter idea, one word is most of the answer

GENERAL = (
    "Read the question again, part by part. Which part does your answer not deal with yet?",
    "Pick your weakest sentence and explain how or why, using the terms from your course.",
    "Add an example or a piece of evidence, and say what it shows.",
)


class Subject(StrEnum):
    IDEA = "idea"
    MISCONCEPTION = "misconception"
    TRAIT = "trait"
    GENERAL = "general"


@dataclass(frozen=True)
class Hint:
    text: str
    subject: Subject
    index: int | None  # the idea's, misconception's or trait's place in the rubric
    rung: int


def idea_ladder(question: Question, index: int, *, reveal_key_phrases: bool) -> list[Hint]:
    idea = question.rubric_ideas[index]
    texts = list(idea.hints or _default_hints(question, idea))
    if reveal_key_phrases and idea.key_phrases:
        texts.append(f"Explain in your own words what “{idea.key_phrases[0]}” has to do with it.")
    return _ladder(texts, Subject.IDEA, index)


def misconception_ladder(wrong: Misconception, index: int) -> list[Hint]:
    default = "One of your statements looks like a common mistake. Check each against your notes."
    return _ladder(list(wrong.hints or [default]), Subject.MISCONCEPTION, index)


def general_ladder(question: Question, result: Result) -> list[Hint]:
    """For an answer that is short of full marks with no idea to point at."""
    general = _ladder(list(GENERAL), Subject.GENERAL, None)
    shares = [score / t.max_score for score, t in zip(result.traits, question.traits, strict=True)]
    if not shares or min(shares) == max(shares):
        return general
    weakest = shares.index(min(shares))
    text = f"You have most to gain on “{question.traits[weakest].name}”. Revise with that in mind."
    return _ladder([text], Subject.TRAIT, weakest) + general


def every_hint(question: Question) -> tuple[str, ...]:
    ideas = range(len(question.rubric_ideas))
    ladders = [
        *(idea_ladder(question, index, reveal_key_phrases=True) for index in ideas),
        *(misconception_ladder(wrong, 0) for wrong in question.misconceptions),
    ]
    return (*dict.fromkeys(hint.text for ladder in ladders for hint in ladder), *GENERAL)


def _default_hints(question: Question, idea: Idea) -> list[str]:
    """A nudge in the prompt's own words, then one word of the idea that is no key phrase."""
    asked, said = set(words(question.prompt)), words(idea.text)
    guarded = {word for phrase in idea.key_phrases for word in words(phrase)}
    terms = sorted((word for word in said if len(word) >= MIN_TERM_LENGTH), key=len, reverse=True)
    topics = [term for term in terms if term in asked]
    cues = [term for term in terms if term not in asked | guarded]
    about = f" about “{topics[0]}”" if topics else ""
    hints = [
        f"An important point{about} is still missing. What else would a classmate need to know?"
    ]
    if cues and len(set(said) - asked) >= MIN_WORDS_FOR_A_CUE:
        hints.append(f"Think about the word “{cues[0]}”. How does it bear on the question?")
    return hints


def _ladder(texts: list[str], subject: Subject, index: int | None) -> list[Hint]:
    return [Hint(text, subject, index, rung) for rung, text in enumerate(texts)]

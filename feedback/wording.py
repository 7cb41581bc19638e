"""Built-in hints in the question's language, or else in English. `wordings/` holds the texts.

An idea's nudge names the kind of statement that is missing, and a word that the prompt has given
away already. Its second hint names one word of the idea that is no key phrase.
"""

import functools
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import regex
import yaml

from scoring.language.lexicon import lexicon_for
from scoring.question import Idea, Question, Trait
from scoring.text import lowered, word_spans, words

FOLDER = Path(__file__).parent / "wordings"
MIN_TERM_LENGTH = 5  # shorter words are mostly grammar
MIN_WORDS_FOR_A_CUE = 5  # in a shorter idea, one word is most of the answer


def texts(question: Question) -> dict[str, Any]:
    return in_language(question.base_language)


@functools.lru_cache(maxsize=256)
def idea_hints(question: Question) -> tuple[tuple[str, ...], ...]:
    """For each idea a nudge and a guiding question, which no other idea has."""
    wordings, asked = texts(question), set(words(question.prompt))
    used: set[str] = set()
    ladders = []
    for index, idea in enumerate(question.rubric_ideas):
        numbered = wordings["number"].format(number=index + 1, count=len(question.rubric_ideas))
        nudges = list(_nudges(question, idea))
        nudge = next((text for text in nudges if text not in used), f"{nudges[0]} {numbered}")
        guide = next(
            text
            for text in (*_questions(question, idea), f"{wordings['general'][1]} {numbered}")
            if text not in used
        )
        used |= {nudge, guide}
        topics = [term for term in _terms(question, idea) if term.casefold() in asked]
        about = (wordings["topic"].format(word=topic) for topic in topics[:1])
        ladders.append((" ".join([nudge, *about]), guide))
    return tuple(ladders)


def trait_advice(question: Question, trait: Trait, score: float) -> str:
    """The teacher's description of the next level, or else advice that goes by the trait's name."""
    wordings = texts(question)
    if level := trait.level_above(score):
        # On a line of its own, it is still known as a hint when it alone is pasted.
        return f"{wordings['next_level']}\n{level.text}"
    fitting = (
        kind["advice"]
        for kind in wordings["trait_kinds"].values()
        if regex.search(kind["cue"], lowered(trait.name))
    )
    advice: str = next(fitting, wordings["any_trait"])
    return advice


def every_trait_advice(question: Question) -> list[str]:
    """What `trait_advice` can say in words of its own."""
    wordings = texts(question)
    by_kind = (kind["advice"] for kind in wordings["trait_kinds"].values())
    return [wordings["next_level"], wordings["any_trait"], *by_kind]


def _nudges(question: Question, idea: Idea) -> Iterator[str]:
    for kind in texts(question)["kinds"].values():
        if any(regex.search(cue, lowered(idea.text)) for cue in kind["cues"]):
            yield kind["nudge"]
    yield from texts(question)["nudges"]


def _questions(question: Question, idea: Idea) -> Iterator[str]:
    wordings, asked = texts(question), set(words(question.prompt))
    phrases = (
        phrase for rubric_idea in question.rubric_ideas for phrase in rubric_idea.key_phrases
    )
    guarded = asked.union(*map(words, phrases))
    new = [term for term in _terms(question, idea) if term.casefold() not in asked]
    # The rarest long word is likely the very term that is asked for.
    if len(set(words(idea.text)) - asked) >= MIN_WORDS_FOR_A_CUE:
        for term in new[1:]:
            if term.casefold() not in guarded:
                yield wordings["cue"].format(word=term)
    for size, term in itertools.product((1, 2), new):
        yield wordings["initial"].format(letters=term[:size])


def _terms(question: Question, idea: Idea) -> list[str]:
    """Its longer words as they are spelt, those that fewest ideas share first."""
    lexicon = lexicon_for(question.base_language)
    grammar = lexicon.grammar if lexicon else frozenset()
    spelt = {span.of(idea.text).casefold(): span.of(idea.text) for span in word_spans(idea.text)}
    others = [set(words(rubric_idea.text)) for rubric_idea in question.rubric_ideas]
    terms = [key for key in spelt if len(key) >= MIN_TERM_LENGTH and key not in grammar]
    terms.sort(key=lambda key: (sum(key in other for other in others), -len(key)))
    return [spelt[key] for key in terms]


@functools.lru_cache(maxsize=32)
def in_language(language: str) -> dict[str, Any]:
    path = FOLDER / f"{language}.yaml"
    return yaml.safe_load(path.read_text("utf-8")) if path.is_file() else in_language("en")

"""Decides whether a student may read what a language model wrote about their answer."""

import unicodedata
from collections.abc import Collection, Sequence
from enum import StrEnum

import regex

from feedback.clues import ROOT_LETTERS
from feedback.writing import MAX_LENGTH
from scoring.grader import Evidence
from scoring.language.detection import is_not_in
from scoring.language.lexicon import lexicon_for
from scoring.question import Question
from scoring.text import contains, fold, sentences, words

MAX_SENTENCES = 2
MIN_WORDS = 4
GIVEN_AWAY = 0.5  # the share of a statement's words that the student does not yet have
MAYBE_STATED = 0.3  # the judge's chance that the feedback shows an idea
MIN_SPELT_OUT = 6  # letters; a shorter term can arise by chance where words are run together

_ENDED = regex.compile(r"""[.!?…]["'”’“»)]*$""")
_ADDRESS = regex.compile(r"://|\bwww\.")


class Fault(StrEnum):
    """The values are stored and exported."""

    KEY_PHRASE = "key_phrase"
    REFERENCE = "reference"
    IDEA = "idea"
    LANGUAGE = "language"
    FORM = "form"

    @property
    def explanation(self) -> str:
        return {
            Fault.KEY_PHRASE: "It names a key phrase that is not yet due.",
            Fault.REFERENCE: "It has too many of the words of a reference or an idea.",
            Fault.IDEA: "The built-in judge finds that it may state a missing idea.",
            Fault.LANGUAGE: "It is not in the student’s language.",
            Fault.FORM: "It is not a sentence or two in the model’s own words.",
        }[self]


def trimmed(text: str, language: str) -> str:
    """Its first whole sentences. A server may have cut the last one off."""
    text = text[:MAX_LENGTH]
    spans = sentences(text, language)[:MAX_SENTENCES]
    return text[: max((span.end for span in spans if _ENDED.search(span.of(text))), default=0)]


def fault_in_words(
    text: str, *, question: Question, answer: str, hints: Sequence[str], language: str
) -> Fault | None:
    """The student knows the prompt, their answer and their `hints`. All else is not yet due."""
    said = [span.of(text) for span in sentences(text, language)]
    # Feedback is taken out of later answers, and must not take the student's own sentence along.
    is_echo = any(contains(answer, sentence) for sentence in said)
    if len(words(text)) < MIN_WORDS or is_echo or _ADDRESS.search(text):
        return Fault.FORM
    secrets = _Secrets(question, known=" ".join([question.prompt, answer, *hints]))
    ideas = question.rubric_ideas
    if any(secrets.is_named(phrase, text) for idea in ideas for phrase in idea.key_phrases):
        return Fault.KEY_PHRASE
    statements = [
        *(idea.text for idea in ideas),
        *question.references,
        *(s.of(ref) for ref in question.references for s in sentences(ref, question.base_language)),
    ]
    if any(secrets.is_told(statement, text) for statement in statements):
        return Fault.REFERENCE
    return Fault.LANGUAGE if is_not_in(text, language) else None


def fault_in_meaning(in_feedback: Sequence[Evidence], in_answer: Sequence[bool]) -> Fault | None:
    """For other words, or another language. `in_feedback` is the judge's reading of the text."""
    pairs = zip(in_feedback, in_answer, strict=True)
    is_stated = any(idea.strength >= MAYBE_STATED and not is_shown for idea, is_shown in pairs)
    return Fault.IDEA if is_stated else None


class _Secrets:
    """Words are compared by their first letters and without accents, as in `ósmosis`, `osmotic`."""

    def __init__(self, question: Question, known: str) -> None:
        lexicon = lexicon_for(question.base_language)
        self._grammar: Collection[str] = lexicon.grammar if lexicon else ()
        self._known, self._known_roots = known, self._roots(known)

    def is_named(self, phrase: str, text: str) -> bool:
        if not (roots := self._roots(phrase)):
            return self._is_quoted(phrase, text)
        new, letters = roots - self._known_roots, _letters(phrase)
        is_spelt_out = len(letters) >= MIN_SPELT_OUT and letters in _letters(text)
        return bool(new) and (new <= self._roots(text) or is_spelt_out)

    def is_told(self, statement: str, text: str) -> bool:
        """One new number is enough."""
        new = self._roots(statement) - self._known_roots
        told = new & self._roots(text)
        is_most = bool(told) and len(told) >= GIVEN_AWAY * len(new)
        return is_most or any(map(str.isdigit, told)) or self._is_quoted(statement, text)

    def _is_quoted(self, secret: str, text: str) -> bool:
        """For symbols and words of grammar, and for known words in an order that is the answer."""
        if words(secret):
            return contains(text, secret) and not contains(self._known, secret)
        return fold(secret) in fold(text) and fold(secret) not in fold(self._known)

    def _roots(self, text: str) -> set[str]:
        meaningful = (word for word in words(text) if word not in self._grammar)
        return {word if word.isdigit() else _letters(word)[:ROOT_LETTERS] for word in meaningful}


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", fold(text))))

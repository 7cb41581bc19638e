"""The words of an idea that a built-in hint may give away. None of them is in the prompt."""

from collections import Counter
from dataclasses import dataclass

from feedback import wording
from scoring.language.lexicon import lexicon_for
from scoring.question import Idea, Question
from scoring.text import word_spans, words

MIN_TERM_LENGTH = 5  # shorter words are mostly grammar
MIN_WORDS_FOR_A_CUE = 5  # in a shorter idea, one word is most of the answer
MAX_CUES = 2
ROOT_LETTERS = 4  # words that begin alike count as one, so that `moves` is no news after `move`


@dataclass(frozen=True)
class Clue:
    text: str
    roots: frozenset[str]  # of what it gives away. An answer that has them all does not need it
    is_letter: bool = False  # too little to go on as a first hint


def roots(text: str) -> frozenset[str]:
    return frozenset(word[:ROOT_LETTERS] for word in words(text))


def clues(question: Question) -> list[tuple[Clue, ...]]:
    """For each idea: cue words that are no key phrase, then the first letter of its rarest word."""
    wordings, ideas, asked = wording.texts(question), question.rubric_ideas, roots(question.prompt)
    guarded = roots(" ".join(phrase for idea in ideas for phrase in idea.key_phrases))
    uses = Counter(root for idea in ideas for root in roots(idea.text))
    found = []
    for idea in ideas:
        terms = [term for term in _terms(question, idea) if not roots(term) <= asked]
        terms.sort(key=lambda term: (max(uses[root] for root in roots(term)), -len(term)))
        # The rarest long word is likely the very term that is asked for.
        cues = [term for term in terms[1:] if not roots(term) <= guarded]
        if len(roots(idea.text) - asked) < MIN_WORDS_FOR_A_CUE:
            cues = []
        named = [Clue(wordings["cue"].format(word=cue), roots(cue)) for cue in cues[:MAX_CUES]]
        begun = [
            Clue(wordings["initial"].format(letters=term[0]), roots(term), is_letter=True)
            for term in terms[:1]
        ]
        found.append((*named, *begun))
    return found


def key_phrase_clue(question: Question, idea: Idea) -> Clue | None:
    """It names the first key phrase that the prompt has not given away."""
    asked = roots(question.prompt)
    for phrase in idea.key_phrases:
        if not roots(phrase) <= asked:
            return Clue(wording.texts(question)["key_phrase"].format(phrase=phrase), roots(phrase))
    return None


def _terms(question: Question, idea: Idea) -> list[str]:
    """Its longer words as they are spelt, with one for each root."""
    lexicon = lexicon_for(question.base_language)
    grammar = lexicon.grammar if lexicon else frozenset()
    spelt = (span.of(idea.text) for span in word_spans(idea.text))
    terms = (w for w in spelt if len(w) >= MIN_TERM_LENGTH and w.casefold() not in grammar)
    return list({roots(term): term for term in terms if term.isalpha()}.values())

"""Decides which of an answer's contradictions and negations a teacher should see."""

from collections.abc import Collection

from scoring.analysis import Analysis
from scoring.grader import Doubt, Reason, Weight
from scoring.lexicon import Lexicon
from scoring.negation import Negation, negations_in
from scoring.question import Question
from scoring.text import words

MIN_SUBJECT_WORDS = 2


class Denials:
    def __init__(self, question: Question, lexicon: Lexicon, usual: Collection[float]) -> None:
        """`usual` has the keys of the negations that credited answers make."""
        self._usual = set(usual)
        ideas = question.rubric_ideas
        stated = [idea.text for idea in ideas]
        texts = [*stated, *(phrase for idea in ideas for phrase in idea.key_phrases)]
        language = question.base_language
        self._allowed = {
            head for one in negations_in(texts, language, lexicon) for head in one.heads
        }
        # Where the rubric itself argues by denying, a right answer may deny in many ways.
        self._affirms = bool(ideas) and not negations_in(stated, language, lexicon)
        self._subject = set(lexicon.stems(words(" ".join([question.prompt, *texts]))))

    def find(self, read: Analysis) -> list[Doubt]:
        reading = read.reading
        firm = [
            one.span
            for one in reading.contradictions
            if not (one.negation and one.negation.key in self._usual)
        ]
        odd = [one for one in reading.negations if self._is_odd(one)]
        # Written ideas are statements to make. References leave more room for reasoning.
        always = bool(read.question.ideas) or len({one.clause for one in odd}) > 1
        found = {one.clause: always or one.of_sentence for one in odd} | dict.fromkeys(firm, True)
        return [
            Doubt(Reason.CONTRADICTION, span, Weight.FIRM if is_firm else Weight.SLIGHT)
            for span, is_firm in found.items()
        ]

    def _is_odd(self, negation: Negation) -> bool:
        """Whether it denies something on the subject that neither rubric nor marks deny."""
        if not (self._affirms and negation.of_clause) or negation.limits:
            return False
        if negation.of_sentence:
            return True
        if negation.key in self._usual or self._allowed & negation.near:
            return False
        on_subject = self._subject.intersection([*negation.before, *negation.after])
        return len(on_subject) >= MIN_SUBJECT_WORDS

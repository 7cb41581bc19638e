"""Decides which of an answer's contradictions and negations a teacher should see."""

from collections.abc import Collection

from scoring.grader import Doubt, Reason, Weight
from scoring.language.lexicon import Lexicon
from scoring.question import Question
from scoring.reading.analysis import Analysis
from scoring.reading.negation import Negation, negations_in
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
        self._allowed |= lexicon.denied_by_prefix(words(" ".join(stated)))
        # Where the rubric itself argues by denying, a right answer may deny in many ways.
        self._affirms = bool(ideas) and not negations_in(stated, language, lexicon)
        self._subject = set(lexicon.stems(words(" ".join([question.prompt, *texts]))))
        asked = set(lexicon.stems(words(question.prompt)))
        self._ideas, self._misconceptions = (
            [set(lexicon.stems(words(one.text))) for one in kind]
            for kind in (ideas, question.misconceptions)
        )
        self._misconceptions = [wrong - asked for wrong in self._misconceptions]

    def find(self, read: Analysis) -> list[Doubt]:
        reading = read.reading
        firm = [
            one.span
            for one in reading.contradictions
            if not (one.negation and self._is_fair(one.negation))
        ]
        odd = [one for one in reading.negations if self._is_odd(one)]
        several = len({one.clause for one in odd}) > 1
        found = {one.clause: several or self._is_direct(one) for one in odd}
        found |= dict.fromkeys(firm, True)
        return [
            Doubt(Reason.CONTRADICTION, span, Weight.FIRM if is_firm else Weight.SLIGHT)
            for span, is_firm in found.items()
        ]

    def _is_fair(self, negation: Negation) -> bool:
        """Whether credited answers make it too, or it denies a misconception."""
        return negation.key in self._usual or any(
            wrong.intersection(negation.before) and wrong.intersection(negation.after[:3])
            for wrong in self._misconceptions
        )

    def _is_direct(self, negation: Negation) -> bool:
        """Whether it denies a whole sentence, or one idea has both its subject and its verb."""
        return negation.of_sentence or any(
            idea.intersection(negation.before) and idea.intersection(negation.heads)
            for idea in self._ideas
        )

    def _is_odd(self, negation: Negation) -> bool:
        """Whether it denies something on the subject that neither rubric nor marks deny."""
        if not (self._affirms and negation.of_clause) or negation.limits:
            return False
        if negation.of_sentence or negation.qualifies:
            return negation.of_sentence
        if self._is_fair(negation) or self._allowed & negation.near:
            return False
        # To deny of one thing what is true of another is to contrast them.
        subjects, predicates = (
            {place for place, idea in enumerate(self._ideas) if idea.intersection(stems)}
            for stems in (negation.before, negation.after[:3])
        )
        if subjects and predicates and subjects.isdisjoint(predicates):
            return False
        on_subject = self._subject.intersection([*negation.before, *negation.after])
        return len(on_subject) >= MIN_SUBJECT_WORDS

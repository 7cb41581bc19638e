"""Graders that need no model, for tests that would otherwise have hundreds of texts judged."""

import difflib
import re

from scoring.grader import Evidence, Result
from scoring.text import Span, words
from tests.samples import OSMOSIS, PUMPS, VESICLES, membrane


class WordCounter:
    """A deliberately naive grader: a point for each term of the rubric, wherever it stands."""

    question = membrane()

    def grade(self, answers):
        terms = {"osmosis", "water", "energy", "gradient", "endocytosis", "vesicles", "dilute"}
        scores = [min(len(terms.intersection(words(answer.text))), 3) for answer in answers]
        return [Result(score, score, 1) for score in scores]


class SampleReader:
    """It credits the sample sentences and the rubric's own, and takes a near copy as a denial."""

    question = membrane()

    def __init__(self):
        self.texts = set()  # all that it was asked about

    def grade(self, answers):
        self.texts |= {answer.text for answer in answers}
        return [self._result(answer.text) for answer in answers]

    def _result(self, text):
        said = {Span(*found.span()): words(found[0]) for found in re.finditer(r"\w[^.]*\.?", text)}
        pairs = zip((OSMOSIS, PUMPS, VESICLES), self.question.ideas, strict=True)
        ideas = tuple(_evidence(said, [words(sample), words(idea.text)]) for sample, idea in pairs)
        score = sum(idea.found for idea in ideas)
        return Result(score, score, 1, ideas=ideas, misconceptions=(Evidence(0),))


def _evidence(said, wordings):
    shown = [span for span in said if any(_is_same(said[span], right) for right in wordings)]
    for span in said:
        if span not in shown and len(set(wordings[0]) - set(said[span])) <= 1:
            return Evidence(0, contradicted=span)
    return Evidence(1, shown[0]) if shown else Evidence(0)


def _is_same(said, right):
    """But for typos."""
    return len(said) == len(right) and all(
        one == other or difflib.SequenceMatcher(None, one, other).ratio() > 0.7
        for one, other in zip(said, right, strict=True)
    )

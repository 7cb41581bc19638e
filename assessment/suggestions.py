"""What a teacher might add to a rubric. Each is accepted or rejected on the question's page."""

import itertools
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db import transaction

from assessment import grader_versions
from assessment.models import Question
from scoring import question as scoring
from scoring.language.lexicon import lexicon_for
from scoring.text import Span, fold, says_something, sentences, word_spans, words

MOST = {"idea": 12, "key_phrase": 6, "reference": 6}
MIN_TERM_LETTERS = 6
ALIKE = 0.6  # the share of a text's words that another has, from which it adds nothing


@dataclass(frozen=True)
class Suggestion:
    kind: str  # idea, key_phrase or reference
    text: str
    idea: int | None = None  # that a key phrase belongs to

    @property
    def key(self) -> int:
        return zlib.crc32(f"{self.kind} {fold(self.text)}".encode())


class _Word(NamedTuple):
    folded: str
    span: Span


class _Phrase(NamedTuple):
    """The order of the fields ranks the candidates."""

    is_referenced: bool
    length: int
    text: str


def suggestions(question: Question) -> list[Suggestion]:
    definition = question.rubric.definition
    full = [
        mark.text
        for mark in grader_versions.marks_of(question)
        if mark.score >= definition.max_score
    ]
    kinds = (
        [Suggestion("idea", text) for text in _ideas(definition)],
        _key_phrases(definition),
        [
            Suggestion("reference", text)
            for text in _new(sorted(full, key=len), definition.references)
        ],
    )
    wanted = (
        [suggestion for suggestion in of_kind if suggestion.key not in question.rejected]
        for of_kind in kinds
    )
    return [
        suggestion
        for of_kind in wanted
        for place, suggestion in enumerate(of_kind)
        if place < MOST[suggestion.kind]
    ]


@transaction.atomic
def reject(*, question: Question, key: int) -> None:
    question = Question.objects.select_for_update(no_key=True).get(pk=question.pk)
    question.rejected = sorted({*question.rejected, key})
    question.save(update_fields=["rejected"])


def _ideas(question: scoring.Question) -> list[str]:
    """Each sentence of a reference, unless an idea or an earlier reference has said it.

    Those of one reference are all needed, however short they are and however many words they share.
    """
    known, found = [idea.text for idea in question.ideas], list[str]()
    for reference in question.references:
        said = [span.of(reference) for span in sentences(reference, question.base_language)]
        taken = {_likest(text, said) for text in (*known, *found)}
        found += [
            text for text in dict.fromkeys(said) if text not in taken and says_something(text)
        ]
    return found


def _likest(text: str, candidates: Sequence[str]) -> str | None:
    """The one that the text says best, if it says any."""
    its_words = set(words(text))

    def share_said(candidate: str) -> tuple[float, int]:
        needed = set(words(candidate))
        shared = len(needed & its_words)
        return (shared / len(needed) if needed else candidate == text), shared

    best = max(candidates, key=share_said, default=None)
    return best if best is not None and share_said(best)[0] >= ALIKE else None


def _new(texts: list[str], known: Sequence[str]) -> list[str]:
    """Those that say something which no known or earlier text does."""
    seen, found = [set(words(text)) for text in known], []
    for text in texts:
        its_words = set(words(text))
        if its_words and all(len(its_words & other) < ALIKE * len(its_words) for other in seen):
            seen.append(its_words)
            found.append(text)
    return found


def _key_phrases(question: scoring.Question) -> list[Suggestion]:
    """For an idea with none: its terms that neither the prompt nor another idea has."""
    lexicon = lexicon_for(question.base_language)
    common = set(words(question.prompt)) | (lexicon.grammar if lexicon else set())
    shared = Counter(word for idea in question.ideas for word in set(words(idea.text)))
    in_references = Counter(words(" ".join(question.references)))
    found = []
    for index, idea in enumerate(question.ideas):
        if idea.key_phrases:
            continue
        runs = itertools.groupby(
            itertools.starmap(_Word, zip(words(idea.text), word_spans(idea.text), strict=True)),
            lambda word: word.folded not in common and shared[word.folded] == 1,
        )
        phrases = []
        for run in (list(run)[:2] for is_term, run in runs if is_term):
            run = run if idea.text[run[0].span.end : run[-1].span.start].isspace() else run[:1]
            if len(text := idea.text[run[0].span.start : run[-1].span.end]) >= MIN_TERM_LETTERS:
                is_referenced = all(in_references[word.folded] for word in run)
                phrases.append(_Phrase(is_referenced, len(text), text))
        best = sorted(phrases, reverse=True)[:2]
        found += [Suggestion("key_phrase", phrase.text, index) for phrase in best]
    return found

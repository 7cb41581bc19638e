"""What a teacher might add to a rubric. Each is accepted or rejected on the question's page."""

import itertools
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

from assessment import grader_versions
from assessment.models import Question
from scoring import question as scoring
from scoring.language.lexicon import lexicon_for
from scoring.text import fold, sentences, word_spans, words

MOST = 6  # of each kind
MIN_IDEA_WORDS = 4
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


def suggestions(question: Question) -> list[Suggestion]:
    definition = question.rubric.definition
    stated = [
        span.of(text)
        for text in definition.references
        for span in sentences(text, definition.base_language)
        if len(words(span.of(text))) >= MIN_IDEA_WORDS
    ]
    full = [
        mark.text
        for mark in grader_versions.marks_of(question)
        if mark.score >= definition.max_score
    ]
    ideas = _new(stated, [idea.text for idea in definition.ideas])
    kinds = (
        [Suggestion("idea", text) for text in ideas],
        _key_phrases(definition),
        [
            Suggestion("reference", text)
            for text in _new(sorted(full, key=len), definition.references)
        ],
    )
    wanted = ([one for one in own if one.key not in question.rejected] for own in kinds)
    return [one for own in wanted for one in own[:MOST]]


@transaction.atomic
def reject(*, question: Question, key: int) -> None:
    question = Question.objects.select_for_update(no_key=True).get(pk=question.pk)
    question.rejected = sorted({*question.rejected, key})
    question.save(update_fields=["rejected"])


def _new(texts: list[str], known: Sequence[str]) -> list[str]:
    """Those that say something which no known or earlier text does."""
    seen, found = [set(words(text)) for text in known], []
    for text in texts:
        own = set(words(text))
        if own and all(len(own & other) < ALIKE * len(own) for other in seen):
            seen.append(own)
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
        pairs = zip(words(idea.text), word_spans(idea.text), strict=True)
        runs = itertools.groupby(pairs, lambda pair: pair[0] not in common and shared[pair[0]] == 1)
        phrases = []
        for run in (list(run)[:2] for is_term, run in runs if is_term):
            run = run if idea.text[run[0][1].end : run[-1][1].start].isspace() else run[:1]
            if len(text := idea.text[run[0][1].start : run[-1][1].end]) >= MIN_TERM_LETTERS:
                phrases.append((min(in_references[word] for word, _ in run) > 0, len(text), text))
        if not idea.key_phrases:
            found += [Suggestion("key_phrase", one[2], index) for one in sorted(phrases)[::-1][:2]]
    return found

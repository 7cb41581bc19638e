"""Keeps the judge's findings beside the answers, so that no worker has to judge one twice."""

import time
from collections.abc import Collection, Iterator, Mapping

from django.db import transaction
from django.db.models import Min, Q, QuerySet

from assessment.models import StoredJudgement, SubmissionText
from assessment.models.judge import judge_in_use
from scoring import question as scoring
from scoring.reading.judgements import Judgement
from scoring.text import Span

TEXTS_PER_QUERY = 200
PRUNED_AT_ONCE = 900
PRUNING_SECONDS = 5


class DatabaseJudgementStore:
    """A `JudgementStore` for the site's own questions, whose `id` is their row's.

    A text that is no stored answer to the question, such as an audit's edit, is not kept, since no
    erasure would find it.
    """

    def load(self, question: scoring.Question, answers: Collection[str]) -> dict[str, Judgement]:
        return {
            row.key: _judgement(row)
            for texts in stored_texts(question, answers)
            for row in StoredJudgement.objects.filter(
                answer__in=texts, judge_revision=judge_in_use()
            )
        }

    def save(
        self, question: scoring.Question, judged: Mapping[str, Mapping[str, Judgement]]
    ) -> None:
        answers = [text for text, judgements in judged.items() if judgements]
        for texts in stored_texts(question, answers):
            # Where students wrote the same, the first one's rows serve all of them.
            firsts = dict(texts.values_list("text").annotate(Min("pk")))
            if firsts:
                _save({pk: judged[text] for text, pk in firsts.items()})


def prune() -> None:
    """Delete what other revisions of the judge found, for a few seconds at most."""
    # Unlike "is not equal", two ranges can use the index.
    others = Q(judge_revision__lt=judge_in_use()) | Q(judge_revision__gt=judge_in_use())
    outdated = StoredJudgement.objects.filter(others).values_list("pk", flat=True)
    deadline = time.monotonic() + PRUNING_SECONDS
    while time.monotonic() < deadline and (ids := list(outdated[:PRUNED_AT_ONCE])):
        StoredJudgement.objects.filter(pk__in=ids).delete()


def stored_texts(
    question: scoring.Question, answers: Collection[str]
) -> Iterator[QuerySet[SubmissionText]]:
    of_question = SubmissionText.objects.filter(submission__assignment__question=int(question.id))
    storable = [text for text in answers if "\x00" not in text]  # PostgreSQL refuses to look for it
    for start in range(0, len(storable), TEXTS_PER_QUERY):
        yield of_question.filter(text__in=storable[start : start + TEXTS_PER_QUERY])


@transaction.atomic
def _save(by_answer: Mapping[int, Mapping[str, Judgement]]) -> None:
    # An erasure locks the texts too, so it misses no row that is added here. A text that is locked
    # is passed over: judging it again costs less than a wait, and cannot deadlock.
    texts = SubmissionText.objects.filter(pk__in=by_answer)
    free = texts.select_for_update(skip_locked=True, no_key=True).values_list("pk", flat=True)
    rows = [_row(pk, key, found) for pk in free for key, found in by_answer[pk].items()]
    StoredJudgement.objects.bulk_create(rows, ignore_conflicts=True)


def _row(answer_id: int, key: str, judgement: Judgement) -> StoredJudgement:
    return StoredJudgement(
        answer_id=answer_id,
        key=key,
        shown=judgement.shown,
        contradicted=judgement.contradicted,
        named=judgement.named,
        absent=judgement.absent,
        credit=judgement.credit,
        span_start=judgement.span.start,
        span_end=judgement.span.end,
    )


def _judgement(row: StoredJudgement) -> Judgement:
    return Judgement(
        shown=row.shown,
        contradicted=row.contradicted,
        named=row.named,
        absent=row.absent,
        credit=row.credit,
        span=Span(row.span_start, row.span_end),
    )

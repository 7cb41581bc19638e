"""Keeps a language model's verdicts beside the answers, so that it is asked nothing twice."""

import dataclasses
from collections.abc import Collection, Iterator, Mapping
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from pydantic import TypeAdapter

from assessment.judgement_store import stored_texts
from assessment.models import StoredOpinion
from scoring import question as scoring
from scoring.llm.errors import LlmError
from scoring.llm.server import configured
from scoring.reading import llm_judge
from scoring.reading.opinions import PROMPT_VERSION, Opinion

# After a failure, no refit or regrade asks about that answer again for this long.
FAILURE_STANDS = timedelta(hours=1)
_OPINION = TypeAdapter(Opinion)


class DatabaseOpinionStore:
    """An `OpinionStore` for the site's own questions and the model that is set up now.

    As with judgements, a text that is no stored answer is not kept, since no erasure would find it.
    """

    def load(self, question: scoring.Question, answers: Collection[str]) -> dict[str, Opinion]:
        rows = _rows(question, answers, Q(failure=""))
        return {text: _OPINION.validate_python(verdicts) for text, verdicts in rows}

    def save(self, question: scoring.Question, opinions: Mapping[str, Opinion]) -> None:
        record(question=question, outcomes=opinions)


def unasked(question: scoring.Question, answers: Collection[str]) -> set[str]:
    """Those that the model has yet to be asked about. None, unless the question opts in."""
    wanted = {text for text in answers if llm_judge.is_asked(question, text)}
    if not (wanted and configured()):
        return set()
    settled = Q(failure="") | Q(asked_at__gt=timezone.now() - FAILURE_STANDS)
    return wanted - {text for text, _ in _rows(question, wanted, settled)}


@transaction.atomic
def record(*, question: scoring.Question, outcomes: Mapping[str, Opinion | LlmError]) -> None:
    """For every stored answer that has one of these texts."""
    model = _model()
    key = llm_judge.key_of(question, model)
    for texts in stored_texts(question, outcomes):
        # An erasure locks the texts too, so it misses no row that is added here.
        free = texts.select_for_update(of=["self"], skip_locked=True, no_key=True)
        rows = [
            _row(pk, outcomes[text], key=key, model=model)
            for pk, text in free.values_list("pk", "text")
        ]
        earlier = StoredOpinion.objects.filter(answer__in=[row.answer_id for row in rows], key=key)
        earlier.exclude(failure="").delete()
        StoredOpinion.objects.bulk_create(rows, ignore_conflicts=True)


def _row(answer_id: int, outcome: Opinion | LlmError, *, key: str, model: str) -> StoredOpinion:
    row = StoredOpinion(answer_id=answer_id, key=key, model=model, prompt_version=PROMPT_VERSION)
    if isinstance(outcome, LlmError):
        row.failure = str(outcome)
    else:
        row.verdicts = dataclasses.asdict(outcome)
    return row


def _rows(
    question: scoring.Question, answers: Collection[str], wanted: Q
) -> Iterator[tuple[str, object]]:
    rows = StoredOpinion.objects.filter(wanted, key=llm_judge.key_of(question, _model()))
    for texts in stored_texts(question, answers):
        yield from rows.filter(answer__in=texts).values_list("answer__text", "verdicts")


def _model() -> str:
    server = configured()
    return server.model if server else ""

"""Erases what has expired, once a day and a few seconds at a time."""

import time
from dataclasses import dataclass
from datetime import datetime

from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone

from assessment import overview
from privacy import answers, erasure, files, returned, tombstones, write_ahead_log
from privacy.expiry import Expiry
from privacy.models import DataPolicy, Erasure
from privacy.tally import Tally

MIN_DAYS, MAX_DAYS = 30, 36_500
TURN_SECONDS = 3
ANSWERS_AT_ONCE = 500  # in each transaction, during which nothing of the question is graded


@dataclass(frozen=True)
class Preview:
    cut_off: datetime
    tally: Tally
    marked: int
    awaited: int


def keep_days() -> int | None:
    return DataPolicy.objects.values_list("keep_days", flat=True).first()


def set_keep_days(days: int | None) -> None:
    DataPolicy.objects.update_or_create(pk=1, defaults={"keep_days": days, "applied_on": None})


def preview(days: int) -> Preview:
    expiry = Expiry(days, timezone.localdate())
    tally = answers.preview(expiry.answers())
    for rows in (*expiry.leftovers(), {"people": expiry.people()}):
        tally.count(rows)
    marked = expiry.answers().filter(overview.MARKED).count()
    return Preview(expiry.cut_off, tally, marked, expiry.awaited().count())


def run() -> None:
    """For the schedule. With no limit set, it still finishes erasures and clears old sessions."""
    deadline = time.monotonic() + TURN_SECONDS
    erasure.finish()
    returned.erase_again(tombstones.read(tombstones.folder()))  # after the database's own restore
    Session.objects.filter(expire_date__lt=timezone.now()).delete()
    while _step() and time.monotonic() < deadline:
        pass
    write_ahead_log.empty_after_commit()


@transaction.atomic
def _step() -> bool:
    """Whether today's work may go on. The lock lets a changed setting stop it between steps."""
    today = timezone.localdate()
    policy = DataPolicy.objects.select_for_update(no_key=True).first()
    if not (policy and policy.keep_days) or policy.applied_on == today:
        return False
    expiry = Expiry(policy.keep_days, today)
    old = expiry.answers().order_by("pk")
    # One question after another, so that each learns again once.
    if question := old.values_list("assignment__question", flat=True).first():
        expired_ids = old.filter(assignment__question=question).values_list("pk", flat=True)
        tally = answers.erase(list(expired_ids[:ANSWERS_AT_ONCE]))
    elif people := list(expiry.people().order_by("pk")[: erasure.PEOPLE_AT_ONCE]):
        tally = erasure.erase_people(people)
    else:
        tally = Tally()
        for rows in expiry.leftovers():
            tally.delete(rows)
        files.doom_strays()
        policy.applied_on = today
        policy.save()
    if tally.counts.total():
        todays = Erasure.objects.filter(cause=Erasure.Cause.AGE, created_at__date=today).first()
        tally.add_to(todays or Erasure(cause=Erasure.Cause.AGE))
    return policy.applied_on != today

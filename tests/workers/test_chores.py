import time

import pytest
from django.utils import timezone

from assessment import jobs
from assessment.models import Grade, Job, Queue
from tests.factories import submission
from workers import chores, tasks

pytestmark = pytest.mark.django_db(transaction=True)


def test_chores_keep_their_own_time_and_a_broken_one_stops_nothing(assignment, monkeypatch):
    done = []

    def broken():
        raise RuntimeError

    def due():
        done.append("due")

    def later():
        done.append("later")

    own = {broken: 60, due: 60, later: 600}
    monkeypatch.setitem(chores.SECONDS_APART, Queue.LIVE, own)
    monkeypatch.setattr(chores, "_began", dict.fromkeys(own, time.monotonic() - 61))
    submission(assignment)
    for _ in range(2):
        tasks.work("live")
    assert done == ["due"]
    assert Grade.objects.count() == 1


def test_every_chore_runs_on_a_site_in_use(assignment):
    submission(assignment)
    old = Job.objects.all()
    old.update(status="done", run_after=timezone.now() - 2 * jobs.KEEP_DONE)
    for own in chores.SECONDS_APART.values():
        for chore in own:
            chore()
    assert not old.exists()

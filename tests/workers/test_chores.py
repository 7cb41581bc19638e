from unittest.mock import Mock

import pytest
from django.utils import timezone

from assessment import jobs
from assessment.models import Grade, Job, Queue
from tests.factories import submission
from workers import chores
from workers.turns import Turns
from workers.worker import Worker

pytestmark = pytest.mark.django_db(transaction=True)


def test_chores_keep_their_own_time_and_a_broken_one_stops_nothing(assignment, monkeypatch):
    done = []

    def broken():
        raise RuntimeError

    def due():
        done.append("due")

    def later():
        done.append("later")

    monkeypatch.setitem(chores.SECONDS_APART, Queue.LIVE, {broken: 60, due: 60, later: 600})
    clock = Mock(monotonic=Mock(return_value=0))
    monkeypatch.setattr(chores, "time", clock)
    turns = Turns(Worker())
    clock.monotonic.return_value = 61
    submission(assignment)
    for _ in range(2):
        turns.take(Queue.LIVE)
    assert done == ["due"]
    assert Grade.objects.count() == 1


def test_every_chore_runs_on_a_site_in_use(assignment):
    submission(assignment)
    old = Job.objects.all()
    old.update(status="done", run_after=timezone.now() - 2 * jobs.KEEP_DONE)
    for of_queue in chores.SECONDS_APART.values():
        for chore in of_queue:
            chore()
    assert not old.exists()

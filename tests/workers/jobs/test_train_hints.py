"""What stops and deaths of the worker do to a training."""

import itertools

import pytest
from django.utils import timezone

from assessment import jobs
from assessment.models import Job, Queue
from feedback import versions
from workers import runner
from workers.jobs import train_hints
from workers.worker import Worker

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def endless(monkeypatch):
    monkeypatch.setattr(train_hints, "_train", lambda *args: itertools.repeat(0.5))
    monkeypatch.setattr(train_hints, "TURN_SECONDS", 0)


def turn_of_a_new_worker():
    Job.objects.update(run_after=timezone.now())
    assert runner.run_next(Worker(), Queue.BACKGROUND)


def death_in_a_turn():
    Job.objects.update(run_after=timezone.now())
    assert jobs.claim(Queue.BACKGROUND)
    Job.objects.update(lease_until=timezone.now())
    jobs.sweep(Queue.BACKGROUND)


def test_paused_work_has_as_many_attempts_as_new_work(question):
    turn_of_a_new_worker()
    for _ in range(jobs.MAX_ATTEMPTS):
        assert Job.objects.get().status == Job.Status.QUEUED
        death_in_a_turn()
    assert Job.objects.get().status == Job.Status.FAILED


def test_stops_between_turns_are_no_failures(question):
    for _ in range(2 * train_hints.MAX_DEATHS):
        turn_of_a_new_worker()
    assert Job.objects.values_list("status", "error").get() == (Job.Status.QUEUED, "")


def test_training_that_keeps_killing_its_worker_fails_and_is_queued_again_later(question):
    for _ in range(train_hints.MAX_DEATHS + jobs.MAX_ATTEMPTS):
        if Job.objects.get().status == Job.Status.QUEUED:
            death_in_a_turn()
        if Job.objects.get().status == Job.Status.QUEUED:
            turn_of_a_new_worker()
    versions.train_if_stale(question=question)
    assert Job.objects.get().status == Job.Status.FAILED
    Job.objects.update(started_at=timezone.now() - versions.REST_AFTER_FAILURE)
    versions.train_if_stale(question=question)
    assert Job.objects.get().status == Job.Status.QUEUED

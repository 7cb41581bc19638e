"""A teacher reads the likely cause of a refusal and its remedy, and never the LMS's JSON."""

from datetime import timedelta

import pytest
import requests
from django.utils import timezone

from lms.adapter.failures import failure
from lms.models import Delivery, ResourceLink
from tests.lms.driving import graded_assignment
from tests.lms.test_gradebook import deliver
from tests.lms.test_passback import CELL, answer_of

pytestmark = pytest.mark.django_db
MISHAPS = {
    "unenrolled": lambda lms: lms.unenrolled.add("student-1"),
    "deleted": lambda lms: lms.deleted_columns.add("link-1"),
    "locked": lambda lms: lms.locked.add(CELL),
    "unpublished": lambda lms: lms.unpublished.add("link-1"),
    "concluded": lambda lms: setattr(lms, "has_concluded", True),
    "other audience": lambda lms: setattr(lms, "audience", "another"),
    "clock ahead": lambda lms: lms.scripted.update({"/scores": [(409, [], {})]}),
}


@pytest.mark.parametrize(
    ("lms", "mishap", "status", "words"),
    [
        ("moodle", "unenrolled", "rejected", "no longer enrolled"),
        ("canvas", "unenrolled", "rejected", "no longer enrolled"),
        ("moodle", "deleted", "rejected", "probably been deleted"),
        ("canvas", "deleted", "rejected", "probably been deleted"),
        ("moodle", "locked", "locked", "once it is unlocked"),
        ("canvas", "unpublished", "rejected", "Publish the assignment"),
        ("canvas", "concluded", "rejected", "Reopen the course"),
        ("moodle", "other audience", "waiting", "token audience"),
        ("moodle", "clock ahead", "waiting", "compare the clocks"),
    ],
    indirect=["lms"],
)
def test_refusal_names_its_cause(lms, mishap, status, words):
    graded_assignment(lms)
    answer = answer_of(lms, "student-1")
    # A comparison with the gradebook would queue a locked grade again.
    ResourceLink.objects.update(reconcile_after=timezone.now() + timedelta(hours=1))
    MISHAPS[mishap](lms)
    deliver(lms, answer, 2, "A private comment")
    delivery = Delivery.objects.get()
    assert delivery.status == status
    assert words in delivery.detail
    assert not any(raw in delivery.detail for raw in ("{", "[", "private"))


@pytest.mark.parametrize(
    ("body", "quoted"),
    [
        (b'{"status": 400, "message": "Too high"}', ": Too high"),
        (b'{"error": "invalid_request", "error_description": "Too high."}', ": Too high"),
        (b'{"scoreGiven": ["Too high."]}', ": Too high"),
        (b"<style>p { margin: 0 }</style><p>Too\n high", ": Too high"),
        (rb'{"message": "Too\u0000 high\ud800"}', ": Too high"),
        (b'{"code": 7}', ""),
        (b'{"cut off', ""),
        (b"[" * 100_000, ""),
    ],
    ids=range(8),
)
def test_unknown_refusal_is_quoted_as_plain_words(body, quoted):
    response = requests.Response()
    response.status_code, response.reason, response._content = 400, "Bad Request", body
    response.url, response.encoding = "https://lms.example/lineitems/1/scores", "utf-8"
    assert str(failure(response)) == f"The LMS answered 400 Bad Request{quoted}."

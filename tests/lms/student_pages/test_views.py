import time
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from assessment import grade_history, releases
from assessment.models import Job, Submission
from lms import tokens
from lms.student_pages import pacing
from lms.tokens import Seat
from scoring.grader import Doubt, Reason, Result
from scoring.text import Span, contains
from tests import factories
from tests.factories import mark, submission, work
from tests.samples import FRENCH, OSMOSIS, PUMPS, SALT

pytestmark = pytest.mark.django_db


def holder_of(token):
    return Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {token}"})


@pytest.fixture
def seated(student, assignment):
    return holder_of(tokens.issue(Seat(student, assignment)))


def shown(client):
    return client.get("/student/state").json()["html"]


def test_answer_is_pending_then_graded_with_no_cookie(seated):
    response = seated.post("/student/submit", {"text": OSMOSIS})
    assert response.json()["pending"]
    assert not response.cookies
    work()
    assert all(text in shown(seated) for text in ("1 of 3", "Provisional", "Hint", "<mark>"))


def test_nothing_of_the_rubric_reaches_the_student(client, seated, assignment, teacher):
    seated.post("/student/submit", {"text": "Things go through."})
    work()
    client.force_login(teacher)
    pages = shown(seated) + client.get(f"/preview/{assignment.pk}/").text
    rubric = assignment.question.rubric.definition
    secrets = [text for idea in rubric.ideas for text in (idea.text, *idea.key_phrases)]
    assert not [text for text in [*rubric.references, *secrets] if contains(pages, text)]


def test_hint_points_at_the_misconception(seated):
    seated.post("/student/submit", {"text": f"{PUMPS} {SALT}"})
    work()
    assert "Which part of brine" in shown(seated)
    assert f"(to reconsider) </span>{SALT}</mark>" in shown(seated)


def test_held_or_failed_answer_shows_no_score(seated):
    seated.post("/student/submit", {"text": FRENCH})
    work()
    seated.post("/student/submit", {"text": OSMOSIS})
    Job.objects.filter(status=Job.Status.QUEUED).update(status=Job.Status.FAILED)
    assert shown(seated).count("The grader could not score") == 2
    assert " of 3" not in shown(seated)


def test_student_sees_the_mark_and_then_that_it_is_final(seated, student, assignment, teacher):
    mark(submission(assignment, OSMOSIS, student), 2, comment="Say <why>")
    assert all(text in shown(seated) for text in ("2 of 3", "Provisional", "Say &lt;why&gt;"))
    releases.release(assignment=assignment, by=teacher)
    assert "Final" in shown(seated)


@pytest.mark.parametrize(("length", "status"), [(30_001, 400), (3_000_000, 413)])
def test_over_long_answer_is_told_the_limit(seated, length, status):
    response = seated.post("/student/submit", {"text": "a" * length})
    assertContains(response, "30,000", status_code=status)
    assert not Submission.objects.exists()


def test_token_reaches_only_its_own_seat(seated, student, assignment):
    submission(assignment, "A classmate wrote this.")
    submission(factories.assignment(student.course), "Another assignment.", student)
    assertNotContains(seated.get("/student/state", {"member": 2, "assignment": 2}), "Attempt")


def test_forged_token_is_refused(student, assignment):
    valid = tokens.issue(Seat(student, assignment))
    other = tokens.issue(Seat(factories.member(student.course), assignment))
    for token in ("", other.split(":")[0] + valid[valid.index(":") :]):
        assertContains(holder_of(token).get("/student/state"), "Open the activity", status_code=401)


def test_expired_token_still_saves_the_draft(seated, assignment, monkeypatch):
    later = time.time() + tokens.LIFETIME.total_seconds() + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert seated.post("/student/submit", {"text": OSMOSIS}).status_code == 401
    seated.post("/student/draft", {"text": OSMOSIS})
    assert assignment.drafts.get().text == OSMOSIS


def test_token_dies_with_the_membership(seated, student):
    student.active = False
    student.save()
    assert seated.get("/student/state").status_code == 403


def test_submitting_too_fast_uses_no_attempt(seated, settings):
    settings.SUBMISSIONS_PER_MINUTE = 2
    for text in (OSMOSIS, PUMPS, PUMPS):  # a double click is no attempt
        assert seated.post("/student/submit", {"text": text}).status_code == 200
    refused = seated.post("/student/submit", {"text": SALT})
    assert refused.status_code == 429
    assert f"try again in {refused['Retry-After']} s" in refused.json()["error"]
    Submission.objects.filter(attempt=1).update(created_at=timezone.now() - timedelta(seconds=61))
    assert seated.post("/student/submit", {"text": SALT}).json()["attempts"] == 3


def test_waiting_student_learns_their_place_and_then_the_grade(seated, assignment):
    for _ in range(3):
        submission(assignment)
    assert seated.post("/student/submit", {"text": OSMOSIS}).json()["ahead"] == 3
    submission(assignment)
    reply = seated.get("/student/state?waiting").json()
    assert (reply["ahead"], "html" in reply, reply["pace"]["queued_ms"]) == (3, False, 150)
    work()
    assert "1 of 3" in seated.get("/student/state?waiting").json()["html"]


def test_a_crowd_slows_drafts_and_polls(seated):
    def pace():
        return seated.post("/student/draft", {"text": "Water"}).json()["pace"]

    assert pace() == {"save_ms": 1000, "idle_ms": 15_000, "queued_ms": 0}
    for other in range(299):
        pacing.pace(-other, 0)
    assert pace() == {"save_ms": 15_000, "idle_ms": 30_000, "queued_ms": 0}


def test_answer_that_waited_for_the_server_across_the_closing_is_taken(seated, assignment):
    for seconds, text, status in ((10, OSMOSIS, 200), (31, PUMPS, 403)):
        assignment.activity.closes_at = timezone.now() - timedelta(seconds=seconds)
        assignment.activity.save()
        assert seated.post("/student/submit", {"text": text}).status_code == status


def test_the_words_that_had_an_attempt_held_are_marked_whatever_the_hint(
    seated, assignment, student
):
    listed = "osmosis, ATP, endocytosis"
    doubt = Doubt(Reason.LOOSE_WORDS, Span(0, len(listed)))
    held = Result(0, 0, 0.5, (Reason.LOOSE_WORDS,), doubts=(doubt,))
    for text in (f"{listed}. {OSMOSIS}", f"{listed}. {PUMPS}"):
        attempt = submission(assignment, text, student)
        grade_history.record_grades(question=assignment.question, results={attempt: held})
    assert shown(seated).count(f"{listed}</mark>") == 2

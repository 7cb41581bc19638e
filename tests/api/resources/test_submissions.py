from functools import partial

import pytest
from django.utils import timezone

from api.models import Receipt
from assessment.dates import GRACE
from assessment.models import Activity, Job, Role, Submission, SubmissionText
from scoring.grader import Reason
from scoring.text import MAX_ANSWER_LENGTH
from tests import factories
from tests.api.calling import Caller, grade, refusal
from tests.samples import OSMOSIS, PUMPS


@pytest.fixture
def submit(api, assignment, student):
    def send(text=OSMOSIS, key=None, by=api, member=student):
        headers = {} if key is None else {"Idempotency-Key": key}
        return by.post(
            "submissions/", headers, assignment=assignment.pk, member=member.pk, text=text
        )

    return send


def test_submission_is_queued_for_grading(submit):
    response = submit(" Two\nlines ")
    reply = response.json()
    assert (response.status_code, reply["status"], reply["grade"]) == (201, "pending", None)
    assert reply["text"] == " Two\nlines "
    assert Job.objects.filter(kind=Job.Kind.GRADE, submission=reply["id"]).exists()


def test_late_retry_returns_the_first_submission(submit):
    first = submit(key="a")
    submit(PUMPS, key="b")
    Activity.objects.update(closes_at=timezone.now() - GRACE)
    retry = submit(key="a")
    assert (retry.status_code, retry.json()) == (201, first.json())
    assert "Idempotent-Replayed" in retry
    assert "Idempotent-Replayed" not in first
    assert Submission.objects.count() == 2


def test_key_with_another_body_is_refused(submit, question):
    submit(key="a")
    assert refusal(submit(PUMPS, key="a")) == (409, "key_reused")
    assert refusal(submit(key="a", member=factories.member(question.course))) == (409, "key_reused")
    assert Submission.objects.count() == 1


def test_each_sender_has_keys_of_their_own(submit, question):
    submit(key="a")
    colleague = Caller(factories.member(question.course, Role.INSTRUCTOR).person)
    assert submit(PUMPS, key="a", by=colleague).json()["attempt"] == 2


@pytest.mark.django_db(transaction=True)
def test_key_sent_twice_at_once_makes_one_submission(submit, teacher):
    steps = [partial(submit, text, "a", Caller(teacher)) for text in (OSMOSIS, PUMPS)]
    assert sorted(reply.status_code for reply in factories.at_once(*steps)) == [201, 409]
    assert Submission.objects.count() == 1


def test_closed_assignment_refuses_and_leaves_the_key_unused(submit):
    Activity.objects.update(closes_at=timezone.now() - GRACE)
    response = submit(key="a")
    assert refusal(response) == (403, "closed")
    assert "This work has closed" in response.json()["detail"]
    Activity.objects.update(closes_at=None)
    assert submit(PUMPS, key="a").status_code == 201


def test_member_of_the_callers_other_course_cannot_answer(submit, teacher):
    other = factories.assignment().question.course
    teacher.memberships.create(course=other, role=Role.INSTRUCTOR)
    assert refusal(submit(member=factories.member(other))) == (403, "closed")


def test_unusable_text_or_key_is_refused(submit):
    for response in (
        submit(" "),
        submit("x" * (MAX_ANSWER_LENGTH + 1)),
        submit(key=""),
        submit(key="k" * 256),
    ):
        assert refusal(response) == (400, "invalid")
    assert submit("😀" * MAX_ANSWER_LENGTH).status_code == 201


def test_erasing_the_text_erases_its_receipt(api, submit):
    pk = submit(key="a").json()["id"]
    SubmissionText.objects.all().delete()
    assert not Receipt.objects.exists()
    assert api.get(f"submissions/{pk}/").json()["text"] == ""


def test_status_follows_the_grade_that_stands(api, assignment):
    names = ("pending", "scored", "held", "failed", "marked")
    answers = {name: factories.submission(assignment) for name in names}
    grade(answers["scored"], 0, (Reason.LOOSE_WORDS,))
    grade(answers["scored"], 1)
    grade(answers["held"], 1, (Reason.LOOSE_WORDS,))
    answers["failed"].jobs.update(status=Job.Status.FAILED)
    factories.mark(answers["marked"], 3)
    grade(answers["marked"], 0)
    for name, answer in answers.items():
        assert api.ids("submissions/", status=name) == [answer.pk]
    rows = api.get("submissions/").json()["results"]
    assert [row["grade"] and row["grade"]["score"] for row in rows] == [None, 1, 1, None, 3]

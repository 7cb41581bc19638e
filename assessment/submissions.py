"""A student's attempts."""

import math
from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from assessment import allowances, jobs, word_limits
from assessment.errors import Closed, TooFast
from assessment.languages import local_count
from assessment.models import Assignment, Member, Queue, Submission, SubmissionText
from scoring.errors import InputError
from scoring.text import MAX_ANSWER_LENGTH, check_length


def check_access(*, assignment: Assignment, member: Member) -> None:
    """Teachers may try a draft; students reach only what is published in their own course.

    Raises `Closed` for anybody else.
    """
    question = assignment.question
    if member.course_id != question.course_id or not (member.active and member.person.is_active):
        raise Closed(gettext("You are not a member of this course."))
    if not question.published_at and not member.is_staff:
        raise Closed(gettext("Your teacher has not published this question yet."))


@transaction.atomic
def submit(*, assignment: Assignment, member: Member, text: str, per_minute: int = 0) -> Submission:
    """Record an attempt and queue its grading.

    Sending the last attempt's text again, as a double click does, returns that attempt. Spaces and
    line breaks inside the text are part of it. A draft that says something else is left alone.
    `per_minute` limits the member's attempts at this assignment; 0 is no limit.

    Raises `Closed` if the member has no access, time or attempt left, `InputError` if the text is
    empty, too long or outside the limits on words, and `TooFast` beyond `per_minute`.
    """
    check_access(assignment=assignment, member=member)
    text = storable(text)
    if len(text) > MAX_ANSWER_LENGTH:
        raise InputError(
            gettext("The answer has %(count)s characters, and the limit is %(limit)s.")
            % {"count": local_count(len(text)), "limit": local_count(MAX_ANSWER_LENGTH)}
        )
    if not text.strip():
        raise InputError(gettext("Write your answer first."))
    Member.objects.select_for_update(no_key=True).get(pk=member.pk)
    last = assignment.submissions.filter(member=member).order_by("attempt").last()
    if last and last.text.strip() == text.strip():
        return last
    used = last.attempt if last else 0
    allowance = allowances.allowance(assignment=assignment, member=member, used=used)
    if allowance.closed:
        raise Closed(allowance.closed)
    word_limits.check(assignment, text)
    if 0 < per_minute <= used:
        oldest = assignment.submissions.get(member=member, attempt=used - per_minute + 1)
        if (wait := 60 - (timezone.now() - oldest.created_at).total_seconds()) > 0:
            raise TooFast(math.ceil(wait))
    submission = Submission.objects.create(
        assignment=assignment,
        member=member,
        attempt=used + 1,
        rubric=assignment.question.rubric,
        was_late=allowance.dates.is_overdue,
    )
    SubmissionText.objects.create(submission=submission, text=text)
    assignment.drafts.filter(member=member, text=text).delete()
    jobs.queue_grading(
        question=assignment.question, submission_ids=[submission.pk], queue=Queue.LIVE
    )
    return submission


@transaction.atomic
def add_imported(
    *, assignment: Assignment, answers: Sequence[tuple[Member, str]]
) -> list[Submission]:
    """Record attempts that were made elsewhere. No date or limit on attempts or words applies.

    Raises `InputError` if a text is too long.
    """
    assignment.question.lock()
    last = dict(assignment.submissions.order_by("attempt").values_list("member", "attempt"))
    shared_fields, added = {"assignment": assignment, "rubric": assignment.question.rubric}, []
    for member, text in answers:
        check_length(text)
        last[member.pk] = last.get(member.pk, 0) + 1
        added.append(Submission(member=member, attempt=last[member.pk], **shared_fields))
    Submission.objects.bulk_create(added)
    SubmissionText.objects.bulk_create(
        SubmissionText(submission=submission, text=storable(text))
        for submission, (_, text) in zip(added, answers, strict=True)
    )
    jobs.queue_grading(
        question=assignment.question,
        submission_ids=[submission.pk for submission in added],
        queue=Queue.BACKGROUND,
    )
    return added


def storable(text: str) -> str:
    """Browsers send a line break as two characters, and PostgreSQL stores no NUL."""
    return text.replace("\r\n", "\n").replace("\x00", "")

"""A student asks a teacher to look at a grade again."""

from django.db import transaction
from django.utils.translation import gettext

from assessment.languages import local_count
from assessment.models import Appeal, Grade, Submission
from scoring.errors import InputError

MAX_REASON_LENGTH = 2000


def may_appeal(submission: Submission, grade: Grade) -> bool:
    """Once for each attempt: the mark that answers an appeal is final."""
    return grade.share < 1 and not submission.appeals.all()


@transaction.atomic
def appeal(*, grade: Grade, reason: str) -> Appeal:
    """Raises `InputError` if the reason is empty or too long, or the attempt cannot be appealed."""
    reason = reason.replace("\r\n", "\n").replace("\x00", "").strip()
    if not reason:
        raise InputError(gettext("Say what you think was missed."))
    if len(reason) > MAX_REASON_LENGTH:
        raise InputError(
            gettext("The reason has %(count)s characters, and the limit is %(limit)s.")
            % {"count": local_count(len(reason)), "limit": local_count(MAX_REASON_LENGTH)}
        )
    submission = Submission.objects.select_for_update(no_key=True).get(pk=grade.submission_id)
    if same := submission.appeals.filter(grade=grade, reason=reason).first():
        return same  # a double click
    if not submission.grades.filter(pk=grade.pk).exists():  # its marker has undone it
        raise InputError(
            gettext("This grade has just changed. Look at it again before you appeal.")
        )
    if not may_appeal(submission, grade):
        raise InputError(gettext("This attempt cannot be appealed again."))
    return Appeal.objects.create(submission=submission, grade=grade, reason=reason)

"""A short-lived signed token for one person and one assignment. It never goes into a URL."""

from dataclasses import dataclass
from datetime import timedelta

from django.core import signing

from assessment.models import Assignment, Member
from assessment.submissions import check_access
from scoring.errors import GradeloopError

LIFETIME = timedelta(hours=3)
# An expired page can still save what is typed into it: a frame may have no storage of its own.
DRAFT_LIFETIME = timedelta(hours=24)
_SALT = "lms.student"


class BadToken(GradeloopError):
    """The token is missing, forged or too old."""


@dataclass(frozen=True)
class Seat:
    """One member at one assignment."""

    member: Member
    assignment: Assignment


def issue(seat: Seat) -> str:
    return signing.dumps([seat.member.pk, seat.assignment.pk], salt=_SALT)


def redeem(token: str, lifetime: timedelta = LIFETIME) -> Seat:
    """Access is checked on every use, so a token dies with the membership."""
    try:
        member_id, assignment_id = signing.loads(token, salt=_SALT, max_age=lifetime)
        member = Member.objects.select_related("person").get(pk=member_id)
        assignment = Assignment.objects.select_related("question").get(pk=assignment_id)
    except (signing.BadSignature, Member.DoesNotExist, Assignment.DoesNotExist) as error:
        raise BadToken("This page has expired. Open the activity again to go on.") from error
    check_access(assignment=assignment, member=member)
    return Seat(member, assignment)

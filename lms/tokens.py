"""A short-lived signed token for one person and one assignment. It never goes into a URL."""

from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.utils.translation import gettext_lazy

from assessment import languages
from assessment.models import Assignment, Member
from assessment.submissions import check_access
from scoring.errors import GradeloopError

LIFETIME = timedelta(hours=3)
# An expired page can still save what is typed into it: a frame may have no storage of its own.
DRAFT_LIFETIME = timedelta(hours=24)
_SALT = "lms.student"
_EXPIRED = gettext_lazy("This page has expired. Open the activity again to go on.")


class BadToken(GradeloopError):
    """The token is missing, forged or too old."""


@dataclass(frozen=True)
class Seat:
    """One member at one assignment."""

    member: Member
    assignment: Assignment

    @property
    def ids(self) -> tuple[int, int]:
        return self.member.pk, self.assignment.pk

    @property
    def language(self) -> str:
        return languages.for_student(self.member, self.assignment.question)


def issue(seat: Seat) -> str:
    return signing.dumps([*seat.ids, seat.language], salt=_SALT)


def language_of(token: str) -> str:
    """The language of the token's page, which holds also for saying that it has expired."""
    try:
        _, _, language = signing.loads(token, salt=_SALT)
    except (signing.BadSignature, ValueError):  # the latter for a page left open over an upgrade
        return settings.LANGUAGE_CODE
    return language


def read(token: str, lifetime: timedelta = LIFETIME) -> tuple[int, int]:
    """The seat's ids, with no look at the database.

    Raises `BadToken` if the token is forged or has expired.
    """
    try:
        member_id, assignment_id, *_ = signing.loads(token, salt=_SALT, max_age=lifetime)
    except signing.BadSignature as error:
        raise BadToken(_EXPIRED) from error
    return member_id, assignment_id


def redeem(token: str, lifetime: timedelta = LIFETIME) -> Seat:
    """Access is checked on every use, so a token dies with the membership.

    Raises `BadToken` if the token is forged, has expired or names no seat, and `Closed` if the
    member has no access.
    """
    member_id, assignment_id = read(token, lifetime)
    try:
        member = Member.objects.select_related("person").get(pk=member_id)
        assignment = Assignment.objects.select_related("question", "activity").get(pk=assignment_id)
    except (Member.DoesNotExist, Assignment.DoesNotExist) as error:
        raise BadToken(_EXPIRED) from error
    check_access(assignment=assignment, member=member)
    return Seat(member, assignment)

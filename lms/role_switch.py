"""After "Switch role to Student", Moodle launches a teacher as a plain learner.

Its roster still lists their own role, which tells them from a teacher who has become a student.
"""

from django.utils import timezone

from assessment.models import Member, Role
from lms.adapter.services import read_roster
from lms.claims import Launch
from lms.enrolment import RIGHTS_LAST
from lms.errors import LmsError
from lms.models import Registration
from lms.roles import role_of


def teacher_in(*, registration: Registration, launch: Launch) -> Member | None:
    """The member, if this launch is a teacher's look at the student's page. It gives no rights."""
    if not (registration.is_moodle and launch.context and role_of(launch.roles) == Role.STUDENT):
        return None
    member = (
        Member.objects.filter(
            person__platform=registration.platform.label,
            person__subject=launch.sub,
            course__context__lms_id=launch.context.id,
        )
        .exclude(role=Role.STUDENT)
        .first()
    )
    if member is None or not _is_still_teacher(member, registration, launch):
        return None
    if member.role == Role.TEST_STUDENT or not member.active:
        member.role, member.active = Role.TEST_STUDENT, True
        member.rights_until = timezone.now() + RIGHTS_LAST  # or the roster would end the preview
        member.save(update_fields=["role", "active", "rights_until"])
    return member


def _is_still_teacher(member: Member, registration: Registration, launch: Launch) -> bool:
    """A manager is on no roster. Where none can be read, a recent launch as a teacher decides."""
    has_rights = bool(
        member.active and member.rights_until and member.rights_until > timezone.now()
    )
    was_teacher_lately = has_rights and member.role != Role.TEST_STUDENT
    if not launch.roster_url:
        return was_teacher_lately
    try:
        entries = read_roster(registration, launch.roster_url)
    except LmsError:
        return was_teacher_lately
    listed_as = [role_of(entry.roles) for entry in entries if entry.user_id == launch.sub]
    return Role.STUDENT not in listed_as

"""Reads a course's members from the LMS, so that teachers see who has not answered."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from assessment.models import Course, Member, Role
from lms import enrolment, groups
from lms.adapter.services import read_roster
from lms.claims import RosterEntry
from lms.errors import LmsError
from lms.models import Context, Platform
from lms.roles import role_of

LEASE = timedelta(minutes=10)


def ask(*, course: Course) -> None:
    Context.objects.filter(course=course).exclude(roster_url="").update(
        roster_due_at=timezone.now()
    )


def sync_next(course: Course | None = None) -> bool:
    """Whether a roster was due, in `course` or in any. After a failure, a launch asks again."""
    started = timezone.now()
    due = Context.objects.filter(roster_due_at__lte=started)
    if course:
        due = due.filter(course=course)
    context = due.filter(platform__active=True, registration__paused_until__lte=started).first()
    if not (context and context.registration):
        return False
    if due.filter(pk=context.pk).update(roster_due_at=started + LEASE):
        row = Context.objects.filter(pk=context.pk)
        try:
            _store(context, read_roster(context.registration, context.roster_url), started)
            row.update(roster_due_at=None, roster_read_at=started, roster_error="")
        except LmsError as error:
            row.update(roster_due_at=None, roster_error=str(error))
    return True


@transaction.atomic
def _store(context: Context, entries: Sequence[RosterEntry], started: datetime) -> None:
    """A roster adds students only. Rights come from a launch, and from nothing else."""
    platform = Platform.objects.select_for_update(no_key=True).get(pk=context.platform_id)
    roles = {entry.user_id: role_of(entry.roles) for entry in entries if entry.status == "Active"}
    ended = {entry.user_id for entry in entries} - roles.keys()
    members = context.course.members.filter(person__platform=platform.label)
    known = {member.person.subject: member for member in members.select_related("person")}
    for entry in entries:
        if roles.get(entry.user_id) == Role.STUDENT and entry.user_id not in known:
            person = enrolment.person_at(platform, entry.user_id, entry.full_name)
            known[entry.user_id] = members.create(
                course=context.course, person=person, role=Role.STUDENT
            )
    with_groups = any(entry.group_enrollments for entry in entries)
    for entry in entries:
        if entry.user_id in known:
            if context.registration and context.registration.is_moodle:
                _note_role_switch(known[entry.user_id], roles.get(entry.user_id))
            enrolment.note_name(known[entry.user_id].person, entry.full_name)
            enrolment.note_student_id(known[entry.user_id].person, entry.lis_person_sourcedid)
            groups.note_roster_entry(
                member=known[entry.user_id], entry=entry, with_groups=with_groups
            )
    for subject, member in known.items():
        # A recent launch outweighs a roster that merely lacks somebody: rosters lag, a manager is
        # on none, and Moodle's lists a non-editing teacher as a learner.
        recent = (member.rights_until or started) > started and subject not in ended
        listed = roles.get(subject) == member.role
        active = (member.active and (recent or listed)) or (listed and member.role == Role.STUDENT)
        if active != member.active:
            members.filter(pk=member.pk).update(active=active)


def _note_role_switch(member: Member, listed_as: Role | None) -> None:
    """For a teacher whose launch was taken for a student's. See `lms.role_switch`."""
    corrections = {
        (Role.STUDENT, Role.INSTRUCTOR): Role.TEST_STUDENT,
        (Role.TEST_STUDENT, Role.STUDENT): Role.STUDENT,
    }
    if listed_as and (role := corrections.get((Role(member.role), listed_as))):
        member.role = role
        member.save(update_fields=["role"])

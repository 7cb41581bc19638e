"""Groups and sections, and who is limited to their own, as launches and rosters state them."""

from collections.abc import Collection

from assessment.models import Member, Role
from lms.claims import CANVAS_SECTIONS, GROUP_SOURCES, MOODLE_GROUPS, Launch, RosterEntry
from lms.roles import role_of

ROSTER_GROUPS = "roster_groups"


def note_launch(*, member: Member, launch: Launch) -> None:
    """A variable that the platform did not fill in says nothing, and changes nothing."""
    for source in GROUP_SOURCES:
        if (ids := launch.group_ids(source)) is not None:
            _replace(member, source, ids)
    if launch.is_section_restricted is not None:
        limit(member, launch.is_section_restricted)


def note_roster_entry(*, member: Member, entry: RosterEntry, with_groups: bool) -> None:
    if with_groups:
        _replace(member, ROSTER_GROUPS, [group.group_id for group in entry.group_enrollments])
    if member.role not in (Role.INSTRUCTOR, Role.ASSISTANT) or _is_in(member, CANVAS_SECTIONS):
        return
    # Moodle launches a non-editing teacher as an instructor, and lists them as a learner. It does
    # not say whether groups are separate, so one who is in a group is taken to be its tutor.
    listed_as = role_of(entry.roles)
    if listed_as == Role.STUDENT and _is_in(member, MOODLE_GROUPS):
        limit(member, True)
    elif listed_as == Role.INSTRUCTOR:
        limit(member, False)


def may_be_tutor(member: Member) -> bool:
    """Whether only the roster can tell if the member is to be limited."""
    return member.role == Role.INSTRUCTOR and _is_in(member, MOODLE_GROUPS)


def is_limited_in_moodle(member: Member) -> bool:
    return member.limited_by_lms and _is_in(member, MOODLE_GROUPS)


def _is_in(member: Member, source: str) -> bool:
    return member.groups.filter(lms_id__startswith=f"{source}:").exists()


def limit(member: Member, is_limited: bool) -> None:
    if member.limited_by_lms != is_limited:
        member.limited_by_lms = is_limited
        member.set_role(Role(member.role))
        member.save(update_fields=["limited_by_lms", "role"])


def _replace(member: Member, source: str, ids: Collection[str]) -> None:
    """Groups from another source, or made by hand, stay."""
    kind = "Section" if source == CANVAS_SECTIONS else "Group"
    names = {f"{source}:{lms_id}": f"{kind} {lms_id}"[:255] for lms_id in ids}
    held = {group.lms_id: group for group in member.groups.filter(lms_id__startswith=f"{source}:")}
    for lms_id in held.keys() - names.keys():
        member.groups.remove(held[lms_id])
    for lms_id in names.keys() - held.keys():
        group, _ = member.course.groups.get_or_create(
            lms_id=lms_id, defaults={"name": names[lms_id]}
        )
        member.groups.add(group)

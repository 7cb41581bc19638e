"""Courses, people and roles, as a launch states them."""

import uuid
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy

from assessment import languages
from assessment.models import Course, Member, Person, Role
from lms import groups
from lms.claims import Launch
from lms.errors import Refused
from lms.models import Context, Platform, Registration
from lms.roles import role_of

RIGHTS_LAST = timedelta(seconds=settings.SESSION_COOKIE_AGE)
ROSTER_STALE_AFTER = timedelta(hours=1)


def enrol(*, registration: Registration, launch: Launch) -> Member:
    """The launch replaces what was known of the person's role, for better or worse.

    Raises `Refused` if the launch has no course or no known role, or the account is switched off.
    """
    platform, role = registration.platform, role_of(launch.roles)
    if launch.context is None:
        raise Refused(
            gettext_lazy("The launch names no course. Open Gradeloop from inside a course.")
        )
    if role is None:
        Member.objects.filter(
            person__platform=platform.label,
            person__subject=launch.sub,
            course__context__lms_id=launch.context.id,
        ).update(active=False)
        only_for = gettext_lazy("Gradeloop is for the students and staff of a course.")
        raise Refused(format_lazy("{} {}", only_for, sent(launch)))
    with transaction.atomic():
        Platform.objects.select_for_update(no_key=True).get(
            pk=platform.pk
        )  # a class arrives all at once
        context = platform.contexts.filter(lms_id=launch.context.id).first() or Context(
            platform=platform, lms_id=launch.context.id, course=Course(title=launch.context.id)
        )
        context.course.title = launch.context.title or launch.context.label or context.course.title
        context.course.save()
        _note_product(registration, launch.product.product_family_code.lower())
        _note_roster(context, registration, launch.roster_url)

        person = person_at(platform, launch.sub, launch.full_name)
        if not person.is_active:
            raise Refused(
                gettext_lazy("An administrator has switched this account off in Gradeloop.")
            )
        note_student_id(person, launch.records.person_sourcedid)
        known = person.memberships.filter(course=context.course).first()
        member = known or Member(course=context.course, person=person)
        was_staff = known is not None and known.role in (Role.INSTRUCTOR, Role.ASSISTANT)
        member.set_role(role)
        member.active, member.rights_until = True, timezone.now() + RIGHTS_LAST
        member.language = languages.first_supported(launch.locale)
        member.save()
        was_in_doubt = was_staff and groups.may_be_tutor(member)
        groups.note_launch(member=member, launch=launch)
        member.set_role(role)  # the launch may have lifted a limit
        member.save(update_fields=["role"])
        is_new_doubt = bool(context.roster_url) and groups.may_be_tutor(member) and not was_in_doubt
        if is_new_doubt:
            groups.limit(member, True)  # until the roster lists them as an instructor
        # A learner whom the roster has not brought may be a teacher who has switched role.
        is_stranger = registration.is_moodle and role == Role.STUDENT and known is None
        is_unsettled = context.roster_error and groups.is_limited_in_moodle(member)
        if is_new_doubt or is_unsettled or (is_stranger and context.roster_url):
            Context.objects.filter(pk=context.pk).update(roster_due_at=timezone.now())
    return member


def person_at(platform: Platform, subject: str, name: str) -> Person:
    person, _ = Person.objects.get_or_create(
        platform=platform.label,
        subject=subject,
        defaults={"username": uuid.uuid4().hex, "password": make_password(None), "name": name},
    )
    note_name(person, name)
    return person


def note_name(person: Person, name: str) -> None:
    if name and name != person.name:
        person.name = name
        person.save(update_fields=["name"])


def note_student_id(person: Person, student_id: str) -> None:
    """Imported answers find their student by it. Canvas sends a variable's name if it has none."""
    if student_id and student_id != person.student_id and not student_id.startswith("$"):
        person.student_id = student_id
        person.save(update_fields=["student_id"])


def sent(launch: Launch) -> str:
    return f"The LMS sent these roles: {', '.join(launch.roles[:20]) or 'none'}."


def _note_product(registration: Registration, product: str) -> None:
    if product and product != registration.product:
        registration.product = product
        registration.save(update_fields=["product"])


def _note_roster(context: Context, registration: Registration, url: str) -> None:
    if url:
        context.registration, context.roster_url = registration, url
        read_at = context.roster_read_at
        if not read_at or read_at < timezone.now() - ROSTER_STALE_AFTER:
            context.roster_due_at = context.roster_due_at or timezone.now()
    context.save()

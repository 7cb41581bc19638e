"""Where a person appears with no foreign key to say so: sign-ins, sessions and logs."""

import json
import re
from collections.abc import Collection

from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.contrib.admin.models import LogEntry
from django.contrib.auth import SESSION_KEY
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db.models import Model, Q, QuerySet

from assessment.models import Activity, Assignment, Member, Person, Submission
from lms.models import Context, FailedLaunch, Login
from robustness import notices
from robustness.models import AuditSchedule, Notice

SIGN_IN_LOGS = (AccessAttempt, AccessFailureLog, AccessLog)
SOMEBODY = "Erased person"


def sessions(people: Collection[Person]) -> QuerySet[Session]:
    ids = {str(person.pk) for person in people}
    every = Session.objects.iterator()
    return Session.objects.filter(
        pk__in=[session.pk for session in every if session.get_decoded().get(SESSION_KEY) in ids]
    )


def sign_ins(people: Collection[Person]) -> list[QuerySet[Model]]:
    """People type their address for their username, in either case."""
    typed = Q(pk__in=[])
    for name in {name for person in people for name in (person.username, person.email) if name}:
        typed |= Q(username__iexact=name)
    return [log.objects.filter(typed) for log in SIGN_IN_LOGS]


def failed_launches(people: Collection[Person]) -> QuerySet[FailedLaunch]:
    """Their cause can quote the LMS, which may name anybody."""
    naming = _naming(people)
    causes = FailedLaunch.objects.values_list("pk", "cause")
    return FailedLaunch.objects.filter(pk__in=[pk for pk, cause in causes if naming.search(cause)])


def log_entries_about(people: Collection[Person]) -> QuerySet[LogEntry]:
    """A membership and a submission are logged under the person's name too."""
    about = Q(pk__in=[])
    for rows in (
        Person.objects.filter(pk__in=[person.pk for person in people]),
        Member.objects.filter(person__in=people),
        Submission.objects.filter(member__person__in=people),
    ):
        ids = [str(pk) for pk in rows.values_list("pk", flat=True)]
        about |= Q(content_type=ContentType.objects.get_for_model(rows.model), object_id__in=ids)
    return LogEntry.objects.filter(about)


def remove_mentions(people: Collection[Person]) -> None:
    subjects = {person.subject for person in people if person.subject}
    hints = Login.objects.values_list("pk", "parameters")
    Login.objects.filter(
        pk__in=[pk for pk, sent in hints if sent.get("login_hint") in subjects]
    ).delete()
    log_entries_about(people).update(object_repr=SOMEBODY)
    _remove_from_logged_extensions(people)

    naming = _naming(people)
    for model, field in ((Notice, "error"), (Notice, "sent_to"), (Context, "roster_error")):
        for pk, text in model.objects.exclude(**{field: ""}).values_list("pk", field):
            if naming.search(text):
                model.objects.filter(pk=pk).update(**{field: naming.sub("…", text)})
    _remove_from_notices(naming)
    addresses = {person.email.casefold() for person in people}
    for schedule in AuditSchedule.objects.all():
        rest = [address for address in schedule.addresses if address.casefold() not in addresses]
        if rest != schedule.addresses:
            AuditSchedule.objects.filter(pk=schedule.pk).update(recipients="\n".join(rest))


def _remove_from_notices(naming: re.Pattern[str]) -> None:
    """Only from the lines that name teachers, since an LMS's id can look like any figure."""
    teachers = re.compile(rf"(?<=^{re.escape(notices.TEACHER)}).*", re.MULTILINE)
    for pk, body in Notice.objects.values_list("pk", "body"):
        if (rest := teachers.sub(lambda line: naming.sub("…", line[0]), body)) != body:
            Notice.objects.filter(pk=pk).update(body=rest)


def _remove_from_logged_extensions(people: Collection[Person]) -> None:
    """An activity's log has the student's name as it was then, so only others' names stay."""
    courses = Member.objects.filter(person__in=people).values("course")
    in_courses = Q()
    # Extensions were on an assignment's page until there were activities.
    for rows in (
        Activity.objects.filter(course__in=courses),
        Assignment.objects.filter(question__course__in=courses),
    ):
        in_courses |= Q(
            content_type=ContentType.objects.get_for_model(rows.model),
            object_id__in=[str(pk) for pk in rows.values_list("pk", flat=True)],
        )
    entries = LogEntry.objects.filter(
        in_courses,
        change_message__startswith="[",
        change_message__contains='"object"',
    )
    if not entries:
        return
    others = Member.objects.filter(course__in=courses).exclude(person__in=people)
    staying = {str(member) for member in others.select_related("person")}
    for entry in entries:
        changes = json.loads(entry.change_message)
        for detail in (detail for change in changes for detail in change.values()):
            if "object" in detail and detail["object"] not in staying:
                detail["object"] = SOMEBODY
        LogEntry.objects.filter(pk=entry.pk).update(change_message=json.dumps(changes))


def _naming(people: Collection[Person]) -> re.Pattern[str]:
    """Whole words only: Moodle's subjects are small numbers."""
    names = (
        name
        for person in people
        for name in (person.name, person.subject, person.email, person.username)
    )
    choices = sorted({re.escape(name) for name in names if name}, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(choices)})(?!\w)", re.IGNORECASE)

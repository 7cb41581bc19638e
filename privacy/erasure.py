"""Erases a person. Their row stays, with nothing in it, so that the grade history does too."""

from collections.abc import Collection

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from assessment import administrators
from assessment.models import (
    Activity,
    Appeal,
    Draft,
    Extension,
    LmsDates,
    MarkingClaim,
    MarkingStep,
    Member,
    Person,
    Rationale,
    Role,
    RubricDraft,
    Submission,
    SubmissionText,
    Total,
    Tryout,
)
from assessment.models.people import ERASED
from lms.models import Delivery, ResourceLink, Ticket
from privacy import answers, api_rows, files, references, tombstones, traces, write_ahead_log
from privacy.models import Erasure
from privacy.tally import Rows, Tally
from robustness.models import FairnessGroup
from scoring.errors import InputError

PEOPLE_AT_ONCE = 50  # for each call of `erase_people`


def obstacle(person: Person) -> str:
    """Why the person cannot be erased, if so."""
    if person.platform == ERASED:
        return "This person has been erased already."
    if administrators.is_last(person):
        return "The last administrator cannot be erased. Make somebody else an administrator first."
    return ""


def undelivered(person: Person) -> int:
    """The count of graded activities whose grade the LMS has not got, and then never will."""
    answered = Activity.objects.filter(
        purpose=Activity.Purpose.GRADED,
        link__isnull=False,
        assignments__submissions__member__person=person,
        assignments__submissions__member__role=Role.STUDENT,
    )
    sent = Delivery.objects.filter(
        member__person=person, status__in=Delivery.SETTLED, total__isnull=False
    )
    return answered.exclude(pk__in=sent.values("link__activity")).distinct().count()


def preview(person: Person) -> Tally:
    submissions = _submissions([person])
    tally = answers.preview(
        submissions, references.adopted(submissions.filter(answer__isnull=False))
    )
    for rows in _rows([person]):
        tally.count(rows)
    tally.counts["people"] = 1
    return tally


@transaction.atomic
def erase_person(*, person: Person, by: Person | None) -> Erasure:
    """With nobody as `by`, it came from the command line.

    Raises `InputError` if there is an `obstacle`.
    """
    person = administrators.lock(also=person)
    if reason := obstacle(person):
        raise InputError(reason)
    tally = erase_people([person])
    files.doom_strays()
    return tally.add_to(Erasure(cause=Erasure.Cause.REQUEST, erased_by=by))


@transaction.atomic
def erase_people(people: Collection[Person]) -> Tally:
    # Submitting takes the member's lock, and filling the outbox takes the activity's.
    members = Member.objects.filter(person__in=people)
    links = ResourceLink.objects.filter(context__course__in=members.values("course"))
    for locked in (members, links):
        list(locked.select_for_update(of=["self"], no_key=True).order_by("pk").values_list("pk"))

    submissions = _submissions(people)
    adopted = references.adopted(submissions.filter(answer__isnull=False))
    tally = answers.erase(list(submissions.values_list("pk", flat=True)), adopted)
    for rows in _rows(people):
        tally.delete(rows)
    Ticket.objects.filter(member__in=members).delete()
    MarkingClaim.objects.filter(marker__in=people).delete()
    MarkingStep.objects.filter(marker__in=people).delete()
    Tryout.objects.filter(author__in=people).delete()
    RubricDraft.objects.filter(author__in=people).delete()
    api_rows.receipts().filter(sender__in=people).delete()
    traces.remove_mentions(people)
    Member.groups.through.objects.filter(member__in=members).delete()
    members.update(active=False, rights_until=None, language="")
    Total.objects.filter(member__in=members).update(language="")
    for person in people:
        _make_anonymous(person)
    names = [tombstones.name_for(person) for person in people]
    transaction.on_commit(lambda: tombstones.write(names), robust=True)
    write_ahead_log.empty_after_commit()
    tally.counts["people"] = len(people)
    return tally


def finish() -> None:
    """Erase what a crash left, and what a request that was under way stored just afterwards."""
    files.delete_doomed()
    gone = Member.objects.filter(person__platform=ERASED)
    late = set(gone.filter(active=True).values_list("person", flat=True))
    # Release 0.1 let an administrator switch an erased account on again.
    late.update(Person.objects.filter(platform=ERASED, is_active=True).values_list("pk", flat=True))
    late.update(
        FairnessGroup.objects.filter(person__platform=ERASED).values_list("person", flat=True)
    )
    for rows, member in (
        (SubmissionText.objects.all(), "submission__member"),
        (Rationale.objects.all(), "grade__submission__member"),
        (Appeal.objects.exclude(reason=""), "submission__member"),
        (Draft.objects.all(), "member"),
    ):
        theirs = rows.filter(**{f"{member}__in": gone})
        late.update(theirs.values_list(f"{member}__person", flat=True))
    if late:
        erase_people(list(Person.objects.filter(pk__in=late)))
    transaction.on_commit(tombstones.write_missing, robust=True)


def _submissions(people: Collection[Person]) -> QuerySet[Submission]:
    return Submission.objects.filter(member__person__in=people)


def _rows(people: Collection[Person]) -> list[Rows]:
    """Several, since one label can count rows of several tables."""
    return [
        {
            "drafts": Draft.objects.filter(member__person__in=people),
            "dates": Extension.objects.filter(member__person__in=people),
            "deliveries": Delivery.objects.filter(member__person__in=people),
            "groups": FairnessGroup.objects.filter(person__in=people),
            "tokens": api_rows.tokens().filter(owner__in=people),
            "sessions": traces.sessions(people),
            "failures": traces.failed_launches(people),
        },
        {"dates": LmsDates.objects.filter(member__person__in=people)},
        *({"failures": rows} for rows in traces.sign_ins(people)),
    ]


def _make_anonymous(person: Person) -> None:
    person.groups.clear()
    person.user_permissions.clear()
    Person.objects.filter(pk=person.pk).update(
        name=f"{traces.SOMEBODY} {person.pk}",
        username=tombstones.name_for(person),
        email="",
        student_id="",
        password=make_password(None),
        platform=ERASED,
        subject="",
        is_active=False,
        is_staff=False,
        is_superuser=False,
        last_login=None,
        date_joined=timezone.now(),
    )

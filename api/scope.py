"""The rows that a person may read. Every list, lookup and nested record starts from here."""

from django.db.models import Q, QuerySet

from assessment import reach, trust_gate
from assessment.models import (
    Activity,
    Assignment,
    Course,
    Grade,
    Member,
    Person,
    Question,
    Submission,
    Total,
)
from feedback.models import GivenHint
from robustness.models import Audit


def courses(person: Person) -> QuerySet[Course]:
    return person.courses()


def members(person: Person) -> QuerySet[Member]:
    return reach.members(person)


def questions(person: Person) -> QuerySet[Question]:
    return Question.objects.filter(course__in=courses(person))


def activities(person: Person) -> QuerySet[Activity]:
    return Activity.objects.filter(course__in=courses(person))


def assignments(person: Person) -> QuerySet[Assignment]:
    return Assignment.objects.filter(question__course__in=courses(person))


def submissions(person: Person) -> QuerySet[Submission]:
    return reach.submissions(person)


def grades(person: Person) -> QuerySet[Grade]:
    """A grade left out here is also missing from its submission's `grade` and `status`."""
    reached = Grade.objects.filter(submission__member__in=members(person))
    return reached.exclude(~Q(marker=person), submission__in=_blind())


def totals(person: Person) -> QuerySet[Total]:
    reached = Total.objects.filter(member__in=members(person))
    return reached.exclude(parts__released__grade__submission__in=_blind())


def hints(person: Person) -> QuerySet[GivenHint]:
    reached = GivenHint.objects.filter(submission__member__in=members(person))
    return reached.exclude(submission__in=_blind())


def audits(person: Person) -> QuerySet[Audit]:
    return Audit.objects.filter(question__course__in=courses(person)).exclude(finished_at=None)


def _blind() -> QuerySet[Submission]:
    return Submission.objects.filter(trust_gate.BLIND)

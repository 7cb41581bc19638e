"""The rows that a person may read. Every list, lookup and nested record starts from here."""

from django.db.models import Q, QuerySet

from assessment import trust_gate
from assessment.models import Assignment, Course, Grade, Member, Person, Question, Submission
from feedback.models import GivenHint
from robustness.models import Audit


def courses(person: Person) -> QuerySet[Course]:
    return person.courses()


def members(person: Person) -> QuerySet[Member]:
    return Member.objects.filter(course__in=courses(person))


def questions(person: Person) -> QuerySet[Question]:
    return Question.objects.filter(course__in=courses(person))


def assignments(person: Person) -> QuerySet[Assignment]:
    return Assignment.objects.filter(question__course__in=courses(person))


def submissions(person: Person) -> QuerySet[Submission]:
    return Submission.objects.filter(assignment__question__course__in=courses(person))


def grades(person: Person) -> QuerySet[Grade]:
    """A grade left out here is also missing from its submission's `grade` and `status`."""
    in_courses = Grade.objects.filter(submission__assignment__question__course__in=courses(person))
    return in_courses.exclude(~Q(marker=person), submission__in=_blind())


def hints(person: Person) -> QuerySet[GivenHint]:
    in_courses = GivenHint.objects.filter(
        submission__assignment__question__course__in=courses(person)
    )
    return in_courses.exclude(submission__in=_blind())


def audits(person: Person) -> QuerySet[Audit]:
    return Audit.objects.filter(question__course__in=courses(person)).exclude(finished_at=None)


def _blind() -> QuerySet[Submission]:
    return Submission.objects.filter(trust_gate.BLIND)

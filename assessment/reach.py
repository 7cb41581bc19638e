"""Whose work a teacher may see. Every page and route that shows students starts from here."""

from collections.abc import Collection

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from assessment.models import Course, CourseGroup, Member, Person, Role, Submission


def holds_anywhere(request: HttpRequest, roles: Collection[Role]) -> bool:
    """Whether whoever is signed in has one of the roles in some course.

    It is remembered for the request, since a page asks several times for each link of its menu.
    """
    person = request.user
    if not (isinstance(person, Person) and person.is_active):
        return False
    known, key = vars(request).setdefault("_roles_held", {}), (person.pk, frozenset(roles))
    if key not in known:
        known[key] = person.is_superuser or person.courses(roles).exists()
    return known[key]


def members(person: Person, group: CourseGroup | None = None) -> QuerySet[Member]:
    """Those of the person's courses, or of the person's groups where a limit applies.

    With a `group`, only those of them who are in it.
    """
    limits = _limits(person)
    in_same_group = Member.objects.filter(groups__members__in=limits)
    found = Member.objects.filter(
        ~Q(course__in=limits.values("course")) | Q(pk__in=in_same_group) | Q(person=person),
        course__in=person.courses(),
    )
    return found.filter(groups=group) if group else found


def submissions(person: Person) -> QuerySet[Submission]:
    return Submission.objects.filter(member__in=members(person))


def groups(person: Person) -> QuerySet[CourseGroup]:
    limits = _limits(person)
    return CourseGroup.objects.filter(
        ~Q(course__in=limits.values("course")) | Q(pk__in=limits.values("groups")),
        course__in=person.courses(),
    )


def is_limited(person: Person, course: Course) -> bool:
    return _limits(person).filter(course=course).exists()


def _limits(person: Person) -> QuerySet[Member]:
    """The memberships for which `Member.is_limited` holds. An administrator has no limit."""
    return person.memberships.filter(
        Q(own_groups_only=True) | Q(own_groups_only=None, limited_by_lms=True),
        person__is_superuser=False,
    )

"""A site always keeps one administrator who can sign in."""

from django.db.models import QuerySet

from assessment.models import Person


def active() -> QuerySet[Person]:
    return Person.objects.filter(is_superuser=True, is_active=True)


def is_last(person: Person) -> bool:
    """By what is stored. A caller that acts on this holds `lock`."""
    return list(active().values_list("pk", flat=True)[:2]) == [person.pk]


def lock(*, also: Person) -> Person:
    """So that two administrators cannot remove each other at once. Returns `also`, read afresh."""
    involved = active() | Person.objects.filter(pk=also.pk)
    return involved.select_for_update(no_key=True).order_by("pk").in_bulk()[also.pk]

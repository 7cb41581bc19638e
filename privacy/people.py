"""Finding the person whom a request concerns."""

from django.db.models import Q, QuerySet

from assessment.models import Person
from scoring.errors import InputError

# What `Person.platform` holds once the rest is gone. The outbox takes only an LMS's own people.
ERASED = "erased"
MOST_LISTED = 10
MOST_WORDS = 10


def known() -> QuerySet[Person]:
    return Person.objects.exclude(platform=ERASED).order_by("name", "pk")


def search(query: str) -> QuerySet[Person]:
    query, in_name = query.replace("\x00", "").strip(), Q()
    for word in query.split()[:MOST_WORDS]:
        in_name &= Q(name__icontains=word) | Q(email__icontains=word)
    return known().filter(in_name | _is_called(query)) if query else known().none()


def namesakes(person: Person) -> QuerySet[Person]:
    """Each LMS, and each course's import, makes a record of its own for the same human."""
    return search(person.name.removesuffix(" (imported)")).exclude(pk=person.pk)


def find(text: str | None, number: int | None) -> Person:
    """By number, or else by a whole name, username, address or subject that only one person has.

    Raises `InputError` unless exactly one person is meant.
    """
    if text is None:
        if person := known().filter(pk=number or 0).first():
            return person
        raise InputError(f"nobody has the number {number}, or they have been erased")
    found = list(known().filter(_is_called(text))[:MOST_LISTED]) if text else []
    if len(found) == 1:
        return found[0]
    fault = f"“{text}” could be several people" if found else f"nobody is called “{text}”"
    if near := found or list(search(text)[:MOST_LISTED]):
        lines = (f"  --id {match.pk}  {match} ({origin(match)})" for match in near)
        fault = "\n".join([f"{fault}. Choose by number:", *lines])
    raise InputError(fault)


def origin(person: Person) -> str:
    if person.platform.startswith("import:"):
        return "from an imported sheet"
    return f"LMS subject {person.subject}" if person.platform else f"account {person.username}"


def _is_called(text: str) -> Q:
    return Q(name__iexact=text) | Q(email__iexact=text) | Q(username=text) | Q(subject=text)

"""Finding the person whom a request concerns, and telling them from their namesakes."""

import unicodedata

from django.db.models import Count, Max, QuerySet
from django.utils import timezone
from django.utils.dateformat import format as format_time

from assessment.models import Person, Submission
from assessment.models.people import ERASED
from lms.models import Platform
from review.exchange import students
from scoring.errors import InputError
from scoring.text import fold

MOST_LISTED = 10
MOST_WORDS = 10
# Unicode takes no accent off these letters, but people without them on their keyboard do.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


def known() -> QuerySet[Person]:
    return Person.objects.exclude(platform=ERASED).order_by("name", "pk")


def search(query: str) -> list[Person]:
    """Whatever the case, accents and order of words.

    It reads every person, since SQLite folds only ASCII and PostgreSQL needs an extension.
    """
    query = query.replace("\x00", "").strip()
    words = _plain(query).replace(",", " ").split()[:MOST_WORDS]
    if not words:
        return []
    ids = _ids(query)
    return [
        person for person in known().iterator() if _has_id(person, ids) or _has_words(person, words)
    ]


def namesakes(person: Person) -> list[Person]:
    """Each LMS, and each course's import, makes a record of its own for the same human."""
    found = search(person.name.removesuffix(students.SUFFIX)) + search(person.email)
    if person.student_id:
        found += known().filter(student_id__iexact=person.student_id)
    return [namesake for namesake in dict.fromkeys(found) if namesake != person]


def find(text: str | None, number: int | None) -> Person:
    """By number, or else by a whole name, username, address or subject that only one person has.

    Raises `InputError` unless exactly one person is meant.
    """
    if text is None:
        if person := known().filter(pk=number or 0).first():
            return person
        raise InputError(f"nobody has the number {number}, or they have been erased")
    near, ids = search(text), _ids(text.strip())
    found = [person for person in near if _has_id(person, ids) or _plain(text) in _names(person)]
    if len(found) == 1:
        return found[0]
    fault = f"“{text}” could be several people" if found else f"nobody is called “{text}”"
    if listed := (found or near)[:MOST_LISTED]:
        lines = (f"  --id {match.pk}  {match} ({describe(match)})" for match in listed)
        fault = "\n".join([f"{fault}. Choose by number:", *lines])
    raise InputError(fault)


def describe(person: Person) -> str:
    """Enough to tell two people of one name apart."""
    members = person.memberships.select_related("course").order_by("course__title")
    roles = [f"{member.get_role_display().lower()} in {member.course}" for member in members]
    facts = [_origin(person), person.email, person.student_id, *roles, _answers(person)]
    return " · ".join(filter(None, facts))


def _origin(person: Person) -> str:
    if not person.platform:
        return f"account {person.username}"
    if students.is_imported(person):
        return "from an imported sheet"
    names = {platform.label: platform.name for platform in Platform.objects.all()}
    return f"LMS subject {person.subject} at {names.get(person.platform, person.platform)}"


def _answers(person: Person) -> str:
    theirs = Submission.objects.filter(member__person=person)
    answers = theirs.aggregate(count=Count("pk"), last=Max("created_at"))
    if not answers["count"]:
        return "no answers"
    last = format_time(timezone.localtime(answers["last"]), "j M Y, H:i")
    if answers["count"] == 1:
        return f"1 answer, on {last}"
    return f"{answers['count']} answers, the last on {last}"


def _ids(text: str) -> set[str]:
    """Release 0.1 kept only a digest of an imported address or id."""
    return {text, students.student("", "id", text.casefold()).subject}


def _has_id(person: Person, ids: set[str]) -> bool:
    return person.subject in ids or person.username in ids


def _has_words(person: Person, words: list[str]) -> bool:
    names = _names(person)
    return all(any(word in name for name in names) for word in words)


def _names(person: Person) -> list[str]:
    """Only a local account's username means anything. The others' are random."""
    username = "" if person.platform else person.username
    name = person.name.removesuffix(students.SUFFIX)
    names = (name, person.name, person.email, person.student_id, username)
    return [_plain(text) for text in names if text]


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", fold(text)).translate(_PLAIN_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

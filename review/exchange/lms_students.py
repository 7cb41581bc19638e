"""Finds the course's own students in a sheet, by the IDs that the LMS has for them."""

from collections import defaultdict
from dataclasses import dataclass

from assessment.models import Course, Member, Role
from assessment.models.people import ERASED, IMPORTED
from scoring.formats.entries import Entry
from scoring.formats.sheet import column_key
from scoring.text import words

LEAST_DIGITS = 5


@dataclass(frozen=True)
class Match:
    member: Member | None = None
    doubt: str = ""  # why a student whose ID was found is kept apart all the same


class LmsStudents:
    def __init__(self, course: Course) -> None:
        members = (
            course.members.filter(role=Role.STUDENT, active=True)
            .exclude(person__platform__in=["", ERASED])
            .exclude(person__platform__startswith=IMPORTED)
        )
        self._by_id: dict[str, set[Member]] = defaultdict(set)
        for member in members.select_related("person"):
            for known_id in filter(None, (member.person.student_id, member.person.subject)):
                self._by_id[known_id.casefold()].add(member)

    def match(self, entry: Entry) -> Match:
        """A name finds nobody, but it can rule a student out: a class list has numbers too."""
        ids = [sheet_id.casefold() for sheet_id in entry.student_ids]
        found = list(dict.fromkeys(member for key in ids for member in self._by_id.get(key, ())))
        if entry.student_name:
            fitting = [member for member in found if _is_named(member, entry.student_name)]
        else:
            fitting = [member for member in found if any(_is_enough(key, member) for key in ids)]
        if len(fitting) == 1:
            return Match(fitting[0])
        if fitting:
            return Match(doubt="Several students in the LMS have this ID")
        if found and entry.student_name:
            return Match(doubt=f"In the LMS, this ID is that of {found[0]}")
        return Match(doubt="With no name, this number is not enough" if found else "")


def _is_named(member: Member, name: str) -> bool:
    """In any order, with or without accents, and either may lack a middle name."""
    here, there = (
        {column_key(word) for word in words(text)} for text in (member.person.name, name)
    )
    return bool(here and there) and (here <= there or there <= here)


def _is_enough(key: str, member: Member) -> bool:
    """A short number may be a place in a list, and Moodle's own numbers look like a school's."""
    if key.isdecimal():
        return len(key) >= LEAST_DIGITS and key == member.person.student_id
    return key in (member.person.student_id.casefold(), member.person.subject.casefold())

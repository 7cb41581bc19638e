"""The people behind imported answers, where no ID matches them to the LMS's students.

A name or an email address in a sheet proves nothing about who somebody is in the LMS. So these
people have a platform of their own, to which no grade is ever sent, and cannot sign in.
"""

import hashlib
import json
import uuid
from collections.abc import Iterable
from dataclasses import dataclass

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX

from assessment.models import Course, Member, Person, Role
from assessment.models.people import IMPORTED

NAME_LENGTH = 200
SUFFIX = " (imported)"


@dataclass(frozen=True)
class Student:
    subject: str
    name: str
    email: str = ""
    student_id: str = ""


def platform_of(course: Course) -> str:
    return f"{IMPORTED}{course.pk}"


def is_imported(person: Person) -> bool:
    return person.platform.startswith(IMPORTED)


def student(name: str, *known_by: object, email: str = "", student_id: str = "") -> Student:
    """The subject is a digest, so that it holds no address."""
    subject = hashlib.sha256(json.dumps(known_by).encode()).hexdigest()
    return Student(subject, _storable(name), _storable(email), _storable(student_id))


def members_for(*, course: Course, students: Iterable[Student]) -> dict[str, Member]:
    """By subject. Being inactive, they are not expected to answer the course's other questions."""
    of_platform = course.members.filter(person__platform=platform_of(course)).select_related(
        "person"
    )
    members = {member.person.subject: member for member in of_platform}
    new = {student.subject: student for student in students if student.subject not in members}
    people = Person.objects.bulk_create(
        Person(
            username=uuid.uuid4().hex,
            password=UNUSABLE_PASSWORD_PREFIX + uuid.uuid4().hex,
            name=student.name + SUFFIX,
            email=student.email,
            student_id=student.student_id,
            platform=platform_of(course),
            subject=subject,
        )
        for subject, student in new.items()
    )
    added = Member.objects.bulk_create(
        Member(course_id=course.pk, person=person, role=Role.STUDENT, active=False)
        for person in people
    )
    return members | {member.person.subject: member for member in added}


def fill_in(*, course: Course, students: Iterable[Student]) -> dict[str, list[int]]:
    """Gives those who were imported without an address or an id the ones that the sheet has.

    Returns, for each of the two fields, the ids of the people who got it.
    """
    by_subject = {student.subject: student for student in students}
    people = Person.objects.filter(platform=platform_of(course))
    filled_in = {}
    for field in ("email", "student_id"):
        changed = [
            Person(pk=pk, **{field: value})
            for pk, subject in people.filter(**{field: ""}).values_list("pk", "subject")
            if subject in by_subject and (value := getattr(by_subject[subject], field))
        ]
        Person.objects.bulk_update(changed, [field])
        filled_in[field] = [person.pk for person in changed]
    return filled_in


def _storable(text: str) -> str:
    return text.replace("\x00", "")[:NAME_LENGTH]

"""The people behind imported answers.

A name or an email address in a sheet proves nothing about who somebody is in the LMS. So these
people have a platform of their own, to which no grade is ever sent, and cannot sign in.
"""

import hashlib
import json
import uuid
from collections.abc import Iterable
from dataclasses import dataclass

from django.contrib.auth.hashers import make_password

from assessment.models import Course, Member, Person, Role

NAME_LENGTH = 200


@dataclass(frozen=True)
class Student:
    subject: str
    name: str


def platform_of(course: Course) -> str:
    return f"import:{course.pk}"


def student(name: str, *known_by: object) -> Student:
    """The subject is a digest, so that it holds no address."""
    subject = hashlib.sha256(json.dumps(known_by).encode()).hexdigest()
    return Student(subject, name.replace("\x00", "")[:NAME_LENGTH])


def members_for(*, course: Course, students: Iterable[Student]) -> dict[str, Member]:
    """By subject. Being inactive, they are not expected to answer the course's other questions."""
    of_platform = course.members.filter(person__platform=platform_of(course)).select_related(
        "person"
    )
    members = {member.person.subject: member for member in of_platform}
    new = {student.subject: student.name for student in students if student.subject not in members}
    people = Person.objects.bulk_create(
        Person(
            username=uuid.uuid4().hex,
            password=make_password(None),
            name=f"{name} (imported)",
            platform=platform_of(course),
            subject=subject,
        )
        for subject, name in new.items()
    )
    added = Member.objects.bulk_create(
        Member(course=course, person=person, role=Role.STUDENT, active=False) for person in people
    )
    return members | {member.person.subject: member for member in added}

"""The sample course and its accounts. Its questions, answers and marks are model-written."""

import secrets
from pathlib import Path

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import transaction

from assessment import grade_history, jobs, questions, releases, submissions
from assessment.models import Course, Member, Person, Role
from operations.demo_accounts import PLATFORM
from scoring.errors import GradeloopError
from scoring.formats.sheet import read_rows
from scoring.question_file import read_questions

SAMPLE = Path(__file__).parent / "sample"
TITLES = {
    "membrane-transport": "Crossing the cell membrane",
    "enzyme-temperature": "Enzymes and heat",
    "fotosintesis": "La fotosíntesis",
    "antibiotics-essay": "Essay: antibiotics without a prescription",
}


def account(subject: str) -> Person:
    """`administrator`, `teacher` or `student`."""
    return Person.objects.get(platform=PLATFORM, subject=subject)


@transaction.atomic
def open_demo() -> str:
    """Load the sample course once, and return a new password for the staff accounts."""
    accounts = Person.objects.filter(platform=PLATFORM)
    if Person.objects.exclude(platform=PLATFORM).exists() and not accounts.filter(is_active=True):
        raise GradeloopError(
            "this database holds a real site, and the demo lets anybody on this machine sign in. "
            f"Unset DATABASE_URL, or set GRADELOOP_HOME to another folder than {settings.HOME}"
        )
    if not accounts.update(is_active=True):
        _load_course()
    password = secrets.token_urlsafe(12)
    hashed = make_password(password)  # once, since it is slow by design
    for person in accounts.filter(subject__in=["administrator", "teacher"]):
        person.password = hashed
        person.save()
    return password


def _load_course() -> None:
    course = Course.objects.create(title="Introductory biology (sample)")

    def member(subject: str, name: str, role: Role) -> Member:
        person, _ = Person.objects.get_or_create(
            platform=PLATFORM, subject=subject, username=f"demo-{subject}", name=name
        )
        return Member.objects.get_or_create(course=course, person=person, role=role)[0]

    Person.objects.create_superuser(
        "demo-administrator", platform=PLATFORM, subject="administrator", name="Demo administrator"
    )
    teacher = member("teacher", "Demo teacher", Role.INSTRUCTOR).person
    member("student", "Demo student", Role.STUDENT)

    definitions = read_questions(SAMPLE / "questions.yaml")
    assignments = {}
    for key, definition in definitions.items():
        question = questions.create_question(
            course=course, title=TITLES[key], definition=definition, author=teacher
        )
        questions.set_published(question=question, published=True)
        assignments[key] = question.assignments.get()

    for row in read_rows(SAMPLE / "answers.csv", "text"):
        key, number = row.text("question_id"), int(row.text("student"))
        submission = submissions.submit(
            assignment=assignments[key],
            member=member(f"sample-{number}", f"Sample student {number:02}", Role.STUDENT),
            text=row.text("text"),
        )
        if row.text("score"):
            traits = [row.number(trait.name) for trait in definitions[key].traits]
            grade_history.record_mark(
                submission=submission, marker=teacher, score=row.number("score"), traits=traits
            )
    jobs.move_grading_to_background(course)  # or a visitor's first answer would wait for them all
    jobs.queue_audit(question=assignments["membrane-transport"].question, trigger="demand")
    releases.release(assignment=assignments["enzyme-temperature"], by=teacher)

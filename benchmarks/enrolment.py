"""Makes the course, teacher and students that a benchmark of the site needs."""

from assessment import questions
from assessment.models import Assignment, Course, Member, Person, Role
from scoring.question import Question


def set_up(question: Question) -> tuple[Assignment, Person]:
    course = Course.objects.create(title="Benchmark")
    teacher = Person.objects.create(username=f"teacher-{course.pk}")
    Member.objects.create(course=course, person=teacher, role=Role.INSTRUCTOR)
    stored = questions.create_question(course=course, title=question.id, definition=question)
    questions.set_published(question=stored, published=True)
    return stored.assignments.get(), teacher


def enrol(course: Course, count: int) -> list[Member]:
    people = Person.objects.bulk_create(
        Person(username=f"{course.pk}-{n}", name=f"Student {n}") for n in range(count)
    )
    return Member.objects.bulk_create(
        Member(course=course, person=person, role=Role.STUDENT) for person in people
    )

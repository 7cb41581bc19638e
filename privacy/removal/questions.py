"""Deleting a question that no student has answered, and a course that has no question."""

from collections.abc import Collection

from django.contrib.admin.models import DELETION, LogEntry
from django.db import transaction
from django.db.models import Q, QuerySet

from assessment import activities, jobs
from assessment.models import Activity, Assignment, Course, GraderVersion, Person, Question, Role
from privacy.removal import rows
from review.exchange import students
from scoring.errors import InputError


def with_history(questions: QuerySet[Question]) -> QuerySet[Question]:
    """Those that can only be archived. Previews by staff and by test students do not count."""
    assignments = Assignment.objects.filter(question__in=questions)
    answered = assignments.filter(submissions__member__role=Role.STUDENT)
    # A student may have become an assistant since.
    released = assignments.filter(releases__entries__isnull=False)
    # An activity's totals outlast the questions that were taken out of it.
    totalled = assignments.filter(
        activity__in=_left_empty(questions).filter(
            Q(totals__isnull=False) | Q(link__deliveries__isnull=False)
        )
    )
    return questions.filter(
        Q(pk__in=answered.values("question"))
        | Q(pk__in=released.values("question"))
        | Q(pk__in=totalled.values("question"))
    )


@transaction.atomic
def delete_question(*, question: Question, by: Person) -> None:
    """Raises `InputError` if it has to be kept: see `with_history`."""
    lock_course(question.course)
    lock_questions([question.pk])
    if with_history(Question.objects.filter(pk=question.pk)).exists():
        raise InputError("Students have answered this question, so it can only be archived.")
    delete_locked(course=question.course, ids=[question.pk], by=by)


def delete_locked(*, course: Course, ids: Collection[int], by: Person) -> None:
    """With the activities that have no other question. The caller has checked `with_history`."""
    questions = Question.objects.filter(pk__in=ids)
    emptied = list(_left_empty(questions).values_list("pk", flat=True))
    thinned = set(Activity.objects.filter(assignments__question__in=ids).exclude(pk__in=emptied))
    LogEntry.objects.log_actions(by.pk, questions, DELETION)
    rows.remove(Question, ids)
    rows.remove(Activity, emptied)
    unowned = course.graders.filter(rubrics=None, questions=None)
    rows.remove(GraderVersion, list(unowned.values_list("pk", flat=True)))
    for activity in thinned:
        activities.put_in_order(activity.in_order())


@transaction.atomic
def delete_course(*, course: Course, by: Person) -> None:
    """Its members keep their accounts. Raises `InputError` if it has a question."""
    lock_course(course)
    # The stronger lock also waits for a question that is being added.
    locked = Course.objects.select_for_update().filter(pk=course.pk)
    LogEntry.objects.log_actions(by.pk, locked, DELETION)
    if course.questions.exists():
        raise InputError("This course has questions, so it cannot be deleted.")
    imported = Person.objects.filter(platform=students.platform_of(course))
    rows.remove(Person, list(imported.values_list("pk", flat=True)))
    rows.remove(Course, [course.pk])


def lock_course(course: Course) -> None:
    """Until the transaction ends, nothing is imported into it and none of its members submits."""
    for locked in (Course.objects.filter(pk=course.pk), course.members.all()):
        list(locked.select_for_update(no_key=True).order_by("pk").values_list("pk"))


def lock_questions(ids: Collection[int]) -> None:
    """After `lock_course`. The stronger lock keeps out the answer of a new member too."""
    jobs.lock_refits(ids)
    questions = Question.objects.filter(pk__in=ids).select_for_update(no_key=True)
    for locked in (questions, Assignment.objects.filter(question__in=ids).select_for_update()):
        list(locked.order_by("pk").values_list("pk"))


def _left_empty(questions: QuerySet[Question]) -> QuerySet[Activity]:
    own = Assignment.objects.filter(question__in=questions).values("activity")
    others = Assignment.objects.filter(activity__in=own).exclude(question__in=questions)
    return Activity.objects.filter(pk__in=own).exclude(pk__in=others.values("activity"))

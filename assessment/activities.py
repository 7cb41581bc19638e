"""Putting questions together in an activity, and copying or ending one."""

import uuid
from collections.abc import Mapping, Sequence

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from assessment.models import Activity, Assignment, Member, Question, Role, Submission

MAX_QUESTIONS = 50
SHARED_RULES = (
    *("max_attempts", "counts", "scores_shown", "hints_shown"),
    *("reveal_key_phrases", "model_feedback"),
)
# What a copy of an assignment keeps. Dates belong to one run of a course.
RULES = (*SHARED_RULES, "min_words", "max_words")
DATES = ("opens_at", "due_at", "closes_at")


@transaction.atomic
def set_each_alone(*, questions: Sequence[Question]) -> list[Assignment]:
    """Each question in a practice activity of its own."""
    made = Activity.objects.bulk_create(
        Activity(course_id=question.course_id, title=question.title) for question in questions
    )
    return Assignment.objects.bulk_create(
        Assignment(activity=activity, question=question, title=question.title)
        for activity, question in zip(made, questions, strict=True)
    )


@transaction.atomic
def add_question(*, activity: Activity, question: Question, position: int) -> Assignment:
    """One that was taken out of this activity comes back with its answers.

    A new question waits in an activity of its own. If that is unused, the question leaves it.
    """
    if present := activity.assignments.filter(question=question).first():  # as on a double click
        return present
    place = {"activity": activity, "position": position, "added_at": timezone.now()}
    assignment = _taken_out(question, of=activity) or _waiting(question)
    if assignment is None:
        return Assignment.objects.create(question=question, title=question.title, **place)
    Assignment.objects.filter(pk=assignment.pk).update(taken_from=None, **place)
    assignment.activity.delete()
    return activity.assignments.get(pk=assignment.pk)


@transaction.atomic
def take_out(*, assignment: Assignment) -> None:
    """It gets an activity of its own, so no answer is lost. With answers, that one has ended.

    It keeps its purpose, or a page that is still open would show scores that were never released.
    """
    former, is_answered = assignment.activity, _by_students(assignment.submissions.all()).exists()
    assignment.activity = Activity.objects.create(
        course_id=former.course_id,
        title=assignment.title,
        purpose=former.purpose,
        ended_at=timezone.now() if is_answered else None,
    )
    assignment.taken_from, assignment.position, assignment.auto_release = former, 1, False
    assignment.save(update_fields=["activity", "taken_from", "position", "auto_release"])


def rename(*, activity: Activity, title: str) -> None:
    """A question that is alone in the activity is listed under the activity's title."""
    activity.title = title[:200]
    activity.save(update_fields=["title"])
    if activity.assignments.count() == 1:
        activity.assignments.update(title=activity.title)


def put_in_order(assignments: Sequence[Assignment]) -> None:
    for position, assignment in enumerate(assignments, 1):
        assignment.position = position
    Assignment.objects.bulk_update(assignments, ["position"])


def rules_of(assignment: Assignment) -> dict[str, object]:
    return {name: getattr(assignment, name) for name in RULES}


def shown_to(member: Member, activity: Activity) -> list[Assignment]:
    """In order. Only staff see a question that is still a draft."""
    return [
        assignment
        for assignment in activity.in_order()
        if assignment.question.published_at or member.is_staff
    ]


def next_for(member: Member, activity: Activity) -> Assignment:
    """Where the member begins: at the first question that they have not answered, if any."""
    shown = shown_to(member, activity) or activity.in_order()
    if len(shown) == 1:
        return shown[0]
    attempts = member.submissions.filter(assignment__activity=activity)
    answered = set(attempts.values_list("assignment", flat=True))
    return next((assignment for assignment in shown if assignment.pk not in answered), shown[0])


@transaction.atomic
def copy_activity(
    *, activity: Activity, questions: Mapping[int, Question] | None = None, title: str = ""
) -> Activity:
    """With no answer or date. `questions` has those to set in place of its own, by their ids."""
    originals = activity.in_order()
    asked = [(questions or {}).get(old.question_id, old.question) for old in originals]
    copy = Activity.objects.create(
        course_id=asked[0].course_id, title=title or activity.title, purpose=activity.purpose
    )
    for position, (old, question) in enumerate(zip(originals, asked, strict=True), 1):
        copy.assignments.create(
            question=question,
            position=position,
            title=copy.title if len(originals) == 1 else old.title,
            **rules_of(old),
        )
    return copy


def must_start_afresh(*, activity: Activity, purpose: str) -> bool:
    """Whether the change of purpose would make practice attempts count."""
    becomes_graded = purpose == Activity.Purpose.GRADED and not activity.is_graded
    # A total outlasts its answers' place in the activity, if their question is taken out.
    return becomes_graded and (
        _by_students(answers_to(activity)).exists() or activity.totals.exists()
    )


@transaction.atomic
def end_and_replace(*, activity: Activity) -> Activity:
    """End the activity, and return one with its key and rules, and with no answer or date."""
    successor = copy_activity(activity=activity)
    activity.key, successor.key = uuid.uuid4(), activity.key
    successor.offered = activity.offered
    activity.ended_at, activity.title = timezone.now(), _until_today(activity.title)
    activity.save(update_fields=["key", "ended_at", "title"])
    successor.save(update_fields=["key", "offered"])
    for assignment in activity.in_order():
        assignment.title, assignment.auto_release = _until_today(assignment.title), False
        assignment.save(update_fields=["title", "auto_release"])
    return successor


def answers_to(activity: Activity) -> QuerySet[Submission]:
    return Submission.objects.filter(assignment__activity=activity)


def _by_students(submissions: QuerySet[Submission]) -> QuerySet[Submission]:
    return submissions.filter(member__role__in=(Role.STUDENT, Role.TEST_STUDENT))


def _taken_out(question: Question, *, of: Activity) -> Assignment | None:
    """Unless the purpose has changed since, for practice attempts must never count."""
    left = question.assignments.filter(taken_from=of, activity__purpose=of.purpose)
    return next((part for part in left.reverse() if _only_holds(part.activity)), None)


def _waiting(question: Question) -> Assignment | None:
    unused = question.assignments.filter(activity__ended_at=None, releases=None)
    for assignment in unused:
        is_answered = _by_students(assignment.submissions.all()).exists()
        if not is_answered and _only_holds(assignment.activity):
            return assignment
    return None


def _only_holds(activity: Activity) -> bool:
    """Whether it has one question, and nothing of its own that would be lost with it."""
    return not (
        activity.offered
        or hasattr(activity, "link")
        or any(getattr(activity, name) for name in DATES)
        or activity.assignments.count() > 1
        or activity.extensions.exists()
        or activity.totals.exists()
    )


def _until_today(title: str) -> str:
    return f"{title[:170]} (until {timezone.localdate():%d %B %Y})"

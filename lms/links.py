"""Which assignment an LMS activity opens, also after the activity or its course was copied."""

from django.db import transaction
from django.db.models import QuerySet

from assessment import assignments, questions
from assessment.models import Assignment, Course, Member, Person, Question, Role
from lms import copy_sources, fresh_start, purposes
from lms.claims import Launch
from lms.errors import Refused
from lms.models import Context, CopyRequest, Registration, ResourceLink
from scoring.errors import InputError


def open_link(*, registration: Registration, launch: Launch, course: Course) -> Assignment | None:
    """None if the activity has no question yet.

    Raises `Refused` if the activity's question belongs to another course, and cannot be copied yet.
    """
    with transaction.atomic():
        context = Context.objects.select_for_update(no_key=True).get(course=course)
        if link := _known_link(context, launch):
            return _save(link, registration, launch)
        sources = list(copy_sources.likeliest_first(context, launch))
        for source in sources:
            if _may_copy(source.question.course, course):
                if link := _chosen_again(context, launch, source):
                    return _save(link, registration, launch)
                assignment = _take(source, course, launch)
                return attach(assignment=assignment, registration=registration, launch=launch)
    if not sources:
        return None
    CopyRequest.objects.get_or_create(source=sources[0].question.course, target=course)
    raise Refused(
        "This activity's question belongs to another course. It comes along once an instructor of "
        "that course opens Gradeloop in this one. They or an administrator can also allow it under "
        "Copy requests."
    )


@transaction.atomic
def attach(*, assignment: Assignment, registration: Registration, launch: Launch) -> Assignment:
    """Make the launch's activity open this assignment, unless it opens one already."""
    assert launch.link
    context = Context.objects.select_for_update(no_key=True).get(course=assignment.question.course)
    if link := _known_link(context, launch):
        return _save(link, registration, launch)
    link = ResourceLink(
        context=context, lms_id=launch.link.id, key=launch.assignment_key, assignment=assignment
    )
    _save(link, registration, launch)
    fresh_start.take_over_column(link)
    return assignment


@transaction.atomic
def set_question(*, question: Question, course: Course, purpose: str) -> Assignment:
    """An assignment for a new activity: the question's unused one, or else another.

    Raises `InputError` as `questions.copy_question` does.
    """
    question = questions.copy_question(question=question, course=course)
    purposes.keep_hints_to_practice(question=question)
    questions.set_published(question=question, published=True)
    assignment = question.assignments.filter(link=None, offered=False, ended_at=None).first()
    if not assignment or assignments.must_start_afresh(assignment=assignment, purpose=purpose):
        assignment = Assignment(question=question, title=question.title)
    assignment.purpose, assignment.offered = purpose, True
    assignment.save()
    return assignment


def allow_copies(*, requests: QuerySet[CopyRequest], by: Person) -> int:
    return requests.filter(allowed=False).update(allowed=True, allowed_by=by)


def _known_link(context: Context, launch: Launch) -> ResourceLink | None:
    assert launch.link
    links = context.links.filter(lms_id=launch.link.id).order_by("pk")
    return (links.filter(key=launch.assignment_key) if launch.assignment_key else links).last()


def _chosen_again(context: Context, launch: Launch, chosen: Assignment) -> ResourceLink | None:
    """Picking an activity's own question once more must not reset its attempts."""
    assert launch.link
    link = context.links.filter(
        lms_id=launch.link.id, retired=False, assignment__question=chosen.question
    ).first()
    if link is None:
        return None
    link.key = launch.assignment_key
    link.save(update_fields=["key"])
    Assignment.objects.filter(pk=chosen.pk, link=None, submissions=None).delete()
    return fresh_start.set_purpose(assignment=link.assignment, purpose=chosen.purpose).link


def _save(link: ResourceLink, registration: Registration, launch: Launch) -> Assignment:
    assert launch.link
    link.registration, link.title = registration, launch.link.title or link.title
    if launch.grades.scope:  # a platform may leave the service out of some launches
        link.scopes, link.line_items_url = launch.grades.scope, launch.grades.lineitems
        link.line_item_url = launch.grades.lineitem or link.line_item_url
    changed = ["registration", "title", "scopes", "line_items_url", "line_item_url"]
    link.save(update_fields=changed if link.pk else None)
    return link.assignment


def _may_copy(source: Course, target: Course) -> bool:
    """Keys and histories prove nothing. A student can read them in a launch, and type them into an
    activity of some course where they teach, whose instructors then see the references.
    """
    instructors = Member.objects.filter(role=Role.INSTRUCTOR, active=True)
    return (
        source == target
        or instructors.filter(
            course=target, person__in=instructors.filter(course=source).values("person")
        ).exists()
        or CopyRequest.objects.filter(source=source, target=target, allowed=True).exists()
    )


def _take(source: Assignment, course: Course, launch: Launch) -> Assignment:
    assert launch.link
    title, name = launch.link.title, copy_sources.name_in_lms(source)
    # A duplicate that is opened first must leave the original's assignment to the original.
    is_duplicate = copy_sources.names_a_duplicate(title, of=name)
    if source.question.course == course and not (hasattr(source, "link") or is_duplicate):
        return source
    try:
        question = questions.copy_question(question=source.question, course=course)
    except InputError as error:
        raise Refused(f"The question cannot be copied into this course. {error}") from error
    own_title = "" if title == name else title[:200]
    return assignments.copy_assignment(assignment=source, question=question, title=own_title)

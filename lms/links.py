"""Which assignment an LMS activity opens, also after the activity or its course was copied."""

from collections.abc import Iterator

from django.db import transaction
from django.db.models import F, QuerySet

from assessment import assignments, questions
from assessment.models import Assignment, Course, Member, Person, Question, Role
from lms import purposes
from lms.claims import Launch
from lms.errors import Refused
from lms.models import Context, CopyRequest, Delivery, Registration, ResourceLink
from scoring.errors import InputError


def open_link(*, registration: Registration, launch: Launch, course: Course) -> Assignment | None:
    """None if the activity has no question yet.

    Raises `Refused` if the activity's question belongs to another course, and cannot be copied yet.
    """
    with transaction.atomic():
        context = Context.objects.select_for_update(no_key=True).get(course=course)
        if link := _known_link(context, launch):
            return _save(link, registration, launch)
        sources = list(_sources(context, launch))
        for source in sources:
            if _may_copy(source.question.course, course):
                if link := _chosen_again(context, launch, source):
                    return _save(link, registration, launch)
                assignment = _take(source, course)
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
    # The new link inherits the column, and with it the knowledge of which scores there are ours.
    earlier = context.links.filter(lms_id=link.lms_id, retired=False).exclude(pk=link.pk)
    cells = Delivery.objects.filter(link__in=earlier)
    cells.filter(accepted=None).delete()
    cells.update(link=link, grade=F("accepted"), status=Delivery.Status.DELIVERED, detail="")
    earlier.update(retired=True)
    return assignment


@transaction.atomic
def set_question(*, question: Question, course: Course, purpose: str) -> Assignment:
    """An assignment for a new activity: the question's unused one, or else another.

    Raises `InputError` as `questions.copy_question` does.
    """
    question = questions.copy_question(question=question, course=course)
    purposes.keep_hints_to_practice(question=question)
    questions.set_published(question=question, published=True)
    assignment = question.assignments.filter(link=None, offered=False).first()
    assignment = assignment or Assignment(question=question, title=question.title)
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
    if link:
        link.key, link.assignment.purpose = launch.assignment_key, chosen.purpose
        link.save(update_fields=["key"])
        link.assignment.save(update_fields=["purpose"])
        Assignment.objects.filter(pk=chosen.pk, link=None, submissions=None).delete()
    return link


def _save(link: ResourceLink, registration: Registration, launch: Launch) -> Assignment:
    link.registration = registration
    if launch.grades.scope:  # a platform may leave the service out of some launches
        link.scopes, link.line_items_url = launch.grades.scope, launch.grades.lineitems
        link.line_item_url = launch.grades.lineitem or link.line_item_url
    changed = ["registration", "scopes", "line_items_url", "line_item_url"]
    link.save(update_fields=changed if link.pk else None)
    return link.assignment


def _sources(context: Context, launch: Launch) -> Iterator[Assignment]:
    """What a new activity may be a copy of, the nearest first."""
    key = launch.assignment_key
    links = ResourceLink.objects.filter(context__platform=context.platform).order_by("-pk")
    original = Assignment.objects.filter(key=key) if key else Assignment.objects.none()
    yield from original.filter(question__course=context.course)
    alike = links.filter(key=key) if key else links
    for lms_id in launch.history("link_history"):
        yield from (link.assignment for link in alike.filter(lms_id=lms_id))
    if key:
        for lms_id in [context.lms_id, *launch.history("context_history")]:
            yield from (link.assignment for link in alike.filter(context__lms_id=lms_id))
        yield from original
        yield from (link.assignment for link in alike)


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


def _take(source: Assignment, course: Course) -> Assignment:
    if source.question.course == course and not hasattr(source, "link"):
        return source
    try:
        question = questions.copy_question(question=source.question, course=course)
    except InputError as error:
        raise Refused(f"The question cannot be copied into this course. {error}") from error
    return assignments.copy_assignment(assignment=source, question=question)

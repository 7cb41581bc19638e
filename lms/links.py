"""Which activity a link in the LMS opens, also after the link or its course was copied."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy

from assessment import activities, questions
from assessment.models import Activity, Course, Member, Person, Question, Role
from lms import copy_sources, fresh_start, grade_service, passback, purposes
from lms.claims import Launch
from lms.errors import Refused
from lms.models import Context, CopyRequest, Registration, ResourceLink
from scoring.errors import InputError


def open_link(*, registration: Registration, launch: Launch, course: Course) -> Activity | None:
    """None if the activity has no question yet.

    Raises `Refused` if the activity's question belongs to another course, and cannot be copied yet.
    """
    with transaction.atomic():
        context = Context.objects.select_for_update(no_key=True).get(course=course)
        if link := _known_link(context, launch):
            return _save(link, registration, launch)
        sources = list(copy_sources.likeliest_first(context, launch))
        for source in sources:
            if _may_copy(source.course, course):
                if link := _chosen_again(context, launch, source):
                    return _save(link, registration, launch)
                activity = _take(source, course, launch)
                return attach(activity=activity, registration=registration, launch=launch)
    if not sources:
        return None
    CopyRequest.objects.get_or_create(source=sources[0].course, target=course)
    raise Refused(
        gettext_lazy(
            "This activity's question belongs to another course. It comes along once an instructor "
            "of that course opens Gradeloop in this one. They or an administrator can also allow "
            "it under Copy requests."
        )
    )


@transaction.atomic
def attach(*, activity: Activity, registration: Registration, launch: Launch) -> Activity:
    """Make the launch's link open this activity, unless it opens one already."""
    assert launch.link
    context = Context.objects.select_for_update(no_key=True).get(course=activity.course)
    if link := _known_link(context, launch):
        return _save(link, registration, launch)
    link = ResourceLink(
        context=context, lms_id=launch.link.id, key=launch.activity_key, activity=activity
    )
    _save(link, registration, launch)
    fresh_start.take_over_column(link)
    return activity


@transaction.atomic
def set_questions(
    *, chosen: Sequence[Question], course: Course, purpose: str, title: str = ""
) -> Activity:
    """An activity for a new link, with the questions in this order. `title` is for several.

    A single question takes its unused activity, if it has one.

    Raises `InputError` as `questions.copy_question` does.
    """
    # A question and its copy in this course are one question here.
    copies = (questions.copy_question(question=question, course=course) for question in chosen)
    asked = list(dict.fromkeys(copies))
    for question in asked:
        purposes.keep_hints_to_practice(question=question)
        questions.set_published(question=question, published=True)
    if len(asked) == 1:
        activity = _unused_activity(asked[0], purpose)
    else:
        activity = Activity.objects.create(course=course, title=title)
        for position, question in enumerate(asked, 1):
            activities.add_question(activity=activity, question=question, position=position)
    activity.purpose, activity.offered = purpose, True
    activity.save()
    return activity


def allow_copies(*, requests: QuerySet[CopyRequest], by: Person) -> int:
    return requests.filter(allowed=False).update(allowed=True, allowed_by=by)


def _known_link(context: Context, launch: Launch) -> ResourceLink | None:
    assert launch.link
    links = context.links.filter(lms_id=launch.link.id).order_by("pk")
    return (links.filter(key=launch.activity_key) if launch.activity_key else links).last()


def _unused_activity(question: Question, purpose: str) -> Activity:
    unused = Activity.objects.filter(link=None, offered=False, ended_at=None)
    for activity in unused.filter(assignments__question=question):
        is_alone = activity.assignments.count() == 1
        if is_alone and not activities.must_start_afresh(activity=activity, purpose=purpose):
            return activity
    return activities.set_each_alone(questions=[question])[0].activity


def _chosen_again(context: Context, launch: Launch, chosen: Activity) -> ResourceLink | None:
    """Picking an activity's own questions once more must not reset its attempts."""
    assert launch.link
    link = context.links.filter(lms_id=launch.link.id, retired=False).first()
    if link is None:
        return None
    own = {part.question_id: part for part in link.activity.in_order()}
    order = [part.question_id for part in chosen.in_order()]
    if set(own) != set(order):
        return None
    activities.put_in_order([own[question_id] for question_id in order])
    link.key = launch.activity_key
    link.save(update_fields=["key"])
    if not (activities.answers_to(chosen).exists() or chosen.totals.exists()):
        Activity.objects.filter(pk=chosen.pk, link=None).delete()
    return fresh_start.set_purpose(activity=link.activity, purpose=chosen.purpose).link


def _save(link: ResourceLink, registration: Registration, launch: Launch) -> Activity:
    assert launch.link
    if link.pk and not link.retired and launch.link.title not in ("", link.title):
        activities.rename(activity=link.activity, title=launch.link.title)
    link.registration, link.title = registration, launch.link.title or link.title
    has_gained = grade_service.note_launch(link, launch.grades)
    changed = ["registration", "title", "scopes", "line_items_url", "line_item_url"]
    link.save(update_fields=changed if link.pk else None)
    if has_gained:
        passback.retry_rejected(link)
    return link.activity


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


def _take(source: Activity, course: Course, launch: Launch) -> Activity:
    assert launch.link
    title, name = launch.link.title, copy_sources.name_in_lms(source)
    # A duplicate that is opened first must leave the original's activity to the original.
    is_duplicate = copy_sources.names_a_duplicate(title, of=name)
    if source.course == course and not (hasattr(source, "link") or is_duplicate):
        if title:  # it may have been renamed before anybody opened it
            activities.rename(activity=source, title=title)
        return source
    try:
        copies = {
            part.question_id: questions.copy_question(question=part.question, course=course)
            for part in source.in_order()
        }
    except InputError as error:
        raise Refused(f"A question cannot be copied into this course. {error}") from error
    own_title = "" if title == name else title[:200]
    return activities.copy_activity(activity=source, questions=copies, title=own_title)

"""Which activity a new link in the LMS was duplicated or restored from."""

import re
from collections.abc import Iterator

from django.db.models import QuerySet

from assessment.models import Activity
from lms.claims import Launch
from lms.models import Context, ResourceLink

# Moodle adds a word in brackets, in the teacher's language. Canvas adds "Copy" or "Copy 2".
DUPLICATE_SUFFIX = r"( \(\w+\)| Copy( \d+)?)+"


def likeliest_first(context: Context, launch: Launch) -> Iterator[Activity]:
    """What the launch's activity may be a copy of."""
    key = launch.activity_key
    links = ResourceLink.objects.filter(
        context__platform=context.platform, activity__ended_at=None
    ).select_related("activity")
    original = Activity.objects.filter(key=key) if key else Activity.objects.none()
    yield from original.filter(course=context.course, link=None)
    alike = links.filter(key=key) if key else links
    for lms_id in launch.history("link_history"):
        yield from (link.activity for link in alike.filter(lms_id=lms_id).order_by("-pk"))
    if key:
        yield from _by_name(context, launch, alike)


def name_in_lms(activity: Activity) -> str:
    return (hasattr(activity, "link") and activity.link.title) or activity.title


def names_a_duplicate(title: str, *, of: str) -> bool:
    return bool(re.fullmatch(re.escape(of) + DUPLICATE_SUFFIX, title))


def _by_name(context: Context, launch: Launch, alike: QuerySet[ResourceLink]) -> list[Activity]:
    """An activity and its duplicates share the key, and Moodle sends no history of a link.

    So the name tells them apart, and failing that the original comes before its copies.
    """
    assert launch.link
    title = launch.link.title
    here, *elsewhere = _by_course(context, launch, alike)
    earlier = next(filter(None, elsewhere), [])
    # While the earlier course has activities that have not been opened here, this is one of them.
    is_home = any(source.key == launch.activity_key for source in here)
    is_restored = not is_home and len(here) < len(earlier)
    # Each duplicate of one activity gets the same name, so a namesake beside it is not its source.
    originals = [name_in_lms(source) for source in here]
    is_duplicate = not is_restored and any(names_a_duplicate(title, of=name) for name in originals)
    if is_duplicate:
        here, elsewhere = [source for source in here if name_in_lms(source) != title], []
    everywhere = [*here, *(source for course in elsewhere for source in course)]
    named = [source for source in everywhere if title.startswith(name_in_lms(source))]
    named.sort(key=lambda source: -len(name_in_lms(source)))
    if is_restored and named and names_a_duplicate(title, of=name_in_lms(named[0])):
        # Release 0.1 stored no name for a link, so a duplicate from then has none to match.
        named = [*(source for source in earlier[1:] if not source.link.title), *named]
    return [*named, *(earlier if is_restored else ()), *everywhere]


def _by_course(
    context: Context, launch: Launch, alike: QuerySet[ResourceLink]
) -> list[list[Activity]]:
    """This course's, those of the courses that it came from, the original's, and then all others.

    Within a course, the original comes first.
    """
    key = launch.activity_key
    courses: dict[str, list[Activity]] = {}
    links = alike.select_related("context").order_by("retired", "pk")
    for link in sorted(links, key=lambda link: link.activity.key != key):
        courses.setdefault(link.context.lms_id, []).append(link.activity)
    history = [context.lms_id, *launch.history("context_history")]
    nearest = [courses.pop(lms_id, []) for lms_id in history]
    # An activity has no link while nobody has opened it.
    unlinked = Activity.objects.filter(key=key).exclude(link__in=alike) if key else []
    return [*nearest, list(unlinked), *courses.values()]

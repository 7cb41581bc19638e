"""Ways to look at all that a site stores, and to let its time pass."""

from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from assessment import grader_versions
from assessment.models import Draft, Grade, Job, Member, Person, Submission
from privacy import erasure, tombstones
from tests import factories
from tests.samples import graded_texts


def url(name, *args):
    return reverse(f"admin:privacy_{name}", args=args)


def erase(answer):
    return erasure.erase_person(person=answer.member.person, by=None)


def teach(assignment, count):
    return [
        factories.mark(factories.submission(assignment, text), score).submission
        for text, score in graded_texts(count)
    ]


def version_of(*pool):
    """A pinned version of every mark so far, made without loading a model."""
    facts = {"kind": "kernel", "mark_count": 1, "report": {"no_worse": True}}
    version = grader_versions.add_version(
        pool=pool, data=b"x", last_mark=grader_versions.last_mark(pool), **facts
    )
    for question in pool:
        grader_versions.pin(question=question, version=version)
    return version


def work_on(*kinds):
    """Do the jobs of these kinds too, which are not due yet."""
    Job.objects.filter(kind__in=kinds).update(run_after=timezone.now())
    factories.work()


def age(member, days):
    """As if all that the member did was this long ago."""
    then = timezone.now() - timedelta(days=days)
    Submission.objects.filter(member=member).update(created_at=then)
    Grade.objects.filter(submission__member=member).update(created_at=then)
    Draft.objects.filter(member=member).update(saved_at=then)
    Member.objects.filter(pk=member.pk).update(rights_until=then)
    known_as = {"platform": "lti:1", "subject": f"subject-{member.pk}"}
    Person.objects.filter(pk=member.person_id).update(date_joined=then, **known_as)


def stored_files():
    """But for tombstones, which are empty."""
    files = (path for path in Path(settings.MEDIA_ROOT).rglob("*") if path.is_file())
    return {path for path in files if path.parent != tombstones.folder()}


def places_with(marker):
    """The tables and stored files that hold it, in any case."""
    found = {str(path) for path in stored_files() if marker.encode() in path.read_bytes().lower()}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            if marker in repr(cursor.fetchall()).lower():
                found.add(table)
    return found

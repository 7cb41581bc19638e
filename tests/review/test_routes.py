"""Every route of the admin site, walked by people who must learn nothing of a course."""

import re

import pytest
from django.contrib import admin
from django.urls import URLResolver

from assessment import appeals, jobs, releases
from assessment.models import Grade, Job, Question, Release, Role
from privacy.removal import urls as removal
from tests import factories
from tests.factories import mark, submission, work
from tests.samples import OSMOSIS

pytestmark = pytest.mark.django_db

QUERIES = ("", "?q=Hidden", "?assignment__id__exact={pk}", "?course={pk}&mode=blind")
AUTOCOMPLETE = "/admin/autocomplete/?app_label=assessment&model_name=member&field_name="


def patterns(entries, prefix="/admin/"):
    for entry in entries:
        if isinstance(entry, URLResolver):
            yield from patterns(entry.url_patterns, prefix + str(entry.pattern))
        elif entry.name and entry.name != "logout" and not str(entry.pattern).startswith("^"):
            yield prefix + str(entry.pattern)


def routes(ids):
    """With each id of the hidden course's rows in each place that takes one."""
    ours = [
        route
        for route in patterns([*admin.site.urls[0], *removal.urlpatterns])
        if not re.search("waffle|consumer", route)
    ]
    assert len(ours) > 60
    for route in ours:
        named = re.sub(r"<(\w+:)?kind>", "csv", route)
        yield from dict.fromkeys(re.sub(r"<.+?>", str(pk), named) for pk in ids)


@pytest.fixture
def hidden():
    assignment = factories.assignment(title="Hidden title", prompt="Hidden prompt on membranes.")
    course = assignment.question.course
    course.title = "Hidden course"
    course.save()
    answer = submission(assignment, f"Hidden answer. {OSMOSIS}")
    answer.member.person.name = "Hidden student"
    answer.member.person.save()
    given = mark(answer, 1, comment="Hidden comment")
    appeals.appeal(grade=given, reason="Hidden reason")
    jobs.queue_audit(question=assignment.question, trigger="demand")
    work()
    releases.release(assignment=assignment, by=given.marker)
    question = Question.objects.get()
    rows = [assignment, course, question, answer, answer.member, answer.member.person]
    rows += [assignment.activity, question.grader, question.audits.get(), Job.objects.first()]
    return assignment, {row.pk for row in rows}


@pytest.mark.parametrize("who", ["own student", Role.ASSISTANT, Role.INSTRUCTOR])
def test_nothing_leaks_and_nothing_changes(client, hidden, who):
    assignment, ids = hidden
    if who == "own student":
        person = assignment.submissions.get().member.person
    else:
        person = factories.member(factories.assignment().question.course, who).person
    client.force_login(person)
    before = (
        list(Grade.objects.values()),
        list(Question.objects.filter(pk=assignment.question_id).values()),
    )
    actions = {"action": "retry", "_selected_action": list(ids), "seen": " ".join(map(str, ids))}
    actions |= {"submission": assignment.submissions.get().pk, "score": 0, "undo": list(ids)}
    for route in [*routes(ids), f"{AUTOCOMPLETE}person", f"{AUTOCOMPLETE}course"]:
        has_list = not re.search(r"/\d|\?", route)
        queries = [query.format(pk=assignment.pk) for query in QUERIES[: 4 if has_list else 1]]
        for response in (*(client.get(route + q) for q in queries), client.post(route, actions)):
            shown = response.content.decode(errors="replace")
            assert not re.search(
                r"Hidden (title|prompt|course|answer|student|comment|reason)", shown
            ), route
            assert who != "own student" or response.status_code != 200 or "login" in route, route
    assert before == (
        list(Grade.objects.values()),
        list(Question.objects.filter(pk=assignment.question_id).values()),
    )
    assert Release.objects.count() == 1


def test_assistant_of_the_course_can_change_no_question_and_release_nothing(client, hidden):
    assignment, ids = hidden
    mark(submission(assignment), 2)
    client.force_login(factories.member(assignment.question.course, Role.ASSISTANT).person)
    before = list(Question.objects.values())
    seen = " ".join(map(str, Grade.objects.values_list("pk", flat=True)))
    for route in routes(ids):
        for data in ({"seen": seen, "published": "no"}, {"action": "stop", "stop": ""}):
            client.post(route, data)
    assert (list(Question.objects.values()), Release.objects.count()) == (before, 1)

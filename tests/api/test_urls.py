"""Walks every API route in the URL configuration, so that a new one is checked unasked."""

from datetime import timedelta

import pytest
from django.apps import apps
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from api.views import Resource
from assessment.models import Person, Role
from tests import factories
from tests.api.calling import ROOT, Caller, one_of_each
from tests.samples import FIELDS

METHODS = ("get", "head", "options", "post", "put", "patch", "delete")


@pytest.fixture
def hidden(db):
    return one_of_each(word="Hidden")


def routes(resolver=None, prefix="/"):
    for entry in (resolver or get_resolver()).url_patterns:
        place = prefix + str(entry.pattern).removeprefix("^")
        if isinstance(entry, URLResolver):
            yield from routes(entry, place)
        elif place.startswith("/api/"):
            yield entry


def writes(rows):
    """A body that the course's instructor could send, for each route that writes."""
    answer = rows["submission"]
    return {
        "question-list": {"course": rows["course"].pk, "title": "New", "rubric": FIELDS},
        "question-detail": {"title": "Renamed"},
        "submission-list": {
            "assignment": answer.assignment_id,
            "member": answer.member_id,
            "text": "Another attempt.",
        },
        "grade-list": {"submission": answer.pk, "score": 0, "replaces": answer.grades.first().pk},
        "audit-list": {"question": rows["question"].pk},
    }


def walk(caller, rows):
    """Every method and id filter of every route, aimed at the rows."""
    bodies = writes(rows)
    for entry in routes():
        resource = entry.callback.initkwargs.get("basename") if is_resource(entry) else None
        args = [rows[resource].pk] if entry.pattern.regex.groups else []
        route = reverse(f"api:{entry.name}", args=args).removeprefix(ROOT) if entry.name else "x"
        for method in METHODS:
            body = "" if method in ("get", "head") else bodies.get(entry.name, {})
            yield entry, method, caller.send(method, route, body)
        if resource and not args:
            for name in entry.callback.cls.filters().fields.keys() & rows.keys():
                yield entry, "get", caller.get(route, **{name: rows[name].pk})


def is_resource(entry):
    return issubclass(getattr(entry.callback, "cls", object), Resource)


def everything():
    labels = ("assessment", "feedback", "robustness")
    models = [model for label in labels for model in apps.get_app_config(label).get_models()]
    return [list(model.objects.order_by("pk").values()) for model in models]


def accepted_writes(caller, rows):
    return {
        entry.name
        for entry, method, response in walk(caller, rows)
        if is_resource(entry) and method not in ("get", "head") and response.status_code < 300
    }


def test_walk_reaches_every_record_and_write_as_the_instructor(hidden):
    caller = Caller(factories.member(hidden["course"], Role.INSTRUCTOR).person)
    assert accepted_writes(caller, hidden) == set(writes(hidden))
    offered = {
        entry.name
        for entry in filter(is_resource, routes())
        if set(entry.callback.actions) - {"get", "head"}
    }
    assert offered == set(writes(hidden))
    for entry, method, response in walk(caller, hidden):
        if is_resource(entry) and method == "get":
            assert response.status_code == 200
            assert response.json().get("results") != [], entry.name


def test_assistant_may_only_mark_and_audit(hidden):
    person = factories.member(hidden["course"], Role.ASSISTANT).person
    person.memberships.create(course=one_of_each()["course"], role=Role.INSTRUCTOR)
    assert accepted_writes(Caller(person), hidden) == {"grade-list", "audit-list"}


def test_read_only_token_writes_nothing(hidden):
    caller = Caller(factories.member(hidden["course"], Role.INSTRUCTOR).person, may_write=False)
    assert accepted_writes(caller, hidden) == set()
    assert caller.ids("courses/") == [hidden["course"].pk]


def test_administrator_reaches_every_course(hidden):
    caller = Caller(Person.objects.create_superuser("administrator"))
    assert accepted_writes(caller, hidden) == set(writes(hidden))


@pytest.mark.parametrize("who", ["anonymous", "student", "designer", "lapsed", "removed"])
def test_whoever_teaches_nothing_gets_nothing(hidden, who):
    role = who if who in Role.values else Role.INSTRUCTOR
    member = factories.member(hidden["course"], role)
    member.active = who != "removed"
    member.rights_until = timezone.now() - timedelta(seconds=1) if who == "lapsed" else None
    member.save()
    caller = Caller(None if who == "anonymous" else member.person)
    if who != "anonymous":
        caller.client.force_login(member.person)
    before = everything()
    for entry, method, response in walk(caller, hidden):
        expected = [401, 403] if is_resource(entry) else [302, 401, 403, 404]
        assert response.status_code in expected, (entry.name, method)
        assert "Hidden" not in response.text
    assert everything() == before


@pytest.mark.parametrize("role", [Role.INSTRUCTOR, Role.ASSISTANT])
@pytest.mark.parametrize("there", ["stranger", "student", "lapsed"])
def test_another_courses_teacher_sees_and_changes_nothing(hidden, role, there):
    records = one_of_each()
    person = factories.member(records["course"], role).person
    if there == "student":
        person.memberships.create(course=hidden["course"], role=Role.STUDENT)
    if there == "lapsed":
        past = timezone.now() - timedelta(seconds=1)
        person.memberships.create(course=hidden["course"], role=role, rights_until=past)
    caller = Caller(person)
    caller.client.force_login(person)
    before = everything()
    for entry, method, response in walk(caller, hidden):
        assert response.status_code < 500
        assert "Hidden" not in response.text, (entry.name, method)
        if not is_resource(entry):
            continue
        if entry.name.endswith("detail") or method not in ("get", "head"):
            assert response.status_code in (400, 404, 405), (entry.name, method)
        elif method == "get":
            listed = [row["id"] for row in response.json()["results"]]
            assert hidden[entry.name.removesuffix("-list")].pk not in listed
            assert bool(listed) != bool(response.request["QUERY_STRING"])
    assert everything() == before


def test_another_courses_record_reads_like_a_missing_one(api, assignment, hidden):
    def replies(question, member):
        return [
            api.get(f"questions/{question}/").json(),
            api.get("grades/", question=question).json(),
            api.post("audits/", question=question).json(),
            api.post("submissions/", assignment=assignment.pk, member=member, text="Hi").json(),
        ]

    assert replies(hidden["question"].pk, hidden["member"].pk) == replies(10**9, 10**9)

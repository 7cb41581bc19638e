from base64 import b64encode

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from api.urls import router
from assessment.models import Role
from tests import factories
from tests.api.calling import grade, one_of_each, refusal


def test_lists_keep_a_constant_query_count(api, teacher, question):
    def counts():
        found = {}
        for prefix, _, _ in router.registry:
            with CaptureQueriesContext(connection) as queries:
                assert api.ids(f"{prefix}/")
            found[prefix] = len(queries)
        return found

    one_of_each(question.course)
    api.get("courses/")  # notes the token's use
    few = counts()
    for _ in range(3):
        rows = one_of_each()
        grade(factories.submission(rows["assignment"]))
        teacher.memberships.create(course=rows["course"], role=Role.ASSISTANT)
    assert counts() == few


def test_pages_skip_nothing_when_rows_leave_the_list(api, assignment):
    answers = [factories.submission(assignment) for _ in range(5)]
    page = api.get("submissions/", status="pending", page_size=2).json()
    seen = [row["id"] for row in page["results"]]
    grade(answers[0])
    while page["next"]:
        page = api.client.get(page["next"]).json()
        seen += [row["id"] for row in page["results"]]
    assert seen == [answer.pk for answer in answers]


def test_filters_narrow_a_list(api, question, student):
    rows = one_of_each(question.course)
    assert api.ids("members/", role="student") == [student.pk, rows["member"].pk]
    assert api.ids("members/", active="false") == []
    assert api.ids("assignments/", question=rows["question"].pk) == [rows["assignment"].pk]
    assert api.ids("grades/", is_mark="false") == [rows["grade"].pk]
    assert api.ids("hints/", member=student.pk) == []


@pytest.mark.parametrize(
    "query",
    [
        {"submission__answer__text": "x"},
        {"course": "x"},
        {"course": ""},
        {"course": [1, 2]},
        {"held": "perhaps"},
        {"page_size": 201},
        {"cursor": b64encode(b"p=x").decode()},
    ],
)
def test_unusable_query_is_refused_not_ignored(api, query):
    assert refusal(api.get("grades/", **query)) == (400, "invalid")

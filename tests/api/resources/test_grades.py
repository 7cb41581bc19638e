import pytest

from assessment import grade_history, releases
from assessment.models import Rationale
from tests import factories
from tests.api.calling import grade, refusal
from tests.assessment.test_grade_history import edit
from tests.samples import FIELDS, TRAITS


@pytest.fixture
def answer(assignment):
    return factories.submission(assignment)


def test_machine_grade_shows_its_evidence_until_that_is_erased(api, answer):
    route = f"grades/{grade(answer).pk}/"
    assert api.get(route).json()["ideas_found"] == [
        {"index": 0, "text": FIELDS["ideas"][0]["text"], "span": {"start": 0, "end": 5}}
    ]
    Rationale.objects.all().delete()
    assert api.get(route).json()["ideas_found"] == []


def test_released_grades_can_be_told_apart(api, assignment, teacher, answer):
    released = grade(answer)
    releases.release(assignment=assignment, by=teacher)
    factories.mark(answer, 3)
    assert api.ids("grades/", released="true") == [released.pk]


def test_mark_sent_twice_is_saved_once(api, teacher, answer):
    body = {"submission": answer.pk, "score": 2, "comment": "Good."}
    first, second = (api.post("grades/", **body).json() for _ in range(2))
    assert first == second
    assert (first["score"], first["marker"], first["comment"]) == (2, str(teacher), "Good.")


def test_mark_replaces_only_the_one_that_it_names(api, answer):
    theirs = factories.mark(answer, 1)
    response = api.post("grades/", submission=answer.pk, score=3)
    assert (*refusal(response), response.json()["newest"]) == (409, "conflict", theirs.pk)
    assert answer.grades.first() == theirs
    assert api.post("grades/", submission=answer.pk, score=3, replaces=theirs.pk).status_code == 201
    assert answer.grades.first().score == 3


def test_mark_against_another_top_score_is_refused(api, answer):
    response = api.post("grades/", submission=answer.pk, score=2, max_score=2)
    assert refusal(response) == (409, "scale_changed")


def test_edit_just_before_the_lock_is_a_changed_scale(api, question, answer, monkeypatch):
    record = grade_history.record_mark

    def after_an_edit(**mark):
        edit(question, max_score=2)
        return record(**mark)

    monkeypatch.setattr(grade_history, "record_mark", after_an_edit)
    response = api.post("grades/", submission=answer.pk, score=2, max_score=3)
    assert refusal(response) == (409, "scale_changed")


def test_traits_add_up_to_the_score(api, question):
    answer = factories.submission(factories.assignment(question.course, traits=TRAITS))
    assert "2 trait marks" in api.post("grades/", submission=answer.pk, score=2).json()["detail"]
    assert api.post("grades/", submission=answer.pk, traits=[1, 1]).json()["score"] == 2


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"score": 4},
        {"score": 2.3},
        {"score": "nan"},
        {"traits": ["x"]},
        {"score": 1, "comment": "x" * 5001},
    ],
)
def test_unusable_mark_is_refused(api, answer, body):
    assert refusal(api.post("grades/", submission=answer.pk, **body)) == (400, "invalid")
    assert not answer.grades.exists()

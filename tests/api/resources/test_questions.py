import pytest

from assessment.models import Job, Question
from tests.api.calling import refusal
from tests.samples import FIELDS

RUBRIC = {"prompt": "Why does ice float?", "max_score": 2, "references": ["It is less dense."]}


def test_new_question_is_an_audited_draft_with_an_assignment(api, teacher, question):
    response = api.post("questions/", course=question.course_id, title="Ice", rubric=RUBRIC)
    made, reply = Question.objects.get(title="Ice"), response.json()
    assert response.status_code == 201
    assert reply["assignments"] == [made.assignments.get().pk]
    assert (reply["rubric"]["prompt"], made.rubric.author) == (RUBRIC["prompt"], teacher)
    assert made.jobs.filter(kind=Job.Kind.AUDIT).exists()
    assert api.ids("questions/", draft="true") == [made.pk]
    assert api.patch(f"questions/{made.pk}/", published=True).json()["published_at"]


def test_question_is_archived_and_brought_back(api, question):
    route = f"questions/{question.pk}/"
    assert api.patch(route, archived=True).json()["archived_at"]
    assert api.patch(route, title="Cells").json()["archived_at"]
    assert api.patch(route, archived=False).json()["archived_at"] is None


def test_rubric_sent_back_unchanged_adds_no_version(api, question):
    route = f"questions/{question.pk}/"
    reply = api.patch(
        route, rubric=api.get(route).json()["rubric"], based_on=1, title="Cells"
    ).json()
    assert (reply["title"], reply["rubric_version"]) == ("Cells", 1)
    assert reply["published_at"]


def test_stale_edit_changes_nothing_until_it_names_the_newest(api, question):
    route = f"questions/{question.pk}/"
    assert api.patch(route, rubric=RUBRIC, based_on=1).json()["rubric_version"] == 2
    stale = api.patch(route, rubric=FIELDS, based_on=1, title="Lost", published=False)
    assert (*refusal(stale), stale.json()["newest"]) == (409, "conflict", 2)
    assert api.get(route).json()["title"] == question.title == question.assignments.get().title
    assert "based_on" in api.patch(route, rubric=FIELDS).json()["faults"]
    assert api.patch(route, rubric=FIELDS, based_on=2).json()["rubric_version"] == 3


@pytest.mark.parametrize(
    ("rubric", "fault"),
    [
        (RUBRIC | {"ideas": [{"text": "Density"}]}, "ideas 1, points: this field is required"),
        (RUBRIC | {"step": 0.3}, "no multiple of the step"),
        (RUBRIC | {"max_score": "nan"}, "max_score"),
        ("text", "set of named fields"),
    ],
)
def test_faulty_rubric_is_explained(api, question, rubric, fault):
    response = api.post("questions/", course=question.course_id, title="Ice", rubric=rubric)
    assert fault in response.json()["faults"]["rubric"]


def test_question_that_does_not_fit_its_pool_is_not_saved(api, question):
    api.patch(f"questions/{question.pk}/", rubric=FIELDS | {"pool": "a"}, based_on=1)
    rubric = RUBRIC | {"pool": "a"}
    response = api.post("questions/", course=question.course_id, title="Ice", rubric=rubric)
    assert refusal(response) == (400, "invalid")
    assert "same top score" in response.json()["detail"]
    assert Question.objects.count() == 1

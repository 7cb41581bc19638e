from dataclasses import replace

import pytest

from assessment import grade_history, releases
from assessment.models import Rationale
from scoring.grader import Adjustment, Cause, Evidence
from scoring.text import Span
from tests import factories
from tests.api.calling import grade, refusal
from tests.assessment.test_grade_history import edit
from tests.judged import JUDGED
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


def test_deduction_is_a_line_of_the_sum(api, answer):
    wrong = FIELDS["misconceptions"][0] | {"deduction": 2, "id": "salt"}
    question = edit(answer.assignment.question, misconceptions=[wrong])
    result = replace(
        JUDGED,
        score=0,
        misconceptions=(Evidence(0.9, Span(0, 5)),),
        adjustments=(Adjustment(Cause.MISCONCEPTION, -1),),
    )
    grade_history.record_grades(question=question, results={answer: result})
    read = api.get(f"grades/{answer.grades.first().pk}/").json()
    (found,), (line,) = read["misconceptions_found"], read["adjustments"]
    assert (found["id"], found["deduction"]) == ("salt", 2)
    assert (line["cause"], line["points"]) == ("misconception", -1)


def test_extra_credit_stands_beside_the_score(api, answer):
    assert api.post("grades/", submission=answer.pk, score=3, extra_credit=4).status_code == 400
    saved = api.post("grades/", submission=answer.pk, score=3, extra_credit=1).json()
    assert (saved["score"], saved["extra_credit"]) == (3, 1)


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


def test_trait_scores_keep_their_ids_when_traits_are_renamed_and_moved(api, question):
    answer = factories.submission(factories.assignment(question.course, traits=TRAITS))
    address = f"questions/{answer.assignment.question_id}/"
    rubric = api.get(address).json()["rubric"]
    content, clarity = rubric["traits"]
    scores = [{"id": clarity["id"], "score": 0}, {"id": content["id"], "score": 2}]
    first = api.post("grades/", submission=answer.pk, trait_scores=scores).json()
    style = clarity | {"name": "Style", "levels": [{"score": 1, "text": "Reads well."}]}
    edited = api.patch(address, rubric=rubric | {"traits": [style, content]}, based_on=1).json()
    assert edited["rubric"]["traits"] == [style, content]
    again = {"submission": answer.pk, "replaces": first["id"]}
    assert "(Style)" in api.post("grades/", trait_scores=scores[:1] * 2, **again).text
    second = api.post("grades/", trait_scores=scores, **again).json()
    assert (first["traits"], second["traits"]) == ([2, 0], [0, 2])
    for given in (api.get(f"grades/{first['id']}/").json(), second):
        by_id = {entry["id"]: entry["score"] for entry in given["trait_scores"]}
        assert by_id == {clarity["id"]: 0, content["id"]: 2}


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

import pytest

from assessment import releases, submissions
from assessment.models import Assignment, BlindSample, Grade, Rationale
from feedback import log
from feedback.models import GivenHint, HintOutcome
from review.exchange import students
from tests.assessment.test_admin import url
from tests.assessment.test_grade_history import edit
from tests.factories import mark, submission
from tests.samples import FIELDS, OSMOSIS

pytestmark = pytest.mark.django_db


def graded(answer, *shown):
    """As the grader would, by the first rubric."""
    grade = Grade.objects.create(
        submission=answer, rubric=answer.rubric, score=1, max_score=3, confidence=0.77
    )
    found = [
        {"strength": 1, "span": {"start": 0, "end": 5} if place in shown else None}
        for place in range(3)
    ]
    Rationale.objects.create(grade=grade, ideas=found)
    return answer


def hinted(answer):
    hint = GivenHint.objects.create(
        submission=answer, rubric=answer.rubric, text="Why?", subject="idea", rung=0, policy="rule"
    )
    HintOutcome.objects.create(hint=hint, revised=True, resolved=True, gain=0.5)
    return answer


def test_insight_follows_ideas_through_an_edit(client, teacher, assignment, question):
    mark(graded(submission(assignment), 0), 1)
    mark(graded(submission(assignment), 0), 2, ideas=[1, 2])
    graded(submission(assignment), 0, 1)
    first, second, third = FIELDS["ideas"]
    reworded = first | {"text": "Reworded.", "id": question.rubric.definition.ideas[0].id}
    edit(question, ideas=[third, {"text": "New.", "points": 1}, second, reworded])
    client.force_login(teacher)
    page = client.get(url("assignment_insight", assignment.pk))
    assert {bar.label: (bar.count, bar.of) for bar in page.context["ideas"]} == {
        "Reworded.": (1, 3),
        second["text"]: (1, 3),
        third["text"]: (2, 3),
        "New.": (0, 0),
    }
    assert "Not known for any of the 3 students" in page.text


def test_only_hints_that_could_be_read_are_counted(assignment, question, teacher):
    members = students.members_for(course=question.course, students=[students.student("Ann", 1)])
    answers = [(member, OSMOSIS) for member in members.values()]
    hinted(*submissions.add_imported(assignment=assignment, answers=answers))
    assert not log.by_hint(question)
    assert not log.with_outcome(question)

    mark(hinted(submission(assignment)), 1)
    assert [row["given"] for row in log.by_hint(question)] == [1]
    Assignment.objects.update(hints_shown=Assignment.Hints.ON_RELEASE)
    assert not log.by_hint(question)
    releases.release(assignment=assignment, by=teacher)
    assert [row["given"] for row in log.by_hint(question)] == [1]


@pytest.mark.parametrize("held", [False, True])
def test_queue_shows_no_score_that_a_sample_can_still_draw(client, teacher, assignment, held):
    graded(submission(assignment), 0).grades.update(held=held)
    question = assignment.question
    BlindSample.objects.create(question=question, rubric=question.rubric)
    client.force_login(teacher)
    card = client.get(url("assignment_queue", assignment.pk)).text
    assert [text in card for text in ("Machine: 1 of 3", "<mark")] == [held, held]
    assert ("Score hidden for the blind sample" in card) != held

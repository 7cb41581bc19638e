import pytest
from pytest_django.asserts import assertContains, assertNotContains

from api import scope
from assessment import grader_versions, marking_queue, questions, trust_gate
from assessment.marking_queue import Mode
from assessment.models import BlindSample, GraderVersion, Person, Release, ReleaseSwitch
from review import auto_release
from robustness.models import Audit
from scoring.errors import InputError
from tests.assessment.test_admin import url
from tests.factories import mark, submission, work
from tests.review.test_queue import on_card
from tests.samples import graded_texts, membrane

pytestmark = pytest.mark.django_db


@pytest.fixture
def truth(assignment, question):
    """A class of which the grader has learned from 16."""
    scores = {submission(assignment, text): score for text, score in graded_texts(76)}
    for answer in list(scores)[:16]:
        mark(answer, scores[answer])
    work()
    question.refresh_from_db()
    return scores


def mark_blind(assignment, teacher, score_of):
    trust_gate.begin(question=assignment.question, by=teacher)
    while claimed := marking_queue.claim_next(
        assignment=assignment, marker=teacher, mode=Mode.BLIND
    ):
        mark(claimed, score_of(claimed), teacher, blind=True)
        work()
    assignment.question.refresh_from_db()
    return BlindSample.objects.get()


def test_blind_answer_shows_no_machine_score_anywhere(
    client, teacher, assistant, assignment, truth
):
    client.force_login(teacher)
    client.post(url("assignment_grades", assignment.pk), {"action": "begin_sample"})
    queue = url("assignment_queue", assignment.pk)
    card = client.get(f"{queue}?mode=blind")
    for page in (card, client.get(url("submission_change", on_card(card)))):
        for text in ("% sure", "<mark", "The hint that it got", "by Grader"):
            assertNotContains(page, text)
    assertContains(
        client.get(url("assignment_grades", assignment.pk)), "Hidden for the blind sample", 60
    )
    assertContains(
        client.post(f"{queue}?mode=blind", {"submission": on_card(card), "score": 1}),
        "about 19 more",
    )

    assert on_card(client.get(f"{queue}?mode=second")) is None
    assert not scope.grades(assistant).filter(submission=on_card(card)).exists()
    assert scope.grades(teacher).filter(submission=on_card(card)).get().is_mark
    client.force_login(assistant)
    second = client.get(f"{queue}?mode=second")
    assert (on_card(second), second.context["form"].initial.get("score")) == (on_card(card), None)
    assertContains(second, "changes no grade")
    assertNotContains(second, "goes to the comment")
    client.post(f"{queue}?mode=second", {"submission": on_card(card), "score": 3})
    answer = BlindSample.objects.get().answers.get(second_score=3)
    assert answer.submission.grades.first().score == 1


def test_trusted_version_stays_and_releases_once_everything_allows_it(
    client, teacher, assignment, question, truth
):
    judged = question.grader
    sample = mark_blind(assignment, teacher, truth.get)
    assert (sample.state, sample.grader, question.grader) == ("trusted", judged, judged)
    assert GraderVersion.objects.count() == 2  # it learned again only after the verdict
    client.force_login(teacher)
    grades = url("assignment_grades", assignment.pk)
    client.post(grades, {"action": "auto_on"})
    assertContains(client.get(grades), "has not been audited yet")
    facts = {"question": question, "rubric": question.rubric, "grader": judged, "is_quick": False}

    def audited(verdict):
        Audit.objects.create(**facts, verdict=verdict, finished_at=sample.created_at)

    def is_released():
        auto_release.run()
        return Release.objects.exists()

    audited("fail")
    assert not is_released()
    audited("pass")
    for version in (None, judged):
        grader_versions.pin(question=question, version=version)
    assert not is_released()
    work()
    client.post(grades, {"action": "stop"})
    assert not is_released()
    client.post(grades, {"action": "resume"})
    assert client.post("/admin/release-switch/", {"stop": ""}).status_code == 403
    client.force_login(Person.objects.create_superuser("root"))
    client.post("/admin/release-switch/", {"stop": ""})
    assert not is_released()
    ReleaseSwitch.objects.all().delete()
    assert is_released()
    released = [entry.grade for entry in Release.objects.get(automatic=True).entries.all()]
    assert all(not grade.is_mark and grade.confidence >= 0.8 for grade in released)


def test_distrusted_version_is_not_judged_twice(teacher, assignment, question, truth):
    judged = question.grader
    assert mark_blind(assignment, teacher, lambda answer: 3 - truth[answer]).state == "not_trusted"
    grader_versions.pin(question=question, version=judged)
    with pytest.raises(InputError, match="has been judged"):
        trust_gate.begin(question=question, by=teacher)


def test_rubric_edit_ends_the_sample(teacher, question, truth):
    trust_gate.begin(question=question, by=teacher)
    questions.edit_question(question=question, title="Q", definition=membrane(step=0.5), based_on=1)
    assert BlindSample.objects.get().state == "ended"


def test_ending_a_sample_does_not_drop_its_marks(teacher, assignment, question, truth):
    trust_gate.begin(question=question, by=teacher)
    drawn = marking_queue.claim_next(assignment=assignment, marker=teacher, mode=Mode.BLIND)
    first = mark(drawn, 0, teacher, blind=True)
    mark(drawn, 3, teacher, blind=True, replaces=first.pk)
    trust_gate.end(question=question)
    again = trust_gate.begin(question=question, by=teacher)
    assert (again.is_open, again.answers.get().mark) == (True, first)

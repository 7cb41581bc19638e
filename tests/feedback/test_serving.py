import pytest
from django.core.files.storage import default_storage
from django.urls import reverse
from pytest_django.asserts import assertContains

from assessment import jobs, questions
from assessment.models import Job, Role
from feedback import reactions, versions
from feedback.models import HintOutcome, PolicyVersion
from feedback.situation import Reaction
from feedback.training import course
from tests import factories
from tests.factories import submission, work
from tests.feedback.test_training import SMALL
from tests.lms.student_pages.test_views import seated, shown  # noqa: F401
from tests.sample_reader import SampleReader
from tests.samples import FIELDS, OSMOSIS, PUMPS, VESICLES, graded_texts, membrane
from workers.jobs import train_hints
from workers.worker import Worker

pytestmark = pytest.mark.django_db


@pytest.fixture
def trained(question, monkeypatch):
    """Published, trained in turns, and counted as better than the best fixed order."""
    monkeypatch.setattr(Worker, "grader_for", lambda *versions: SampleReader())
    monkeypatch.setattr(train_hints, "PLAN", SMALL)
    monkeypatch.setattr(train_hints, "TURN_SECONDS", 0.2)
    Job.objects.filter(kind=Job.Kind.TRAIN_HINTS).update(run_after=question.published_at)
    work()
    return with_revisions(question.policies.get(), 1)


def with_revisions(version, count):
    version.report["policies"]["dqn"]["mean_revisions"] = count
    PolicyVersion.objects.update(report=version.report)
    return version


def hint_after(assignment, text, by=None):
    answer = submission(assignment, text, by)
    work()
    return answer.hints.get()


def edit(question, **changes):
    based_on = question.rubrics.count()
    return questions.edit_question(
        question=question, title="Q", definition=membrane(**changes), based_on=based_on
    )


def test_agent_serves_only_while_no_worse_and_the_page_says_why(
    client, assistant, trained, assignment, question
):
    client.force_login(assistant)
    page = reverse("admin:feedback_hints", args=[question.pk])
    hint = hint_after(assignment, OSMOSIS)
    assert (hint.policy, hint.version) == ("dqn", trained)
    for text in ("is no worse than the best fixed order", "<polyline", hint.text):
        assertContains(client.get(page), text)
    with_revisions(trained, 10.5)
    hint = hint_after(assignment, OSMOSIS)
    first_missing = next(idea for idea in trained.report["order"]["ideas"] if idea != 0)
    assert (hint.policy, hint.index) == ("order", first_missing)
    assertContains(client.get(page), "The best fixed order chooses the hints")
    client.force_login(
        factories.member(factories.assignment().question.course, Role.INSTRUCTOR).person
    )
    assert client.get(page).status_code == 404
    assert (
        client.post(reverse("admin:feedback_steps", args=[hint.submission_id])).status_code == 404
    )


def test_edit_retires_a_policy_only_if_it_no_longer_fits(trained, question):
    reworded = [idea | {"hints": ["Think again."]} for idea in FIELDS["ideas"]]
    assert versions.serving(edit(question, ideas=reworded).rubric).agent
    assert "was retired" in versions.serving(edit(question, misconceptions=[]).rubric).reason
    changed = edit(question, ideas=FIELDS["ideas"][::-1])
    assert "was retired" in versions.serving(changed.rubric).reason
    assert versions.is_stale(changed)


def test_failed_training_leaves_the_last_policy_and_a_lost_file_its_order(
    trained, assignment, question, monkeypatch
):
    monkeypatch.setattr(course, "Training", lambda *args: 1 / 0)
    monkeypatch.setattr(jobs.claims, "MAX_ATTEMPTS", 1)
    jobs.queue_hint_training(question=question, forced=True)
    work()
    assert question.jobs.filter(status=Job.Status.FAILED).count() == 1
    assert hint_after(assignment, OSMOSIS).version == trained
    default_storage.delete(trained.file.name)
    assert hint_after(assignment, OSMOSIS).policy == "order"


def test_training_is_due_again_as_answers_arrive(trained, assignment, question):
    for count, (text, _) in enumerate(graded_texts(versions.MIN_NEW)):
        assert not jobs.unfinished(question).exists(), count
        submission(assignment, text)
        work()
    assert jobs.unfinished(question).get().kind == Job.Kind.TRAIN_HINTS


def test_question_with_one_idea_gets_a_hint_and_no_training():
    assignment = factories.assignment(ideas=[], references=["Ice is less dense than water."])
    assert hint_after(assignment, "The membrane lets things cross.").subject == "idea"
    assert not versions.is_stale(assignment.question)


def test_ladder_climbs_only_after_a_real_revision_and_outcomes_are_logged(assignment, student):
    start = f"{OSMOSIS} {VESICLES}"
    first, second = FIELDS["ideas"][1]["hints"]
    for text, expected in (
        (start, (first, False)),
        (start.replace("Water", "Watter"), (first, True)),
        (f"{start} {first}", (first, True)),
        (f"{start} The cell also has a nucleus in it.", (second, False)),
    ):
        hint = hint_after(assignment, text, student)
        assert (hint.text, hint.still_applies) == expected
    submission(assignment, f"{start} {PUMPS}", student)
    work()
    outcomes = HintOutcome.objects.order_by("pk").values_list("revised", "resolved")
    assert list(outcomes) == [(False, False), (False, False), (True, False), (True, True)]
    followed, misread, ignored = Reaction
    taken = [(None, ignored), (ignored, ignored), (ignored, misread), (misread, followed)]
    neighbour = factories.assignment(assignment.question.course).question
    for question, idea in ((assignment.question, 1), (neighbour, None)):
        log = reactions.logged(question)
        assert [(entry.last, entry.reaction) for entry in log] == taken
        assert {entry.idea for entry in log} == {idea}
    assert not reactions.logged(factories.assignment().question)


def test_student_calls_a_hint_unhelpful_and_the_teacher_sees_it(client, seated, teacher, question):  # noqa: F811
    seated.post("/student/submit", {"text": OSMOSIS})
    work()
    assert seated.post("/student/unhelpful", {"attempt": "2"}).status_code == 400
    for _ in range(2):
        seated.post("/student/unhelpful", {"attempt": "1"})
    assert "Noted" in shown(seated)
    client.force_login(teacher)
    page = client.get(reverse("admin:feedback_hints", args=[question.pk]))
    assertContains(page, '<span class="badge warn">1</span>', count=2)


def test_reading_link_opens_in_a_new_tab_and_markup_stays_text(seated, question):  # noqa: F811
    hints = ["Read <b>this</b>: https://example.org/cells?a=1&b=2"]
    edit(question, ideas=[idea | {"hints": hints} for idea in FIELDS["ideas"]])
    seated.post("/student/submit", {"text": OSMOSIS})
    work()
    assert (
        '&lt;b&gt;this&lt;/b&gt;: <a href="https://example.org/cells?a=1&amp;b=2" target'
        in shown(seated)
    )


def test_teacher_steps_through_an_answer(client, assistant, assignment, monkeypatch):
    monkeypatch.setattr(Worker, "grader_for", lambda *versions: SampleReader())
    answer = submission(assignment, OSMOSIS)
    client.force_login(assistant)
    page = reverse("admin:feedback_steps", args=[answer.pk])
    assert client.post(page, follow=True)["Refresh"]
    work()
    for text in ("Revision 1", "The student followed this hint", "The rule chose"):
        assertContains(client.get(page), text)
    assert answer.grades.count() == 1

import re

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from assessment import appeals, grade_history, marking_queue, release_checks, trust_gate
from assessment.marking_queue import Mode
from assessment.models import (
    Assignment,
    BlindSample,
    Course,
    Grade,
    Job,
    RandomDraw,
    Release,
    ReleasedGrade,
    Role,
)
from review import auto_release
from robustness.models import Audit
from scoring.agreement.release_risk import Checks
from scoring.grader import Reason, Result
from tests import factories
from tests.assessment.test_admin import url
from tests.browser.checks import faults
from tests.browser.test_week import sign_in
from tests.factories import mark
from tests.privacy.test_admin import url as privacy_url
from tests.review.test_queue import on_card

pytestmark = pytest.mark.django_db

SURE = Result(3, 3, 0.9, probabilities=((0, 0.02, 0.08, 0.9),), margin=0.4)
DOUBTFUL = Result(3, 2.5, 0.29, probabilities=((0.2, 0.21, 0.3, 0.29),))
HELD = Result(0, 0, 0, reasons=(Reason.UNSURE,))


def graded(assignment, result, count=1, by=None):
    answers = [factories.submission(assignment, by=by) for _ in range(count)]
    regrade(answers, result)
    return answers


def regrade(answers, result):
    question = answers[0].assignment.question
    grade_history.record_grades(question=question, results=dict.fromkeys(answers, result))
    Job.objects.all().delete()


def check(assignment, teacher, score=3, most=100):
    """Returns how many checks the queue asked for."""
    for count in range(most):
        if not (
            drawn := marking_queue.claim_next(
                assignment=assignment, marker=teacher, mode=Mode.CHECK
            )
        ):
            return count
        mark(drawn, score, teacher)
    return most


def first_button(page):
    """The name and value of the release button that the page leads with."""
    found = re.search(r'<button class="action" name="(seen|students)" value="([\d ]*)"', page.text)
    return {found[1]: found[2]} if found else {}


def released():
    return {entry.grade.submission for entry in ReleasedGrade.objects.all()}


def bound(assignment):
    return release_checks.bound(Assignment.objects.get(pk=assignment.pk).question)


@pytest.fixture
def grades(client, teacher, assignment):
    """The page, in a course whose wide limit takes 13 checks."""
    client.force_login(teacher)
    address = url("assignment_grades", assignment.pk)
    client.post(address, {"action": "set_limit", "limit": 20})
    return address


def test_first_button_takes_sure_grades_once_checks_vouch_for_them(
    client, grades, assignment, teacher
):
    sure, doubtful = graded(assignment, SURE, 20), graded(assignment, DOUBTFUL, 3)
    page = client.get(grades)
    assert first_button(page) == {}
    assertContains(page, "It is not yet shown that at most 20%")
    assertContains(page, "About 2 are likely to be wrong, 1 of them off by more than 1 point.")
    assertContains(page, "Check 13 more at random")
    assertContains(page, "It is doubtful, and stays in the queue.", 3)

    queue = url("assignment_queue", assignment.pk) + "?mode=check"
    card = client.get(queue)
    assertNotContains(card, "% sure")
    assertContains(client.post(queue, {"submission": on_card(card), "score": 2}), "Check 12 more")
    assert check(assignment, teacher) == 12
    assertContains(client.get(queue), "The checks now vouch for the sure grades.")

    page = client.get(grades)
    assertContains(page, "Release the 13 marked and the 7 sure<")
    client.post(grades, first_button(page))
    assert released() == set(sure)
    marked_next = marking_queue.claim_next(assignment=assignment, marker=teacher)
    assert marked_next in doubtful


def test_far_off_checks_keep_sure_grades_back(client, grades, assignment, teacher):
    graded(assignment, SURE, 20)
    check(assignment, teacher, score=1, most=3)
    page = client.get(grades)
    assertContains(page, "checked 3 of this question’s at random, and 3 were")
    client.post(grades, first_button(page))
    assert not ReleasedGrade.objects.filter(grade__is_mark=False).exists()
    assert "Too many" in " ".join(auto_release.obstacles(Assignment.objects.get()))


def test_only_random_marks_count_and_against_the_grade_from_before_them(assignment, teacher):
    chosen, *_ = graded(assignment, SURE, 4)
    mark(chosen, 3)
    assert bound(assignment).own == Checks(0)
    check(assignment, teacher, score=0, most=1)
    drawn = RandomDraw.objects.get().submission
    regrade([drawn], Result(0, 0, 1, probabilities=((1, 0, 0, 0),)))
    assert bound(assignment).own == Checks(1, 1)
    Grade.objects.filter(is_mark=False).update(judge_revision="earlier")
    assert bound(assignment).own == Checks(0)


def test_small_class_draws_on_an_earlier_question_that_was_marked_whole(
    client, grades, assignment, teacher
):
    earlier = factories.assignment(assignment.question.course, "Earlier")
    *most, last = graded(earlier, SURE, 10)
    for answer in most + graded(factories.assignment(), SURE, 2):
        mark(answer, 3)
    graded(assignment, SURE, 8)
    assertContains(client.get(grades), "so it is quicker to mark them")
    mark(last, 3)
    assert bound(assignment).earlier == Checks(10)
    assert check(assignment, teacher) == 5
    page = client.get(grades)
    assertContains(page, "evidence from earlier questions")
    assertContains(page, "Release the 5 marked and the 3 sure<")


def test_limit_must_be_one_of_those_offered(client, grades):
    for limit in ("99", "", "five"):
        page = client.post(grades, {"action": "set_limit", "limit": limit}, follow=True)
        assertContains(page, "Choose one of these limits")
    assert Course.objects.get().far_off_limit == 0.2


def test_queue_draws_every_fifth_at_random_and_a_draw_cannot_be_dodged(
    assignment, teacher, assistant
):
    for answer in graded(assignment, DOUBTFUL, 13):
        mark(answer, 1)
    graded(assignment, SURE, 6)
    (doubtful,) = graded(assignment, DOUBTFUL)

    def claim(marker=teacher, **more):
        return marking_queue.claim_next(assignment=assignment, marker=marker, **more)

    assert claim() == doubtful
    mark(doubtful, 1, teacher)
    group = assignment.question.course.groups.create(name="Mondays")
    group.members.set(assignment.question.course.members.filter(role=Role.STUDENT))
    assert claim(group=group)
    assert not RandomDraw.objects.exists()
    drawn = claim()
    assert drawn not in (claim(assistant), claim(skipped=[drawn.pk]))
    assert claim() == drawn == RandomDraw.objects.get().submission


def test_grades_says_why_each_waits_and_what_went_out_by_itself(
    client, grades, assignment, question, teacher
):
    graded(assignment, SURE, 14)
    check(assignment, teacher)
    graded(assignment, HELD)
    graded(assignment, Result(3, 3, 0.7, probabilities=((0, 0, 0.3, 0.7),)))
    appeals.appeal(
        grade=graded(assignment, Result(1, 1, 0.9))[0].grades.get(), reason="Look again."
    )
    factories.submission(assignment)
    Job.objects.all().delete()
    Audit.objects.create(
        question=question,
        rubric=question.rubric,
        is_quick=False,
        verdict="pass",
        finished_at=timezone.now(),
    )
    client.post(grades, {"action": "auto_on"})
    assertContains(client.get(grades), "It goes out by itself within a minute.", 1)
    auto_release.run()
    assert Release.objects.get(automatic=True).entries.count() == 1
    page = client.get(grades)
    for text in (
        "1 grade went out by itself",
        "Went out by itself",
        "It is held, and waits for a teacher’s mark.",
        "Automatic release takes only what is 80% sure.",
        "An appeal waits for a teacher.",
        "It is waiting for the grader.",
    ):
        assertContains(page, text, 1)
    assertContains(page, "It is marked, and waits for a release.", 13)
    assertContains(client.get(url("activity_grades", assignment.activity_id)), "by itself", 1)


def test_one_doubtful_grade_keeps_a_total_out_of_the_first_button(client):
    activity = factories.activity(titles=("Osmosis", "Pumps"))
    first, second = activity.in_order()
    marked, unsure = (factories.member(activity.course) for _ in range(2))
    for assignment, student in ((first, marked), (second, marked), (first, unsure)):
        mark(graded(assignment, SURE, by=student)[0], 3)
    graded(second, DOUBTFUL, by=unsure)
    client.force_login(factories.member(activity.course, Role.INSTRUCTOR).person)
    page = client.get(address := url("activity_grades", activity.pk))
    assertContains(page, "Its grade is doubtful or unchecked in question 2.", 1)
    done = client.post(
        address, first_button(page) | {"seen": page.context["ready_ids"]}, follow=True
    )
    assertNotContains(done, "Left out")
    assert {answer.member for answer in released()} == {marked} == {activity.totals.get().member}


def test_verdict_outlasts_its_version_on_every_page(client, grades, assignment, question, teacher):
    old = question.course.graders.create(mark_count=9, last_mark=1, kind="kernel", report={})
    sample = question.samples.create(
        rubric=question.rubric,
        grader=old,
        state=BlindSample.State.NOT_TRUSTED,
        judgement={"count": 20, "reason": "It is too strict.", "qwk": {"value": 0.41}},
    )
    for score, answer in enumerate(graded(assignment, DOUBTFUL, 4)):
        given = mark(answer, score)
        sample.answers.create(submission=answer, machine_score=3, mark=given, second_score=score)
    assert trust_gate.current(question) is None
    card = client.get(privacy_url("card", question.pk))
    for page in (client.get(grades), card):
        for text in ("Not trusted", "It is too strict.", "QWK of 0.41"):
            assertContains(page, text)
    assertContains(card, "Two teachers agree at a QWK of 1.00, on 4 random answers")
    assertContains(client.get(url("activity_grades", assignment.activity_id)), "not trusted")
    assert "did not trust" in " ".join(auto_release.obstacles(assignment))


@pytest.mark.django_db(transaction=True)
def test_checks_and_release_work_by_keyboard_and_on_a_phone(
    page, client, live_server, assignment, teacher
):
    Course.objects.update(far_off_limit=0.2)
    graded(assignment, DOUBTFUL, 2)
    graded(assignment, HELD)
    graded(assignment, SURE, 18)
    check(assignment, teacher, most=12)
    sign_in(page, client, live_server, teacher)
    page.goto(live_server.url + url("assignment_grades", assignment.pk))
    page.get_by_role("link", name="Check 1 more at random").press("Enter")
    page.get_by_label("Mark, 0 to 3").fill("3")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Go to the grades").press("Enter")
    button = page.get_by_role("button", name="Release the 13 marked and the 5 sure")
    button.wait_for()
    page.set_viewport_size({"width": 375, "height": 700})
    assert faults(page) == []
    button.press("Enter")
    page.get_by_text("Grades released: 18.").wait_for()

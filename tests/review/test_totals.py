"""An activity of three questions, from its settings to its released totals."""

import csv
import io
import json
from datetime import timedelta

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from assessment import activities, questions, releases
from assessment.errors import Closed
from assessment.models import Activity, Assignment, BlindSample, Extension, Person, Role, Total
from privacy import erasure, export
from review import auto_release
from scoring.grader import Reason
from tests import factories
from tests.api.calling import Caller, grade
from tests.assessment.test_admin import url
from tests.factories import mark, submission
from tests.forms import Tab, save_settings
from tests.samples import membrane

pytestmark = pytest.mark.django_db
YESTERDAY = timezone.now() - timedelta(days=1)


@pytest.fixture
def activity(db):
    return factories.activity()


@pytest.fixture
def question(activity):
    return activity.in_order()[0].question


@pytest.fixture
def admin(client, teacher):
    client.force_login(teacher)
    return client


def answer(activity, student, *scores):
    """Marked answers to the first questions. None leaves one out."""
    for assignment, score in zip(activity.in_order(), scores, strict=False):
        if score is not None:
            mark(submission(assignment, by=student), score, comment=f"On {assignment}")


def release_all(admin, activity, **more):
    address = url("activity_grades", activity.pk)
    page = admin.get(address)
    shown = {"students": page.context["student_ids"]}
    return admin.post(address, Tab(page).values | shown | more)


def totals_of(student):
    return [str(total) for total in student.totals.order_by("pk")]


def exported(admin, address):
    return list(csv.DictReader(io.StringIO(admin.get(address).content.decode("utf-8-sig"))))


def mark_again(student, score, *, released_by):
    first = student.submissions.earliest("pk")
    mark(first, score, replaces=first.grades.first().pk)
    releases.release(assignment=first.assignment, by=released_by)


def test_total_waits_for_the_last_question_and_follows_a_new_mark(activity, student, teacher):
    answer(activity, student, 1, 2, 3)
    for assignment in activity.in_order():
        assert totals_of(student) == []
        releases.release(assignment=assignment, by=teacher)
    mark_again(student, 0, released_by=teacher)
    assert totals_of(student) == ["6 of 9", "5 of 9"]
    assert student.totals.last().comment == "Question 2: On Pumps\n\nQuestion 3: On Vesicles"


@pytest.mark.parametrize(("closes_at", "totals"), [(None, []), (YESTERDAY, ["2 of 9"])])
def test_one_questions_release_gives_no_zero_while_others_are_open(
    activity, student, teacher, closes_at, totals
):
    answer(activity, student, 2)
    Activity.objects.update(closes_at=closes_at)
    releases.release(assignment=Assignment.objects.get(title="Osmosis"), by=teacher)
    assert totals_of(student) == totals


@pytest.mark.parametrize("choice", [{}, {"may_revise": "on"}])
def test_whole_release_counts_a_gap_as_zero_and_closes_it(admin, activity, student, choice):
    answer(activity, student, 2, None, 3)
    page = admin.get(url("activity_grades", activity.pk))
    for text in ("1 total is ready", "counts as zero", "can still answer", "5 of 9"):
        assertContains(page, text)
    for _ in range(2):
        release_all(admin, activity, **choice)
    assert totals_of(student) == ["5 of 9"]
    gap = activity.in_order()[1]
    if not choice:
        with pytest.raises(Closed, match="has been released"):
            submission(gap, by=student)
        Extension.objects.create(activity=activity, member=student)
    mark(submission(gap, by=student), 1)
    release_all(admin, activity)
    assert totals_of(student) == ["5 of 9", "6 of 9"]


@pytest.mark.parametrize("closes_at", [None, YESTERDAY])
@pytest.mark.parametrize("in_place_of", [{}, {"assignments-2-take_out": "on"}])
def test_new_mark_keeps_a_released_zero_and_adds_none(
    admin, activity, student, teacher, closes_at, in_place_of
):
    answer(activity, student, 1, 2)
    Activity.objects.filter(pk=activity.pk).update(closes_at=closes_at)
    release_all(admin, activity)
    mark_again(student, 2, released_by=teacher)
    added = factories.assignment(activity.course, "Diffusion").question
    save_settings(admin, activity, {"new_question": added.pk} | in_place_of)
    mark_again(student, 3, released_by=teacher)
    assert totals_of(student) == ["3 of 9", "4 of 9"]


def test_question_that_is_added_after_a_release_can_be_answered(admin, activity, student):
    answer(activity, student, 1, 2)
    release_all(admin, activity)
    added = factories.assignment(activity.course, "Diffusion").question
    save_settings(admin, activity, {"new_question": added.pk})
    *_, left_out, new = activity.in_order()
    with pytest.raises(Closed, match="has been released"):
        submission(left_out, by=student)
    mark(submission(new, by=student), 3)
    release_all(admin, activity)
    assert totals_of(student) == ["3 of 9", "6 of 12"]


def test_question_that_is_taken_out_hides_its_scores_and_comes_back_with_them(
    admin, activity, student
):
    answer(activity, student, 1, 2, 3)
    address, second = url("activity_change", activity.pk), activity.in_order()[1]
    typed = Tab(admin.get(address)).values | {"assignments-1-take_out": "on"}
    assert [admin.post(address, typed).status_code for _ in range(2)] == [302, 302]
    apart = Assignment.objects.get(pk=second.pk)
    assert (apart.scores_at_once, apart.hints_at_once) == (False, False)
    assertContains(admin.get(url("assignment_grades", apart.pk)), "was taken out of")
    save_settings(admin, activity, {"new_question": second.question_id})
    release_all(admin, activity)
    assert (totals_of(student), Activity.objects.count()) == (["6 of 9"], 1)


def test_practice_answers_do_not_come_back_into_graded_work(admin, activity, student):
    save_settings(admin, activity, {"purpose": "practice"})
    first = Assignment.objects.get(title="Osmosis")
    submission(first, by=student)
    save_settings(admin, activity, {"assignments-0-take_out": "on", "purpose": "graded"})
    save_settings(admin, activity, {"new_question": first.question_id})
    assert len(activity.in_order()) == 3
    assert not activities.answers_to(activity).exists()


def test_questions_page_leads_to_a_total_that_nothing_else_would_release(
    admin, activity, student, teacher
):
    answer(activity, student, 2)
    first = activity.in_order()[0]
    releases.release(assignment=first, by=teacher)
    save_settings(admin, activity, {f"assignments-{place}-take_out": "on" for place in (1, 2)})
    assertContains(admin.get(url("assignment_grades", first.pk)), "Release their total")
    release_all(admin, activity)
    assert totals_of(student) == ["2 of 3"]
    assertNotContains(admin.get(url("assignment_grades", first.pk)), "Release their total")


def test_automatic_release_gives_a_first_total_once_the_work_closes(
    activity, student, teacher, monkeypatch
):
    monkeypatch.setattr(auto_release, "obstacles", lambda assignment: [])
    Assignment.objects.update(auto_release=True)
    answer(activity, student, 2)
    releases.release(assignment=activity.in_order()[0], by=teacher)
    for closes_at, totals in ((None, []), (YESTERDAY, ["2 of 9"])):
        Activity.objects.update(closes_at=closes_at)
        auto_release.run()
        assert totals_of(student) == totals


def test_automatic_release_lowers_no_total(admin, activity, student):
    answer(activity, student, 0, 3, 3)
    release_all(admin, activity)
    save_settings(admin, activity, {"assignments-1-take_out": "on"})
    mark_again(student, 0, released_by=None)
    assert totals_of(student) == ["6 of 9"]
    mark_again(student, 3, released_by=None)
    assert totals_of(student) == ["6 of 9", "6 of 6"]


def test_question_weighs_the_same_for_marks_from_before_its_top_score_changed(
    admin, activity, question
):
    before, after = (factories.member(activity.course) for _ in range(2))
    answer(activity, before, 2, 0, 0)
    questions.edit_question(
        question=question,
        title=question.title,
        definition=membrane(max_score=1.5, step=0.5),
        based_on=1,
    )
    answer(activity, after, 1, 0, 0)
    assertContains(admin.get(url("activity_grades", activity.pk)), "Counts as 1 of 1.5", count=1)
    rows = exported(admin, f"/admin/activities/{activity.pk}/totals.csv")
    assert {(row["1. Osmosis"], row["Total"], row["Out of"]) for row in rows} == {("1", "1", "7.5")}
    release_all(admin, activity)
    assert totals_of(before) == totals_of(after) == ["1 of 7.5"]


def test_disabled_account_gets_its_total_and_an_erased_one_none(admin, activity):
    disabled, erased = (factories.member(activity.course) for _ in range(2))
    for student in (disabled, erased):
        answer(activity, student, 1)
    Person.objects.filter(pk=disabled.person_id).update(is_active=False)
    erasure.erase_person(person=erased.person, by=None)
    release_all(admin, activity)
    assert (totals_of(disabled), totals_of(erased)) == (["1 of 9"], [])


def test_held_excused_and_changed_work_gets_no_total(admin, activity):
    held, excused, changed, plain = (factories.member(activity.course) for _ in range(4))
    for student in (held, excused, changed, plain):
        answer(activity, student, 1, 1)
    grade(submission(activity.in_order()[2], by=held), reasons=(Reason.NO_RUBRIC,))
    Extension.objects.create(activity=activity, member=excused, excused=True)
    address = url("activity_grades", activity.pk)
    seen = admin.get(address).context
    submission(activity.in_order()[2], by=changed)
    admin.post(address, {"seen": seen["ready_ids"], "students": seen["student_ids"]})
    assert [total.member for total in Total.objects.all()] == [plain]


def test_a_draft_question_is_not_counted(admin, activity, student):
    questions.set_published(question=activity.in_order()[2].question, published=False)
    answer(activity, student, 1, 2)
    release_all(admin, activity)
    assert totals_of(student) == ["3 of 6"]


def test_page_warns_of_an_answered_question_that_has_become_a_draft(
    admin, activity, student, question
):
    answer(activity, student, 1, 2)
    questions.set_published(question=question, published=False)
    assertContains(admin.get(url("activity_grades", activity.pk)), "Question 1 is a draft")


def test_assistant_sees_totals_and_settings_and_changes_neither(client, activity, student):
    answer(activity, student, 1, 2, 3)
    client.force_login(factories.member(activity.course, Role.ASSISTANT).person)
    assert release_all(client, activity).status_code == 403
    assertContains(client.get(url("activity_change", activity.pk)), "Vesicles")
    assert save_settings(client, activity, {"title": "Mine"}).status_code == 403
    assert client.get(f"/admin/activities/{activity.pk}/totals.csv").status_code == 403


def test_questions_are_moved_added_and_taken_out_and_no_answer_is_lost(admin, activity, student):
    answer(activity, student, 1, 2, 3)
    release_all(admin, activity)
    added = factories.assignment(activity.course, "Diffusion").question
    changes = {"assignments-1-take_out": "on", "new_question": added.pk, "same_rules": "on"}
    changes |= {"assignments-2-max_attempts": 5}
    assert save_settings(admin, activity, changes, position=9, min_words=4).status_code == 302
    assert [(part.title, part.max_attempts, part.min_words) for part in activity.in_order()] == [
        ("Vesicles", 5, None),
        ("Osmosis", 5, 4),
        ("Diffusion", 5, None),
    ]
    assert (student.submissions.count(), added.assignments.count()) == (3, 1)
    assert totals_of(student) == ["6 of 9"]
    release_all(admin, activity)
    assert totals_of(student) == ["6 of 9", "4 of 9"]
    everything = {f"assignments-{place}-take_out": "on" for place in range(3)}
    assertContains(save_settings(admin, activity, everything), "at least one")


def test_activity_is_begun_on_the_site(admin, activity):
    question = factories.assignment(activity.course, "Diffusion").question
    typed = {"title": "Week 2", "purpose": "practice", "new_question": question.pk}
    assert admin.post(url("activity_add"), typed).status_code == 302
    assert question.assignments.get().activity.title == "Week 2"
    foreign = factories.assignment().question
    assertContains(admin.post(url("activity_add"), typed | {"new_question": foreign.pk}), "valid")


def test_late_work_is_flagged_wherever_it_is_marked_or_read(admin, activity, student, teacher):
    Activity.objects.update(due_at=YESTERDAY)
    first = Assignment.objects.get(title="Osmosis")
    late = submission(first, by=student)
    grade(late)
    assertContains(admin.get(url("assignment_queue", first.pk)), "submitted late")
    for address in (url("assignment_grades", first.pk), url("activity_grades", activity.pk)):
        assertContains(admin.get(address), ">Late<")
    for route in (f"assignments/{first.pk}/grades", f"activities/{activity.pk}/totals"):
        assert exported(admin, f"/admin/{route}.csv")[0]["Submitted late"] == "Yes"
    api = Caller(teacher)
    assert api.get(f"submissions/{late.pk}/").json()["late"]
    assert api.get("submissions/").json()["results"][0]["late"]


def test_queue_and_home_lead_through_the_questions(admin, activity):
    first, second, last = activity.in_order()
    assertContains(admin.get("/admin/"), "Totals and release", count=1)
    following = f'href="{url("assignment_queue", second.pk)}">Mark the next question'
    assertContains(admin.get(url("assignment_queue", first.pk)), following)
    assertNotContains(admin.get(url("assignment_queue", last.pk)), "Mark the next question")


def test_totals_are_exported_and_hidden_during_a_blind_sample(admin, activity, student, teacher):
    answer(activity, student, None, 2, 3)
    grade(submission(activity.in_order()[0], by=student))
    release_all(admin, activity)
    address, api = f"/admin/activities/{activity.pk}/totals.csv", Caller(teacher)
    columns = ("Status", "1. Osmosis", "2. Pumps", "Total", "Out of", "Released total")
    (row,) = exported(admin, address)
    assert [row[column] for column in columns] == ["Released", "1", "2", "6", "9", "6"]
    (total,) = api.get("totals/", activity=activity.pk).json()["results"]
    assert (total["score"], total["max_score"], len(total["grades"])) == (6, 9, 3)
    assert admin.get(address.replace("csv", "xlsx")).content.startswith(b"PK")

    question = activity.in_order()[0].question
    BlindSample.objects.create(question=question, rubric=question.rubric)
    (row,) = exported(admin, address)
    assert [row[column] for column in columns[1:]] == ["", "2", "", "", ""]
    assertNotContains(admin.get(url("activity_grades", activity.pk)), " of 9")
    assert api.ids("totals/") == []


def test_api_gives_the_order_and_still_gives_the_deadline_as_due_at(activity, teacher):
    Activity.objects.update(closes_at="2031-05-01T12:00Z")
    api, order = Caller(teacher), [assignment.pk for assignment in activity.in_order()]
    assert api.get(f"activities/{activity.pk}/").json()["assignments"] == order
    read = api.get(f"assignments/{order[1]}/").json()
    assert (read["purpose"], read["position"], read["activity"]) == ("graded", 2, activity.pk)
    assert read["due_at"] == read["closes_at"] == "2031-05-01T12:00:00Z"


def test_total_is_in_the_students_export_and_its_comments_are_erased(admin, activity, student):
    answer(activity, student, 1, 2, 3)
    release_all(admin, activity)
    (course,) = json.loads(export.as_json(student.person))["courses"]
    assert [(row["activity"], row["score"]) for row in course["released_totals"]] == [
        ("Worksheet", 6)
    ]
    erasure.erase_person(person=student.person, by=None)
    assert (str(Total.objects.get()), Total.objects.get().comment) == ("6 of 9", "")

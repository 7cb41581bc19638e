"""What a large course costs, by counts of queries and of rows."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from assessment import appeals, questions
from assessment.models import Course, CourseGroup, Extension, Job, Member, Queue
from benchmarks.enrolment import enrol
from review import student_choice
from review.exchange import answer_import, question_transfer
from scoring.errors import InputError
from scoring.question_file import Found
from tests import factories
from tests.forms import Tab, save_settings
from tests.imports import export_with_mark, graded, import_sheet, sheet_of
from tests.samples import membrane


def queries_of(work, *args, **kwargs):
    with CaptureQueriesContext(connection) as queries:
        work(*args, **kwargs)
    return len(queries)


def pooled(count, **changes):
    return [
        Found(f"Q{n}", membrane(prompt=f"Why {n}?", pool="unit", **changes)) for n in range(count)
    ]


def test_queries_do_not_grow_with_the_questions(client, admin_user):
    client.force_login(admin_user)
    counts = []
    for size in (2, 2, 20):  # the first round fills Django's own caches
        course = Course.objects.create(title="Biology")
        found = pooled(size)
        imported = queries_of(
            question_transfer.import_questions, course=course, found=found, author=admin_user
        )
        added = queries_of(factories.assignment, course, pool="unit")
        routes = [reverse("admin:export_questions", args=[course.pk, "yaml"]), "/admin/"]
        routes.append(reverse("admin:course", args=[course.pk]))
        counts.append([imported, added, *(queries_of(client.get, route) for route in routes)])
        assert len(questions.pool_of(course.questions.first())) == size + 1
        assert Job.objects.filter(kind=Job.Kind.REFIT, question__course=course).count() == 2
    assert counts[1] == counts[2]


def test_one_misfit_among_pooled_questions_stops_the_import(question, teacher):
    found = [*pooled(3), *pooled(1, step=1, language="de")]
    with pytest.raises(InputError, match="is in the pool unit too"):
        question_transfer.import_questions(course=question.course, found=found, author=teacher)
    assert question.course.questions.count() == 1


def test_queries_do_not_grow_with_the_imported_answers_and_none_is_live_work(teacher):
    counts = [
        queries_of(import_sheet, factories.assignment(), sheet_of(size), teacher)
        for size in (2, 40)
    ]
    assert counts[0] == counts[1]
    assert Job.objects.filter(kind=Job.Kind.GRADE, queue=Queue.BACKGROUND).count() == 42
    assert not Job.objects.filter(queue=Queue.LIVE).exists()


def test_a_sheet_is_planned_before_the_lock_and_again_if_answers_came_since(
    assignment, teacher, monkeypatch
):
    plan, depths = answer_import.plan, []

    def plan_while_a_double_click_imports(**options):
        planned = plan(**options)
        depths.append(len(connection.atomic_blocks))
        if len(depths) == 1:
            import_sheet(assignment, sheet_of(3), teacher)
        return planned

    monkeypatch.setattr(answer_import, "plan", plan_while_a_double_click_imports)
    assert import_sheet(assignment, sheet_of(3), teacher).new == []
    outside = len(connection.atomic_blocks)
    assert (depths, assignment.submissions.count()) == ([outside, outside, outside + 1], 3)


def test_an_imported_mark_answers_an_appeal_and_asks_for_a_hint(assignment, student, teacher):
    answer = graded(assignment, student)
    appeal = appeals.appeal(grade=answer.grades.get(), reason="Look again")
    import_sheet(assignment, export_with_mark(assignment, 1), teacher)
    appeal.refresh_from_db()
    assert appeal.answered_by.score == 1
    assert answer.jobs.filter(queue=Queue.BACKGROUND).exists()


def test_settings_do_not_grow_with_the_class(client, assignment, teacher):
    activity = assignment.activity
    client.force_login(teacher)
    address = reverse("admin:assessment_activity_change", args=[activity.pk])
    everybody = enrol(activity.course, 300)
    costs = []
    for members in (everybody[:1], everybody[1:6]):
        Extension.objects.bulk_create(Extension(activity=activity, member=m) for m in members)
        listed = client.get(address).text.count(">Student ")
        costs.append((queries_of(client.get, address), listed))
    assert costs[0][0] == costs[1][0]
    assert costs[1][1] <= student_choice.LISTED + 2 * 6  # each extension has a heading too


def test_a_student_beyond_the_list_is_found_and_kept_in_a_refused_form(client, assignment, teacher):
    activity = assignment.activity
    last = enrol(activity.course, 100)[-1]
    client.force_login(teacher)
    search = reverse("admin:assessment_activity_students", args=[activity.pk])
    found = client.get(search, {"q": "99 stud"}).json()
    assert found == {"students": [[last.pk, "Student 99"]], "has_more": False}
    row = {"TOTAL_FORMS": 1, "0-member": last.pk, "0-extra_attempts": "many"}
    typed = {f"extensions-{name}": value for name, value in row.items()}
    refusal = save_settings(client, activity, typed)
    assert Tab(refusal).values["extensions-0-member"] == str(last.pk)
    save_settings(client, activity, typed | {"extensions-0-extra_attempts": 2})
    assert Extension.objects.get().member == last


def test_the_search_keeps_to_an_assistants_groups(client, assignment, assistant):
    course = assignment.question.course
    own, _ = enrol(course, 2)
    marker = Member.objects.get(person=assistant)
    CourseGroup.objects.create(course=course, name="Monday").members.set([own, marker])
    Member.objects.filter(pk=marker.pk).update(own_groups_only=True)
    client.force_login(assistant)
    search = reverse("admin:assessment_activity_students", args=[assignment.activity_id])
    assert client.get(search).json()["students"] == [[own.pk, "Student 0"]]

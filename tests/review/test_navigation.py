import dataclasses

import pytest
from django.contrib import admin
from django.urls import reverse
from playwright.sync_api import expect
from pytest_django.asserts import assertContains, assertNotContains

from assessment import grade_history, questions, releases
from assessment.models import Course, Extension, Question
from benchmarks.enrolment import enrol
from lms import links
from review import boards, next_steps, site
from tests import factories
from tests.browser.checks import faults
from tests.imports import graded, import_sheet, sheet_of
from tests.judged import JUDGED

SURE, DOUBTFUL = (dataclasses.replace(JUDGED, confidence=share) for share in (0.99, 0.5))


def step(teacher, activity):
    (board,) = boards.of_courses(teacher, [activity.course])
    found = next(row.step for row in board.rows if row.activity == activity)
    return found.stage, found.label


def test_the_next_step_leads_from_writing_to_release(assignment, question, teacher, monkeypatch):
    activity = assignment.activity
    questions.set_published(question=question, published=False)
    assert step(teacher, activity) == ("Write", "Finish and publish")
    questions.set_published(question=question, published=True)
    assert step(teacher, activity) == ("Assign", "Assign it")
    links.set_questions(chosen=[question], course=question.course, purpose="graded")
    assert step(teacher, activity) == ("Mark", "Waiting for answers")
    late = factories.submission(assignment)
    assert step(teacher, activity) == ("Mark", "Answers are being graded")
    grade_history.record_grades(question=question, results={late: DOUBTFUL})
    sure = graded(assignment, result=SURE)
    assert step(teacher, activity) == ("Mark", "Check 2 answers by idea")
    monkeypatch.setattr(next_steps, "SMALL_CLASS", 1)
    assert step(teacher, activity) == ("Mark", "Mark 1 answer")
    factories.mark(late, 1)
    assert step(teacher, activity) == ("Release", "Release 2 grades")
    releases.release(assignment=assignment, by=teacher)
    assert step(teacher, activity) == ("Done", "See how the class did")
    factories.mark(sure, 2)
    assert step(teacher, activity) == ("Release", "Release 1 grade")
    Extension.objects.create(activity=activity, member=sure.member, excused=True)
    assert step(teacher, activity)[0] == "Done"


def test_practice_in_the_lms_asks_for_no_release(assignment, question, teacher):
    links.set_questions(chosen=[question], course=question.course, purpose="practice")
    graded(assignment, result=DOUBTFUL)
    assert step(teacher, assignment.activity)[0] == "Done"


def test_a_total_that_waits_is_the_next_step(question, teacher):
    activity = factories.activity(question.course)
    first = activity.in_order()[0]
    factories.mark(graded(first), 2)
    releases.release(assignment=first, by=teacher)
    assert step(teacher, activity) == ("Release", "Release 1 total")


def test_an_assistant_gets_no_button_for_an_instructors_step(client, assignment, assistant):
    client.force_login(assistant)
    home = client.get("/admin/")
    assertContains(home, "An instructor takes the next step")
    assertNotContains(home, "/remove/")


def test_the_home_page_stays_short_and_keeps_what_students_wait_for(client, assignment, teacher):
    course = assignment.question.course
    graded(assignment, result=DOUBTFUL)
    for number in range(site.ACTIVITIES_AT_HOME + 2):
        factories.assignment(course, f"Week {number}.")
    client.force_login(teacher)
    home = client.get("/admin/")
    for shown in ("Membranes", "Week 3.", "3 more activities"):
        assertContains(home, shown)
    assertNotContains(home, "Week 2.")
    assertContains(client.get(reverse("admin:course", args=[course.pk])), "Week 2.")


def test_a_campus_has_pages_of_courses_and_a_search(admin_client):
    Course.objects.bulk_create(
        Course(title=f"Class {n}.") for n in range(site.COURSES_PER_PAGE + 1)
    )
    assertNotContains(admin_client.get("/admin/"), "Class 0.")
    for query in ({"page": 2}, {"q": "class 0"}):
        assertContains(admin_client.get("/admin/", query), "Class 0.")
    assertContains(admin_client.get("/admin/", {"q": "Latin"}), "No course has “Latin”")


def test_every_list_is_under_administration_for_those_who_may_open_it(
    client, rf, admin_user, teacher
):
    address = reverse("admin:administration")
    client.force_login(admin_user)
    request = rf.get(address)
    request.user = admin_user
    lists = [row["admin_url"] for app in admin.site.get_app_list(request) for row in app["models"]]
    home, page = client.get("/admin/").text, client.get(address).text
    assert all(f'href="{url}"' in page for url in lists)
    assert 'href="/admin/assessment/job/"' not in home
    client.force_login(teacher)
    assertContains(client.get(address), "Members")
    for hidden in ("Platforms", "People<", "whole site"):
        assertNotContains(client.get(address), hidden)


@pytest.mark.django_db(transaction=True)
def test_a_teacher_takes_things_back_by_keyboard_and_on_a_phone(
    page, live_server, client, assignment, teacher
):
    def press(role, name):
        with page.expect_navigation():
            page.get_by_role(role, name=name).first.press("Enter")
        assert faults(page) == []

    course = assignment.question.course
    import_sheet(assignment, sheet_of(3), teacher)
    graded(factories.activity(course).in_order()[0], result=DOUBTFUL)
    last = enrol(course, 60)[-1]
    client.force_login(teacher)
    session = {"name": "sessionid", "value": client.session.session_key, "url": live_server.url}
    page.context.add_cookies([session])
    page.goto(f"{live_server.url}/admin/")
    assert faults(page) == []
    press("link", "Archive")
    press("button", "Archive the question")
    page.get_by_role("button", name="Bring back Membranes").press("Enter")
    expect(page.get_by_text("“Membranes” is back.")).to_be_visible()
    press("link", "Undo the import")
    page.get_by_role("button", name="Undo the import").press("Enter")
    press("link", "Assign it")

    page.get_by_role("button", name="Add another Extension").press("Enter")
    page.get_by_role("searchbox", name="Find a student").fill("student 59")
    expect(page.get_by_role("status")).to_have_text("Students found: 1.")
    assert faults(page) == []
    page.locator("[name=_save]").press("Enter")
    press("link", "Delete")
    assert Extension.objects.get().member == last
    page.get_by_role("button", name="Delete the question").press("Enter")
    expect(page.get_by_text("“Membranes” is deleted.")).to_be_visible()
    assert not Question.objects.filter(title="Membranes").exists()
    press("link", "Administration")

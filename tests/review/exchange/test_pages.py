import pytest
from django.urls import reverse
from playwright.sync_api import expect

from assessment.models import Course, Role
from tests import factories
from tests.browser.checks import faults
from tests.exports import CANVAS, MOODLE_XML, upload, workbook


def urls(assignment):
    course = assignment.question.course_id
    return [
        reverse("admin:import_questions", args=[course]),
        reverse("admin:import_answers", args=[assignment.pk]),
        *(reverse("admin:export_questions", args=[course, kind]) for kind in ("yaml", "json")),
        *(reverse("admin:export_grades", args=[assignment.pk, kind]) for kind in ("csv", "xlsx")),
    ]


@pytest.mark.parametrize(
    ("role", "is_own", "status"),
    [
        (Role.INSTRUCTOR, True, 200),
        (Role.INSTRUCTOR, False, 404),
        (Role.ASSISTANT, True, 403),
        (Role.STUDENT, True, 302),
    ],
)
def test_only_the_courses_instructors_import_and_export(client, assignment, role, is_own, status):
    course = assignment.question.course if is_own else Course.objects.create(title="Other")
    client.force_login(factories.member(course, role).person)
    assert {client.get(url).status_code for url in urls(assignment)} == {status}
    assert {client.post(url, {"parcel": "x"}).status_code for url in urls(assignment)[:2]} == {
        status
    }


@pytest.mark.django_db(transaction=True)
def test_both_imports_work_by_keyboard_and_on_a_phone(
    page, live_server, client, teacher, assignment
):
    client.force_login(teacher)
    session = {"name": "sessionid", "value": client.session.session_key, "url": live_server.url}
    page.context.add_cookies([session])

    def press(button):
        with page.expect_navigation():
            page.get_by_role("button", name=button).press("Enter")

    def preview(label, name, text):
        file = {"name": name, "mimeType": "text/plain", "buffer": upload(name, text).data}
        page.get_by_label(label).set_input_files(file)
        press("Preview")
        assert faults(page) == []

    page.goto(live_server.url + urls(assignment)[0])
    preview("File of questions", "broken.xml", "<quiz>")
    expect(page.get_by_role("alert")).to_contain_text("not valid XML")
    preview("File of questions", "bank.xml", MOODLE_XML)
    press("Import 2 questions")
    expect(page.get_by_text("Questions imported as drafts: 2.")).to_be_visible()

    page.goto(live_server.url + urls(assignment)[1])
    assert faults(page) == []
    preview("Sheet of answers", "quiz.csv", CANVAS)
    page.get_by_label("Question 71: Why does ice float?").check()
    press("Update the preview")
    assert faults(page) == []
    press("Import 2 answers and 1 mark")
    expect(page.get_by_text("Answers imported: 2. Marks: 1.")).to_be_visible()

    page.goto(live_server.url + urls(assignment)[1])
    rows = [["Pupil", "Homework", "Result"], ["Al", "Ice is less dense than water. " * 9, 2]]
    preview("Sheet of answers", "week.xlsx", workbook(Monday=rows, Friday=rows[:1]))
    page.get_by_label("Monday").check()
    press("Update the preview")
    page.get_by_label("Column of answers").select_option("1")
    press("Update the preview")
    assert faults(page) == []
    press("Import 1 answer")
    expect(page.get_by_text("Answers imported: 1. Marks: 0.")).to_be_visible()

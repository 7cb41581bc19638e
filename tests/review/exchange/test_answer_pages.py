import csv
import io
from datetime import timedelta

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from assessment import activities, imported_marks, releases, submissions
from assessment.models import Activity, Assignment, Grade, Job, Member, Person, Submission
from lms import passback
from lms.claims import LTI
from lms.models import Delivery
from privacy import erasure
from scoring.errors import InputError
from scoring.formats.entries import entries_of, read_sheet
from tests import factories
from tests.exports import CANVAS, MOODLE_GRADES, MOODLE_RESPONSES, upload, workbook
from tests.imports import import_sheet
from tests.lms.driving import graded_assignment, launch

SHEET = '\ufeffStudent,Answer,Score\nZoë,=1+1,1\n@Ben,-70 mV,"2,5"\nCy,"two\nlines",\nDi,,0\n'


@pytest.fixture
def page(importer, assignment):
    return importer(reverse("admin:import_answers", args=[assignment.pk]))


def stored():
    rows = Submission.objects.order_by("pk")
    return [(row.text, row.attempt, row.usable_grade and row.usable_grade.score) for row in rows]


def export(client, assignment, kind):
    return client.get(reverse("admin:export_grades", args=[assignment.pk, kind])).content


def test_sheet_imports_whole_but_only_after_the_preview(page):
    preview = page.preview(SHEET)
    assertContains(preview, "Import 3 answers and 2 marks")
    assert (stored(), Person.objects.count()) == ([], 1)
    page.save(preview)
    assert stored() == [("=1+1", 1, 1), ("-70 mV", 1, 2.5), ("two\nlines", 1, None)]
    assert Job.objects.filter(kind=Job.Kind.GRADE, submission__answer__text="two\nlines").exists()


def test_due_date_and_attempt_limit_stop_no_import(page):
    Activity.objects.update(closes_at=timezone.now() - timedelta(days=1))
    Assignment.objects.update(max_attempts=1)
    preview = page.send(page.preview(CANVAS), topic=0, marks="on")
    assertContains(preview, "scaled to this question’s top score")
    page.save(preview)
    assert stored() == [("It is cold", 1, None), ("Less dense", 2, 1.5)]


def test_zeros_of_a_canvas_report_are_marks_only_if_the_teacher_says_so(page):
    preview = page.send(page.preview(CANVAS), topic=0, marks="on")
    assertContains(preview, "The zeros are left out")
    page.send(preview, topic=0, marks="on", zeros="on", save=preview.context["shown"])
    assert stored() == []
    page.save(page.send(preview, topic=0, marks="on", zeros="on"))
    assert stored() == [("It is cold", 1, 0), ("Less dense", 2, 1.5)]


def test_preview_shows_the_mark_that_is_stored(page):
    preview = page.preview("Answer,Score\na,2.67/4.00\nb,3/8\n")
    assertContains(preview, "Mark 2 of 3")
    assertContains(preview, "Mark 1.125 of 3")
    page.save(preview)
    assert stored() == [("a", 1, 2), ("b", 1, 1.125)]


def test_preview_says_what_is_left_out_and_why_there_are_no_marks(page):
    preview = page.preview("Name,Answer,Result\nAl,a,1\nBo,Attachments: a.pdf (1 KB),2\nSum,,3\n")
    assertContains(preview, "Row 4 is left out as a summary")
    assertContains(preview, "Row 3 is left out since the answer is in an attached file")
    assertContains(preview, "The header has no column “Score”")
    page.save(preview)
    assert stored() == [("a", 1, None)]


def test_teacher_names_the_encoding_of_a_sheet_that_is_not_unicode(page):
    data = "Answer\nЛёд легче воды\n".encode("cp1251")
    assertContains(page.preview(data), "line 2: the byte 0xe4 is not UTF-8")
    fields = {"file": SimpleUploadedFile("a.csv", data), "encoding": "windows-1251"}
    assertContains(page.client.post(page.url, fields), "Лёд легче воды")


@pytest.mark.parametrize(
    ("later", "earlier"),
    [("2 March 2026  1:07 PM", "28 February 2026  9:00 AM"), ("2026-03-02", "2026-02-03")],
)
def test_attempts_are_ordered_by_their_start(assignment, teacher, later, earlier):
    import_sheet(assignment, f"Email,Started,Response 1\nx,{later},b\nx,{earlier},a\n", teacher)
    assert stored() == [("a", 1, None), ("b", 2, None)]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_own_export_imported_again_adds_nobody(page, client, assignment, teacher, student, kind):
    submissions.submit(assignment=assignment, member=student, text="written here")
    text = "Name,Email,User ID,Answer,Score\nZoë,z@example.org,007,_x0041_,1\nAl,,,=a,\n,,,b,2\n"
    import_sheet(assignment, text, teacher)
    before = stored(), Person.objects.count()
    data = export(client, assignment, kind)
    assertContains(preview := page.preview(data), "4 answers are here already")
    page.save(preview)
    assert (stored(), Person.objects.count()) == before
    (zoe,) = (entry for entry in entries_of(read_sheet(upload("a", data))) if entry.email)
    assert (zoe.email, zoe.student_id, zoe.text) == ("z@example.org", "007", "_x0041_")


def test_export_imported_into_another_assignment_is_the_same_people(page, client, assignment):
    page.save(page.preview("Name,Email,Answer\nZoë,z@example.org,a\nAl,,b\n"))
    (other,) = activities.set_each_alone(questions=[assignment.question])
    import_sheet(other, export(client, assignment, "csv"), Person.objects.first())
    assert (other.submissions.count(), Person.objects.count()) == (2, 3)


def test_mark_typed_into_the_export_lands_on_the_students_own_answer(page, assignment, student):
    submissions.submit(assignment=assignment, member=student, text="a")
    preview = page.preview(f"Student,Grade,Out of,Given by,Attempt,Answer\n{student},2,,,1,a\n")
    assertContains(preview, "will count like any other mark of yours")
    page.save(preview)
    assert stored() == [("a", 1, 2)]


def test_moodles_two_reports_give_answers_with_marks(page):
    preview = page.preview(MOODLE_RESPONSES, grades=MOODLE_GRADES)
    page.save(page.send(preview, topic=0, marks="on"))
    assert stored() == [("Less dense", 1, 1.5), ("It is cold", 1, None)]


def test_each_question_is_offered_with_a_sample_of_its_answers(page):
    preview = page.preview("Email,Response 1,Response 2\nx,<b>Less</b> dense,-\ny,Cold,-\n")
    assertContains(preview, "2 answers, such as “&lt;b&gt;Less&lt;/b&gt; dense”, “Cold”")
    assertContains(preview, "No answers")


def test_teacher_picks_the_worksheet_and_then_its_columns(page):
    week = [["Week 3"], ["Pupil", "Homework", "Result /6"], ["Al", "Less dense", 4]]
    preview = page.preview(workbook(Key=[["Answer"], ["The key"]], Week=week))
    assertContains(preview, "1 row under “Pupil”, “Homework”, “Result /6”")
    preview = page.send(preview, sheet=1, last_sheet=0, text=0)
    assertContains(preview, "in row 2, does not say where the answers are")
    assertContains(preview, "B. Homework: “Less dense”")
    page.save(page.send(preview, sheet=1, last_sheet=1, text=1, score=2, name=0, marks="on"))
    assert stored() == [("Less dense", 1, 2)]
    assert str(Submission.objects.get().member) == "Al (imported)"


def test_picked_columns_settle_an_ambiguous_header(page):
    preview = page.preview("Answer;Response;Mark;Points\na;b;1;2\n")
    assertContains(preview, "could both be meant")
    page.save(page.send(preview, text=1, score=3, marks="on"))
    assert stored() == [("b", 1, 2)]


def test_choice_that_was_not_previewed_is_not_saved(page):
    preview = page.send(page.preview(CANVAS), topic=0)
    assertContains(page.send(preview, topic=1, save=preview.context["shown"]), "a new preview")
    assert stored() == []


def test_faulty_marks_can_be_left_out(page):
    preview = page.preview("Answer,Score\na,1\nb,9\n")
    assertContains(preview, "row 3: score 9 is outside the scale")
    page.save(page.send(preview, topic=0))
    assert stored() == [("a", 1, None), ("b", 1, None)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Answer\nAl,a\nAl,b\n", "row 3: row 2 has the name “Al” too"),
        ("Name,Email,Answer\nAl,x,a\nBo,x,b\n", "row 3: row 2 has the same student id"),
        ("Email,Answer,Score\nx,a,1\nx,a,2\n", "row 3: row 2 gives this student’s answer another"),
        ("Email,Answer,Attempt\nx,a,first\n", "row 2: attempt “first” is not a number"),
        ("Email,Answer,Started\nx,a,1/2/2026\nx,b,2/1/2026\n", "could be before or after"),
        ("Email,Answer,Started\nx,a,soon\nx,b,later\n", "row 2: “soon” is not a time"),
        ("Answer\n", "no answer below the header"),
    ],
)
def test_ambiguous_sheet_names_the_row_and_offers_no_import(page, text, message):
    preview = page.preview(text)
    assertContains(preview, message)
    assert b'name="save"' not in preview.content


def test_second_import_adds_only_what_is_new_and_keeps_marks(assignment, teacher):
    import_sheet(assignment, "Answer,Score\nidk,0\nidk,\n", teacher)
    import_sheet(assignment, "Answer,Score\nidk,3\nidk,1\nnew,\n", teacher)
    assert stored() == [("idk", 1, 0), ("idk", 1, 1), ("new", 1, None)]


def test_failure_midway_imports_nothing(assignment, teacher, monkeypatch):
    def refuse(**_):
        raise InputError("no")

    monkeypatch.setattr(imported_marks, "record", refuse)
    with pytest.raises(InputError):
        import_sheet(assignment, SHEET, teacher)
    assert (stored(), Person.objects.count()) == ([], 1)


@pytest.mark.django_db(transaction=True)
def test_double_click_imports_once(assignment, teacher):
    plans = factories.at_once(*[lambda: import_sheet(assignment, SHEET, teacher)] * 2)
    assert sorted(len(plan.new) for plan in plans) == [0, 3]
    assert (Submission.objects.count(), Grade.objects.count()) == (3, 2)


def test_imported_grade_is_never_sent_under_an_lms_students_name(lms):
    graded_assignment(lms)
    launch(lms, lms.claims("student-1"))
    assignment, teacher = Assignment.objects.get(), Person.objects.get(subject="teacher-1")
    real = Member.objects.get(person__subject="student-1")
    import_sheet(assignment, f"Name,User ID,Answer,Score\n{real},student-1,a,3\n", teacher)
    assert releases.release(assignment=assignment, by=teacher).entries.count() == 1
    passback.collect()
    assert not Delivery.objects.exists()
    assert not real.submissions.exists()


@pytest.fixture
def in_lms(lms, importer):
    """The import page of an LMS's assignment, whose student Zoë Ann Park has the ID S-77."""
    graded_assignment(lms)
    about = {"name": "Zoë Ann Park", f"{LTI}lis": {"person_sourcedid": "S-77"}}
    launch(lms, lms.claims("student-1") | about)
    page = importer(
        reverse(
            "admin:import_answers",
            args=[Assignment.objects.get(question__course__context__isnull=False).pk],
        )
    )
    page.client.force_login(Person.objects.get(subject="teacher-1"))
    return page


def test_student_matched_by_id_gets_the_answer_once_and_the_grade_in_the_lms(in_lms):
    text = 'Name,ID number,Answer,Score\n"Park, Zoe",s-77,a,3\nAl,s-78,b,1\n'
    assertContains(preview := in_lms.preview(text), "Zoë Ann Park in the LMS")
    in_lms.save(preview)
    answer = Submission.objects.get(member__person__subject="student-1")
    releases.release(assignment=answer.assignment, by=Person.objects.get(subject="teacher-1"))
    passback.collect()
    assert Delivery.objects.count() == 1
    submissions.add_imported(assignment=answer.assignment, answers=[(answer.member, "revised")])
    assertContains(in_lms.preview(text), "2 answers are here already")


@pytest.mark.parametrize(
    ("rows", "doubt"),
    [
        ("Ben Park,S-77,a", "In the LMS, this ID is that of Zoë Ann Park"),
        ("Zoë Park,S-77,a\nZoë Park,student-1,b", "Another student in the sheet also fits"),
        ("Zoë Ann Park,,a", "are kept apart from those of the LMS"),
    ],
)
def test_student_whom_the_id_does_not_settle_is_kept_apart(in_lms, rows, doubt):
    assertContains(preview := in_lms.preview(f"Name,ID number,Answer\n{rows}\n"), doubt)
    in_lms.save(preview)
    assert Submission.objects.exists()
    assert not Submission.objects.filter(member__person__subject="student-1").exists()


@pytest.mark.parametrize(
    ("known_as", "number", "is_matched"),
    [("student_id", "10234", True), ("student_id", "12", False), ("subject", "10234", False)],
)
def test_with_no_name_only_a_long_number_of_the_schools_own_matches(
    in_lms, known_as, number, is_matched
):
    Person.objects.filter(subject="student-1").update(**{known_as: number})
    preview = in_lms.preview(f"ID number,Answer\n{number},a\n")
    said = "Zoë Ann Park in the LMS" if is_matched else "this number is not enough"
    assertContains(preview, said)


def test_imported_answer_does_not_displace_the_students_own(in_lms):
    member = Member.objects.get(person__subject="student-1")
    assignment = Assignment.objects.get(question__course=member.course)
    submissions.submit(assignment=assignment, member=member, text="written here")
    preview = in_lms.preview("ID number,Answer\nS-77,a\n")
    assertContains(preview, "has another answer here, which stays")
    in_lms.save(preview)
    assert [answer.text for answer in member.submissions.all()] == ["written here"]


def test_matching_can_be_switched_off_and_a_repeat_then_adds_nothing(in_lms):
    text = "ID number,Answer\nS-77,a\n"
    preview = in_lms.send(in_lms.preview(text))
    assertNotContains(preview, "Zoë Ann Park")
    in_lms.save(preview)
    assertContains(in_lms.preview(text), "1 answer is here already")


def test_exports_run_no_formula_and_list_who_has_not_answered(page, client, assignment, student):
    page.save(page.preview(SHEET))
    data = export(client, assignment, "csv")
    assert data.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert [(row["Student"], row["Status"], row["Grade"], row["Answer"]) for row in rows] == [
        ("'@Ben (imported)", "Provisional", "2.5", "'-70 mV"),
        ("Cy (imported)", "No grade yet", "", "two\nlines"),
        (str(student), "Not answered", "", ""),
        ("Zoë (imported)", "Provisional", "1", "'=1+1"),
    ]
    sheet = openpyxl.load_workbook(io.BytesIO(export(client, assignment, "xlsx"))).active
    assert (sheet["C2"].value, sheet["K5"].value, sheet["K5"].data_type) == (2.5, "=1+1", "s")


def test_exported_machine_grades_do_not_come_back_as_marks(page):
    page.save(page.preview("Answer,Grade,Given by\na,1,Machine\nb,2,Teacher\n"))
    assert stored() == [("a", 1, None), ("b", 1, 2)]


def test_export_needs_no_more_queries_for_more_students(page, client, assignment, teacher):
    counts = []
    for size in (2, 10):
        import_sheet(assignment, "Answer,Score\n" + "same,1\n" * size, teacher)
        with CaptureQueriesContext(connection) as queries:
            export(client, assignment, "csv")
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_imported_address_and_id_are_filled_in_later_and_erased(assignment, teacher):
    import_sheet(assignment, "User ID,Answer\n007,a\n", teacher)
    import_sheet(assignment, "User ID,Email,Answer\n007,z@example.org,a\n", teacher)
    person = Person.objects.get(email="z@example.org", student_id="007")
    erasure.erase_person(person=person, by=None)
    person.refresh_from_db()
    assert (person.email, person.student_id) == ("", "")

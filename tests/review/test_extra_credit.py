import csv
import io
import json

import pytest
from pytest_django.asserts import assertContains

from assessment import grader_versions, releases
from assessment.models import Grade, Total
from lms.models import Delivery
from privacy import export
from review.exchange import grade_export
from scoring.answer_file import read_marks
from scoring.errors import InputError
from tests import factories
from tests.assessment.test_admin import url
from tests.assessment.test_evidence import read, students_page
from tests.factories import mark, submission
from tests.imports import import_sheet
from tests.lms.driving import graded_assignment
from tests.lms.test_gradebook import a_second_later, an_hour_later
from tests.lms.test_passback import answer_of
from tests.samples import FIELDS, OSMOSIS

pytestmark = pytest.mark.django_db


def test_extra_credit_is_given_in_the_queue_and_teaches_nothing(client, assistant, assignment):
    answer, queue = submission(assignment), url("assignment_queue", assignment.pk)
    client.force_login(assistant)
    typed = {"submission": answer.pk, "score": 3}
    for slip in ("-1", "30"):
        assertContains(client.post(queue, typed | {"extra_credit": slip}), "runs from 0 to 3")
    assertContains(client.post(queue, typed | {"extra_credit": "0,5"}), "3.5 of 3 (0.5 extra)")
    assert [taught.score for taught in grader_versions.marks_of(assignment.question)] == [3]
    assertContains(client.get(url("submission_change", answer.pk)), 'value="0.5"')


def test_student_sees_deduction_and_extra_credit_but_no_notes_for_markers():
    costly = [FIELDS["misconceptions"][0] | {"deduction": 1}]
    assignment = factories.assignment(misconceptions=costly, marker_notes="Secret advice")
    (wrong,) = assignment.question.rubric.definition.misconceptions
    answer = submission(assignment)
    given = mark(answer, 2, ideas=[0, 1, 2], misconceptions=[wrong.id], extra_credit=1.5)
    releases.release(assignment=assignment, by=given.marker)
    page, exported = read(students_page(answer)), export.as_json(answer.member.person).decode()
    assert "3.5 of 3" in page
    assert "mistaken statement −1 Extra credit +1.5 Total 3.5" in page
    (grade,) = json.loads(exported)["courses"][0]["answers"][0]["grades"]
    assert (grade["extra_credit"], grade["misconceptions_ticked"]) == (1.5, [1])
    assert not [text for text in ("Secret", wrong.text, wrong.id) if text in page + exported]


def test_totals_and_exports_have_it(client, tmp_path):
    activity = factories.activity(titles=("Osmosis", "Pumps"))
    first, second = activity.in_order()
    student = factories.member(activity.course)
    teacher = factories.member(activity.course, "instructor").person
    given = mark(submission(first, by=student), 3, extra_credit=2)
    mark(submission(second, by=student), 2)
    releases.release_activity(
        activity=activity,
        by=teacher,
        grade_ids=list(Grade.objects.values_list("pk", flat=True)),
        members=[student.pk],
    )
    assert str(Total.objects.get()) == "7 of 6"
    (tmp_path / "grades.csv").write_bytes(sheet := grade_export.as_csv(first))
    (row,) = csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))
    assert [row[name] for name in ("Grade", "Extra credit", "Released grade")] == ["5", "2", "5"]
    (again,) = read_marks(tmp_path / "grades.csv", {"q": first.question.rubric.definition})
    assert (again.text, again.score) == (OSMOSIS, 3)

    mark(given.submission, 3, replaces=given.pk)
    (candidate,) = releases.candidates(first)
    assert (candidate.is_ready, candidate.drops) == (True, True)


def test_best_attempt_is_the_best_with_its_extra_credit(assignment, student):
    assignment.counts = assignment.Counts.BEST
    assignment.save()
    mark(submission(assignment, "Osmosis.", by=student), 3)
    best = mark(submission(assignment, by=student), 2, extra_credit=2)
    assert [candidate.grade_id for candidate in releases.candidates(assignment)] == [best.pk]


@pytest.mark.parametrize("lms", ["moodle", "canvas"], indirect=True)
@pytest.mark.parametrize("stops_at_maximum", [False, True])
def test_gradebook_is_sent_it_and_may_cut_it_off(lms, stops_at_maximum):
    lms.stops_at_maximum = stops_at_maximum
    graded_assignment(lms)
    answer, given = answer_of(lms, "student-1"), None
    for extra in (0, 1.5):
        given = mark(answer, 3, extra_credit=extra, replaces=given and given.pk)
        releases.release(assignment=answer.assignment, by=given.marker, may_revise=True)
        a_second_later(lms)
    an_hour_later(lms)
    assert [post["scoreGiven"] for post in lms.posts if "scoreGiven" in post] == [3, 4.5]
    assert list(lms.gradebook.values()) == [1 if stops_at_maximum else 1.5]
    delivery = Delivery.objects.get()
    assert (delivery.status, "stops at 10" in delivery.detail) == ("delivered", stops_at_maximum)


@pytest.mark.parametrize(("top", "shown"), [(3, "4.5 of 3 (1.5 extra)"), (6, "9 of 6 (3 extra)")])
def test_importing_our_own_export_keeps_it_and_the_comment(assignment, teacher, top, shown):
    mark(submission(assignment), 3, extra_credit=1.5, comment="=Well put,\nand brief.")
    sheet = grade_export.as_csv(assignment).decode("utf-8-sig")
    other = factories.assignment(assignment.question.course, "Again", ideas=[], max_score=top)
    (row,) = import_sheet(other, sheet, teacher).attempts
    imported = Grade.objects.get(submission__assignment=other)
    assert (row.shown_mark, str(imported)) == (shown, shown)
    assert imported.comment == "=Well put,\nand brief."
    assert import_sheet(other, sheet, teacher).differing == 0
    less = sheet.replace(",4.5,", ",4,").replace(",1.5", ",1")
    assert import_sheet(other, less, teacher).differing == 1


@pytest.mark.parametrize(
    ("cells", "fault"), [("1,-1,", "runs from 0 to 3"), ("3,1," + "x" * 5001, "5,000 characters")]
)
def test_import_names_the_row_that_no_marker_could_have_saved(assignment, teacher, cells, fault):
    header = "Student,Answer,Given by,Out of,Grade,Extra credit,Comment"
    with pytest.raises(InputError, match=f"2: .*{fault}"):
        import_sheet(assignment, f"{header}\nAda,Osmosis,Teacher,3,{cells}", teacher)

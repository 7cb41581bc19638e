import logging

import pytest
from django.contrib.admin.models import LogEntry
from django.core.files.storage import default_storage
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from assessment import activities, drafts, jobs, model_files, releases
from assessment.models import Course, CourseGroup, Member, Question, Role, Submission
from lms.models import ResourceLink
from privacy.removal import questions, rows
from scoring.errors import InputError
from tests import factories
from tests.imports import graded, import_sheet, sheet_of
from tests.lms.driving import graded_assignment, launch


def address(question):
    return reverse("removal:question", args=[question.pk])


def test_an_unanswered_question_goes_with_its_audit_and_previews(
    signed_in, question, teacher, census
):
    before = census()
    extra = factories.assignment(question.course, "Extra")
    preview = factories.submission(extra, by=teacher.memberships.get())
    factories.mark(preview, 1, teacher)
    jobs.queue_audit(question=extra.question, trigger="demand")
    factories.work()
    assert extra.question.audits.exists()
    reply = signed_in.post(address(extra.question), {"action": "delete"}, follow=True)
    assertContains(reply, "“Extra” is deleted.")
    assert census() == before
    assert LogEntry.objects.get().object_repr == "Extra"


def test_an_answered_question_is_not_deleted(signed_in, assignment, census):
    assertContains(signed_in.get(address(assignment.question)), "Delete the question")
    factories.submission(assignment)
    before = census()
    reply = signed_in.post(address(assignment.question), {"action": "delete"})
    assertContains(reply, "Nothing was deleted.")
    assertNotContains(reply, "Delete the question")
    assert census() == before


def test_a_released_grade_keeps_the_question_after_its_student_became_staff(
    assignment, student, teacher
):
    graded(assignment, student)
    releases.release(assignment=assignment, by=teacher)
    Member.objects.filter(pk=student.pk).update(role=Role.ASSISTANT)
    with pytest.raises(InputError):
        questions.delete_question(question=assignment.question, by=teacher)


def test_the_page_warns_of_students_drafts(signed_in, assignment, student):
    drafts.save(assignment=assignment, member=student, text="Water")
    assertContains(signed_in.get(address(assignment.question)), "1 student has begun")


def test_an_activity_keeps_its_other_questions_and_its_totals(question, teacher, student):
    activity = factories.activity(question.course)
    first, second, third = activity.in_order()
    mark = factories.mark(graded(third, student), 2)
    releases.release_activity(
        activity=activity, by=teacher, grade_ids=[mark.pk], members=[student.pk]
    )
    questions.delete_question(question=first.question, by=teacher)
    assert [(part, part.position) for part in activity.in_order()] == [(second, 1), (third, 2)]
    activities.take_out(assignment=third)
    with pytest.raises(InputError):  # the activity would go, and its totals with it
        questions.delete_question(question=second.question, by=teacher)
    assert str(activity.totals.get()) == "2 of 9"


def test_a_link_in_the_lms_says_that_it_has_no_question(lms, admin_user):
    assignment, custom = graded_assignment(lms)
    assert ResourceLink.objects.exists()
    questions.delete_question(question=assignment.question, by=admin_user)
    assert "has no question yet" in launch(lms, lms.claims("a", **custom)).text


def test_a_worker_drops_the_job_of_a_deleted_question_quietly(
    question, teacher, monkeypatch, caplog
):
    claim = jobs.claim

    def claim_then_delete(queue):
        if claimed := claim(queue):
            questions.delete_question(question=question, by=teacher)
        return claimed

    jobs.queue_refit(question=question)
    monkeypatch.setattr(jobs, "claim", claim_then_delete)
    factories.work()
    assert not Question.objects.exists()
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


def test_a_removed_rows_file_goes_too(question, django_capture_on_commit_callbacks):
    name = model_files.save("graders", b"numbers")
    version = question.course.graders.create(mark_count=1, last_mark=1, report={}, file=name)
    with django_capture_on_commit_callbacks(execute=True):
        rows.remove(type(version), [version.pk])
    assert not default_storage.exists(name)


def test_only_an_empty_course_is_deleted_and_its_people_stay(signed_in, question, teacher, census):
    refusal = signed_in.post(
        reverse("removal:course", args=[question.course_id]), {"action": "delete"}
    )
    assertContains(refusal, "Nothing was deleted.")
    before = census()
    course = Course.objects.create(title="Made by mistake")
    member = Member.objects.create(course=course, person=teacher, role=Role.INSTRUCTOR)
    CourseGroup.objects.create(course=course, name="Monday").members.add(member)
    reply = signed_in.post(
        reverse("removal:course", args=[course.pk]), {"action": "delete"}, follow=True
    )
    assertContains(reply, "“Made by mistake” is deleted.")
    assert census() == before


@pytest.mark.parametrize(
    ("role", "is_own", "status"),
    [(Role.INSTRUCTOR, False, 404), (Role.ASSISTANT, True, 403), (Role.STUDENT, True, 302)],
)
def test_only_the_courses_instructors_take_anything_back(
    client, assignment, teacher, census, role, is_own, status
):
    course = assignment.question.course
    import_sheet(factories.assignment(course), sheet_of(1), teacher)
    record = course.imports.get()
    other = Course.objects.create(title="Other")
    client.force_login(factories.member(course if is_own else other, role).person)
    before = census()
    for url, action in [
        (address(assignment.question), "delete"),
        (address(assignment.question), "archive"),
        (reverse("removal:course", args=[course.pk]), "delete"),
        (reverse("removal:import", args=[record.pk]), "undo"),
    ]:
        replies = [client.get(url), client.post(url, {"action": action, "seen": record.summary})]
        assert {reply.status_code for reply in replies} == {status}
    assert census() == before
    assert not Question.objects.exclude(archived_at=None).exists()


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_an_answer_that_meets_a_deletion_is_kept_or_refused(question, teacher, student):
    for _ in range(8):
        part = factories.assignment(question.course)
        answer, deletion = factories.at_once(
            lambda part=part: factories.submission(part, by=student),
            lambda part=part: questions.delete_question(question=part.question, by=teacher),
        )
        if isinstance(answer, Submission):
            assert isinstance(deletion, InputError)
            assert part.submissions.get() == answer
        else:
            assert deletion is None

import pytest
from django.core.files.storage import default_storage
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains

from assessment import appeals, drafts, history, questions, releases, trust_gate
from assessment.models import (
    BlindSample,
    Grade,
    IdeaCheck,
    Import,
    Job,
    Person,
    Question,
    Submission,
    Total,
)
from lms import links
from privacy.removal import imports
from review.exchange import question_transfer
from scoring.errors import InputError
from scoring.question_file import Found
from tests import factories
from tests.imports import export_with_mark, graded, import_sheet, sheet_of
from tests.samples import OSMOSIS, PUMPS, graded_texts, membrane


def undo(teacher, record=None):
    record = record or Import.objects.first()
    return imports.undo(record=record, seen=imports.plan(record).summary, by=teacher)


def without_jobs(counts):
    return {label: count for label, count in counts.items() if label != "assessment.Job"}


def work():
    """With the regrade that waits for the refit."""
    factories.work()
    Job.objects.filter(kind=Job.Kind.GRADE).update(run_after=timezone.now())
    factories.work()


def from_the_lms(student):
    Person.objects.filter(pk=student.person_id).update(platform="lms", subject="s", student_id="s1")
    return f"Student,Student ID,Answer,Score\n{student},s1,"


def import_questions(course, teacher, count):
    found = [Found(f"Q{n}", membrane(prompt=f"Why {n}?", pool="unit")) for n in range(count)]
    return question_transfer.import_questions(course=course, found=found, author=teacher)


def test_undo_leaves_nothing_of_a_sheet_even_after_a_release(
    signed_in, assignment, teacher, census
):
    before = without_jobs(census())
    import_sheet(assignment, sheet_of(4), teacher)
    releases.release(assignment=assignment, by=teacher)
    page = reverse("removal:import", args=[Import.objects.get().pk])
    assertContains(signed_in.get(page), "What goes: 4 answers and 4 marks")
    reply = signed_in.post(page, {"action": "undo", "seen": "4 answers and 4 marks"}, follow=True)
    assertContains(reply, "Deleted: 4 answers and 4 marks.")
    assert without_jobs(census()) == before
    assertContains(signed_in.get(page), "nothing left to undo")
    assert len(import_sheet(assignment, sheet_of(4), teacher).new) == 4


def test_the_grader_forgets_the_imported_marks(
    assignment, teacher, django_capture_on_commit_callbacks
):
    def grader():
        return Question.objects.get().grader

    for text, score in graded_texts(12):
        factories.mark(factories.submission(assignment, text), score, teacher)
    unmarked = factories.submission(assignment, OSMOSIS)
    work()
    own = unmarked.grades.first()
    wrong = (f'Pupil {n},"{text}",3' for n, (text, _) in enumerate(graded_texts(12) * 3))
    import_sheet(assignment, "\n".join(["Student,Answer,Score", *wrong]), teacher)
    work()
    taught = grader()
    assert (taught.mark_count, unmarked.grades.first().score > own.score) == (48, True)

    with django_capture_on_commit_callbacks(execute=True):
        undo(teacher)
    assert grader() is None
    assert not default_storage.exists(taught.file.name)
    work()
    assert (grader().mark_count, unmarked.grades.first().score) == (12, own.score)


def test_checks_by_idea_go_with_their_answers(assignment, question, teacher, census):
    before = without_jobs(census())
    import_sheet(assignment, f'Student,Answer\nAl,"{OSMOSIS}"', teacher)
    answer = assignment.submissions.get()
    IdeaCheck.objects.create(answer=answer.answer, rubric=question.rubric, place=0, shown=True)
    facts = {"mark_count": 0, "last_mark": 0, "last_check": IdeaCheck.objects.get().pk}
    taught = question.course.graders.create(report={}, file="graders/taught", **facts)
    taught.rubrics.add(question.rubric)
    undo(teacher)
    taught.refresh_from_db()
    assert not taught.file
    taught.delete()
    assert without_jobs(census()).items() - before.items() <= {("privacy.DoomedFile", 1)}


def test_marks_on_students_own_answers_go_and_the_answers_stay(assignment, student, teacher):
    answer = graded(assignment, student)
    machine = answer.grades.get()
    appeal = appeals.appeal(grade=machine, reason="Look again")
    import_sheet(assignment, export_with_mark(assignment, 1), teacher)
    assert undo(teacher).summary == "1 mark"
    appeal.refresh_from_db()
    assert (list(answer.grades.all()), appeal.answered_by) == ([machine], None)
    assert "took back 1 of 3" in history.events(answer)[0].what
    assert answer.jobs.filter(status=Job.Status.QUEUED).exists()


@pytest.mark.parametrize("since", ["released", "appealed", "later attempt"])
def test_what_a_student_has_built_on_stays(assignment, student, teacher, since):
    sheet = f"{from_the_lms(student)}Ice floats,1\nAl,a1,Ice sinks,0"
    import_sheet(assignment, sheet, teacher, match_by_id=True)
    answer = student.submissions.get()
    if since == "released":
        releases.release(assignment=assignment, by=teacher)
    elif since == "appealed":
        appeals.appeal(grade=answer.grades.get(), reason="Look again")
    else:
        factories.submission(assignment, PUMPS, student)
    done = undo(teacher)
    assert (done.kept[0].what, since in done.kept[0].why) == ("1 answer", True)
    assert {kept.member for kept in Submission.objects.all()} == {student}
    assert answer.grades.exists() == (since != "later attempt")
    assert [total.member for total in Total.objects.all()] == [student] * (since == "released")
    assert Import.objects.get().submission_ids == [answer.pk]


def test_a_matched_student_gets_their_attempt_back(assignment, student, teacher):
    import_sheet(assignment, f"{from_the_lms(student)}Ice floats,1", teacher, match_by_id=True)
    assert student.submissions.exists()
    undo(teacher)
    assert factories.submission(assignment, PUMPS, student).attempt == 1


def test_two_imports_are_undone_in_turn(assignment, teacher):
    header = "Student,Student ID,Attempt,Answer"
    import_sheet(assignment, f"{header}\nAl,a1,1,Ice", teacher)
    import_sheet(assignment, f"{header},Email\nAl,a1,2,Ice floats,al@example.edu", teacher)
    second, first = Import.objects.all()
    assert Person.objects.get(student_id="a1").email == "al@example.edu"
    with pytest.raises(InputError):
        undo(teacher, first)
    undo(teacher, second)
    assert Person.objects.get(student_id="a1").email == ""
    undo(teacher, first)
    assert list(Person.objects.all()) == [teacher]


def test_a_total_goes_with_its_part_and_the_other_question_stays(question, teacher):
    activity = factories.activity(question.course, titles=["Osmosis", "Pumps"])
    for part in activity.in_order():
        import_sheet(part, sheet_of(2), teacher)
        releases.release(assignment=part, by=teacher)
    assert activity.totals.count() == 2
    undo(teacher, Import.objects.last())
    assert [part.submissions.count() for part in activity.in_order()] == [0, 2]
    assert not activity.totals.exists()


def test_a_mark_given_since_the_page_was_opened_stops_the_undo(signed_in, assignment, teacher):
    import_sheet(assignment, "Student,Answer\nAl,Ice floats", teacher)
    page = reverse("removal:import", args=[Import.objects.get().pk])
    factories.mark(assignment.submissions.get(), 2)
    reply = signed_in.post(page, {"action": "undo", "seen": "1 answer"})
    assertContains(reply, "nothing was undone")
    assertContains(reply, "1 of the marks was given after this import")
    assert Grade.objects.count() == 1


def test_trust_that_rests_on_the_imported_answers_ends(assignment, question, teacher):
    import_sheet(assignment, "Student,Answer\nAl,Ice floats", teacher)
    sample = question.samples.create(rubric=question.rubric, state=BlindSample.State.TRUSTED)
    sample.answers.create(submission=assignment.submissions.get(), machine_score=1)
    assert trust_gate.is_trusted(question)
    undo(teacher)
    assert not trust_gate.is_trusted(question)


def test_undo_leaves_nothing_of_a_file_of_questions(question, teacher, census):
    before = census()
    import_questions(question.course, teacher, 3)
    assert undo(teacher).summary == "3 questions"
    assert census() == before


def test_questions_that_are_in_use_or_edited_stay(question, teacher, student):
    answered, begun, assigned, edited, _ = added = import_questions(question.course, teacher, 5)
    for published in (answered, begun):
        questions.set_published(question=published, published=True)
    factories.submission(answered.assignments.get())
    drafts.save(assignment=begun.assignments.get(), member=student, text="Water")
    links.set_questions(chosen=[assigned], course=question.course, purpose="graded")
    better = membrane(prompt="Why, exactly?", pool="unit")
    questions.edit_question(
        question=edited, title="Q", definition=better, based_on=1, author=teacher
    )
    done = undo(teacher)
    assert (done.summary, len(done.kept)) == ("1 question", 4)
    assert list(question.course.questions.all()) == [question, *added[:4]]


def test_queries_do_not_grow_with_what_is_undone(question, teacher):
    counts = []
    for size in (2, 2, 30):  # the first round fills Django's own caches
        assignment = factories.assignment()
        import_sheet(assignment, sheet_of(size), teacher)
        import_questions(assignment.question.course, teacher, size)
        with CaptureQueriesContext(connection) as queries:
            for record in assignment.question.course.imports.all():
                undo(teacher, record)
        counts.append(len(queries))
    assert counts[1] == counts[2]


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_a_grade_that_is_released_during_an_undo_is_never_lost(assignment, student, teacher):
    for _ in range(6):
        part = factories.assignment(assignment.question.course)
        import_sheet(part, f"{from_the_lms(student)}Ice floats,1", teacher, match_by_id=True)
        record = Import.objects.first()
        release, undone = factories.at_once(
            lambda part=part: releases.release(assignment=part, by=teacher),
            lambda record=record: imports.undo(record=record, seen=record.summary, by=teacher),
        )
        assert isinstance(undone, InputError if release else imports.Undo)
        assert part.submissions.exists() == bool(release)

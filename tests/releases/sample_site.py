"""One course's week, done through the product's own services. All of its text is model-written."""

from datetime import UTC, datetime

from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.db import models
from django.db.models import Value
from django.db.models.functions import Replace

from api import receipts
from assessment import (
    appeals,
    dates,
    drafts,
    grade_history,
    jobs,
    marking_queue,
    release_checks,
    releases,
)
from assessment.models import Assignment, Member, Person, Question, ReleaseSwitch
from feedback import hints
from feedback.models import GivenHint
from feedback.training import course
from lms import passback
from lms.claims import LTI
from lms.models import Delivery, Platform
from operations.backup.saving import is_transient
from privacy import erasure, retention
from robustness import audits, groups, notices, schedule
from tests import factories, samples
from tests.exports import upload
from tests.lms import driving
from tests.lms.fake_platform import INSTRUCTOR, FakePlatform
from tests.releases import expectations, other_questions
from workers.chores import talk_to_lms
from workers.jobs import train_hints

STUDENTS, MARKED = 24, 20
AWKWARD = 'Zoë wrote “ósmosis” 水 🧪,\ta \\N, a "quote"\nand a second line.'
FAR_AHEAD = datetime(2999, 1, 1, tzinfo=UTC)


def build(folder):
    """Writes the site's exports into the folder, and returns what later versions are to find."""
    lms = FakePlatform()
    try:
        driving.register(lms)
        assignment, custom = driving.graded_assignment(lms)
        teacher = Person.objects.get(subject="teacher-1")
        _erase_a_student(lms, assignment, teacher)  # first, since it deletes what was learned
        students = [_enrol(lms, number) for number in range(STUDENTS)]
        _supply_groups(students)
        _teach(assignment, teacher, students)
        other_questions.add(assignment.question.course, teacher, students)
        _refuse_launches(lms, custom)
    finally:
        lms.stop()
    _administer(assignment, teacher)
    # This leaves the highest id of a grade used, and its row gone.
    last = assignment.submissions.filter(member=students[-1]).get()
    grade_history.undo_mark(mark=factories.mark(last, 1, teacher), by=teacher)
    Member.objects.exclude(rights_until=None).update(rights_until=FAR_AHEAD)
    expected = expectations.record(folder, assignment.pk, teacher)
    _leave_no_trace(lms)
    return expected


def _enrol(lms, number):
    driving.launch(lms, lms.claims(f"student-{number}", moodle_groups=str(number % 2 + 1)))
    return Member.objects.get(person__subject=f"student-{number}")


def _erase_a_student(lms, assignment, teacher):
    student = _enrol(lms, STUDENTS)
    factories.submission(assignment, samples.OSMOSIS, student)
    other_questions.work()
    erasure.erase_person(person=student.person, by=teacher)


def _supply_groups(students):
    rows = [
        f"{student.person_id},{'Morning' if place < STUDENTS / 2 else 'Evening'}"
        for place, student in enumerate(students)
    ]
    groups.import_sheet(file=upload("groups.csv", "\n".join([f"{groups.NUMBER},Class", *rows])))


def _teach(assignment, teacher, students):
    answers, question = [], assignment.question
    for student, (text, score) in zip(students, samples.graded_texts(STUDENTS), strict=True):
        answers.append(factories.submission(assignment, text, student))
        if len(answers) <= MARKED:
            factories.mark(answers[-1], score, teacher)
    other_questions.work()
    other_questions.check(assignment, teacher, answers[MARKED], [False])
    receipts.submit_once(
        sender=teacher,
        key="first",
        assignment=assignment,
        member=students[-2],
        text=f"{samples.OSMOSIS} {AWKWARD}",
    )
    drafts.save(assignment=assignment, member=students[0], text=AWKWARD)
    hints.mark_unhelpful(hint=GivenHint.objects.latest("pk"))
    assignment.activity.extensions.create(member=students[2], due_at=FAR_AHEAD, extra_attempts=1)
    own_dates = dates.Dates(due_at=FAR_AHEAD, closes_at=FAR_AHEAD)
    dates.note_lms_dates(activity=assignment.activity, member=students[3], dates=own_dates)
    other_questions.work()
    release_checks.set_limit(course=question.course, limit=0.1)
    marking_queue.claim_next(assignment=assignment, marker=teacher, mode=marking_queue.Mode.CHECK)
    train_hints.PLAN = course.Plan().scaled(0.03)
    jobs.queue_hint_training(question=question, forced=True)
    jobs.queue_audit(question=question, trigger="demand")
    factories.work()
    releases.release(assignment=Assignment.objects.get(pk=assignment.pk), by=teacher)
    passback.collect()
    while passback.send_next():  # the worker's own turn would end by the clock
        pass
    talk_to_lms()
    assert Delivery.objects.filter(status=Delivery.Status.DELIVERED).count() >= MARKED
    appeals.appeal(grade=answers[1].grades.first(), reason=AWKWARD)


def _refuse_launches(lms, custom):
    """One is from a stranger's copy of the course, and one from an unknown deployment."""
    driving.launch(lms, lms.claims("teacher-2", [INSTRUCTOR], "course-2", "link-2", **custom))
    driving.launch(lms, lms.claims() | {f"{LTI}deployment_id": "2"})


def _administer(assignment, teacher):
    question = Question.objects.get(pk=assignment.question_id)
    schedule.current()
    notices.digest([audits.standing(question)], None)
    retention.set_keep_days(3650)
    ReleaseSwitch.objects.create(stopped_by=teacher)
    LogEntry.objects.log_actions(teacher.pk, [question], CHANGE, "Changed the title.")


def _leave_no_trace(lms):
    """Whoever starts this site must not reach a port of their own machine."""
    Platform.objects.update(allowed_hosts="")
    for model in apps.get_models():
        if is_transient(model):
            model.objects.all().delete()
        elif model._meta.app_label == "lms":
            for field in model._meta.fields:
                if isinstance(field, models.CharField | models.TextField):
                    moved = Replace(field.name, Value(lms.url), Value("https://lms.invalid"))
                    model.objects.update(**{field.name: moved})

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains

from assessment import appeals, drafts, releases
from assessment.models import Activity, Appeal, Grade, Job, Person, SubmissionText
from assessment.models.people import ERASED
from privacy import retention
from privacy.models import DataPolicy, Erasure
from scoring.grader import Reason
from tests import factories
from tests.api.calling import grade
from tests.factories import mark, submission
from tests.privacy.driving import age, places_with, teach, url, version_of
from tests.samples import PUMPS

pytestmark = pytest.mark.django_db


def with_text():
    return set(SubmissionText.objects.values_list("pk", flat=True))


def is_erased(member):
    return Person.objects.get(pk=member.person_id).platform == ERASED


def apply(days):
    retention.set_keep_days(days)
    retention.run()


def test_nothing_expires_by_default_but_sessions(assignment):
    answer = submission(assignment)
    age(answer.member, 5000)
    Session.objects.create(pk="old", expire_date=timezone.now() - timedelta(seconds=1))
    retention.run()
    assert (with_text(), Session.objects.count()) == ({answer.pk}, 0)


def test_preview_saves_nothing_and_foretells_what_goes(signed_in, assignment, question):
    gone, returning, recent = teach(assignment, 3)
    drafts.save(assignment=assignment, member=gone.member, text="Unsent")
    for answer, days in ((gone, 600), (returning, 600), (recent, 365)):
        age(answer.member, days)
    again = submission(assignment, PUMPS, returning.member)
    version_of(question)
    page = signed_in.get(url("retention"), {"days": 365})
    assertContains(page, "Teachers marked 2 of these answers. 1 question would learn again")
    assert retention.keep_days() is None
    signed_in.post(url("retention"), {"days": 365})
    retention.run()
    assert Erasure.objects.get().counts == +page.context["preview"].tally.counts
    assert (with_text(), Grade.objects.count()) == ({recent.pk, again.pk}, 3)
    assert [is_erased(answer.member) for answer in (gone, returning, recent)] == [
        True,
        False,
        False,
    ]
    question_page = signed_in.get(reverse("admin:assessment_question_change", args=[question.pk]))
    assertContains(question_page, "erases answers after 365 days")
    signed_in.post(url("retention"), {"off": ""})
    assert retention.keep_days() is None


@pytest.mark.parametrize("days", ["", "0", "29", "1e99", "soon", "99999999999"])
def test_unfit_count_of_days_is_refused(signed_in, days):
    assertContains(signed_in.post(url("retention"), {"days": days}), "errorlist")
    assert not DataPolicy.objects.exists()


def test_what_awaits_a_teacher_gets_longer_but_not_for_ever(assignment, teacher):
    graded = factories.assignment(assignment.question.course)
    Activity.objects.filter(pk=graded.activity_id).update(purpose="graded")
    released = mark(submission(graded), 1).submission
    releases.release(assignment=graded, by=teacher)
    unreleased = submission(graded)
    appealed, held, just_marked, plain = (submission(assignment) for _ in range(4))
    appeals.appeal(grade=grade(appealed), reason="Look again")
    grade(held, reasons=(Reason.NO_RUBRIC,))
    awaited = [unreleased, appealed, held, just_marked]
    for answer in (*awaited, released, plain):
        age(answer.member, 100)
    mark(just_marked, 1)
    apply(30)
    assert with_text() == {answer.pk for answer in awaited}
    assert not any(is_erased(answer.member) for answer in awaited)
    for answer in awaited:
        age(answer.member, 212)
    apply(30)
    assert with_text() == set()


def test_what_is_written_about_an_expired_answer_expires_in_its_turn(assignment):
    marked, appealed = submission(assignment), submission(assignment)

    def pass_time():
        for answer in (marked, appealed):
            age(answer.member, 400)
        Person.objects.update(last_login=timezone.now())

    pass_time()
    apply(30)
    mark(marked, 1, comment="Late words")
    appeals.appeal(grade=grade(appealed), reason="Late words")
    apply(30)
    assert places_with("late words") == {"assessment_appeal", "assessment_rationale"}
    pass_time()
    Appeal.objects.update(created_at=timezone.now() - timedelta(days=31))
    apply(30)
    assert places_with("late words") == set()


def test_quiet_student_keeps_their_identity_while_the_course_is_in_use(assignment, administrator):
    quiet, long_gone = submission(assignment), submission(assignment)
    finished = submission(factories.assignment())
    for answer, days in ((quiet, 40), (long_gone, 212), (finished, 40)):
        age(answer.member, days)
    submission(assignment)
    Person.objects.filter(platform="").update(date_joined=timezone.now() - timedelta(days=999))
    apply(30)
    assert [is_erased(answer.member) for answer in (quiet, long_gone, finished)] == [
        False,
        True,
        True,
    ]
    assert Person.objects.filter(platform=ERASED).count() == 2


def test_work_is_cut_into_turns_and_done_once_a_day(assignment, monkeypatch):
    monkeypatch.setattr(retention, "TURN_SECONDS", 0)
    monkeypatch.setattr(retention, "ANSWERS_AT_ONCE", 2)
    *old, last = teach(assignment, 4)
    for answer in old:
        age(answer.member, 40)
    apply(30)
    assert len(with_text()) == 2
    for _ in range(2):
        retention.run()
    Job.objects.all().delete()
    age(last.member, 40)
    retention.run()
    assert (with_text(), Job.objects.count()) == ({last.pk}, 0)
    DataPolicy.objects.update(applied_on=timezone.localdate() - timedelta(days=1))
    retention.run()
    assert Erasure.objects.get().counts["answers"] == 4

"""The old site runs on after its backup, and then is lost."""

from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F
from django.utils import timezone
from pytest_django.asserts import assertContains

from assessment import jobs
from assessment.models import Assignment, Grade, Job, Person, Queue, ReleaseSwitch
from lms import passback, registration, tokens
from lms.claims import SCORE
from lms.models import Delivery, Platform, ResourceLink
from privacy import retention
from robustness import notices, outbox, schedule
from robustness.models import AuditSchedule, Notice
from tests import factories
from tests.lms.driving import enter_admin, graded_assignment, launch, retry_later
from tests.lms.fake_platform import INSTRUCTOR
from tests.lms.test_passback import answer_of, release
from workers.chores import talk_to_lms

pytestmark = pytest.mark.django_db(transaction=True)


def deliveries_of(name):
    return Delivery.objects.filter(member__person__subject=name)


@pytest.mark.parametrize("lms", ["canvas"], indirect=True)
@pytest.mark.parametrize("may_read", [True, False])
def test_restored_site_posts_no_stale_grade_and_counts_no_attempt(lms, file, lose_site, may_read):
    graded_assignment(lms)
    names = ["delivered", "sent", "superseded", "uncollected", "forced", "reverted", "unsent"]
    answers = {name: answer_of(lms, name) for name in names}
    if not may_read:
        ResourceLink.objects.update(scopes=[SCORE])
    for name in ("delivered", "forced", "reverted"):
        release(answers[name], 1)
    talk_to_lms()
    for name in ("sent", "superseded", "reverted", "unsent"):
        release(answers[name], 2)
    passback.collect()
    passback.resend(deliveries=deliveries_of("forced"))
    release(answers["uncollected"], 2)
    grades, delivered = list(Grade.objects.values()), deliveries_of("delivered").values().get()
    call_command("backup", file)

    deliveries_of("unsent").delete()
    retry_later()
    for name in ("delivered", "superseded", "uncollected", "forced"):
        release(answers[name], 3)
    release(answers["reverted"], 1)
    retry_later()
    gradebook, attempts, posts = dict(lms.gradebook), dict(lms.attempts), len(lms.posts)
    assert sorted(gradebook.values()) == [1 / 3, 2 / 3, 1, 1, 1, 1]

    lose_site()
    call_command("restore", file)
    assert list(Grade.objects.values()) == grades
    assert deliveries_of("delivered").values().get() == delivered
    Delivery.objects.update(offered_at=F("offered_at") - passback.BETWEEN_POSTS)
    talk_to_lms()
    assert [post["userId"] for post in lms.posts[posts:]] == (["unsent"] if may_read else [])
    assert gradebook.items() <= lms.gradebook.items()
    told = {"superseded", "uncollected", "forced", "reverted"}
    told |= set() if may_read else {"sent", "unsent"}
    assert {name for name in names if deliveries_of(name).get().detail} == told
    admin = enter_admin(launch(lms, lms.claims("teacher-1", [INSTRUCTOR])))
    assertContains(admin.get("/admin/"), f"{len(told)} released grades have not reached the LMS")
    assertContains(admin.get("/admin/lms/delivery/"), "restored from a backup")

    if not may_read:
        ResourceLink.objects.update(scopes=[SCORE])  # the teacher's launch granted them all
        passback.resend(deliveries=deliveries_of("sent") | deliveries_of("unsent"))
    release(answers["reverted"], 0)
    talk_to_lms()
    assert (lms.gradebook["link-1", "unsent"], lms.gradebook["link-1", "reverted"]) == (2 / 3, 0)
    assert attempts.items() <= lms.attempts.items()


def test_jobs_resume_but_mail_releases_and_tokens_do_not(
    assignment, file, lose_site, settings, mailoutbox, capsys
):
    settings.EMAIL_HOST = "mail.example.org"  # the test backend sends nothing
    Person.objects.create_superuser("root", email="admin@example.org")
    answer = factories.submission(assignment)
    Job.objects.exclude(kind=Job.Kind.GRADE).delete()
    jobs.claim(Queue.LIVE).rows.update(attempts=jobs.MAX_ATTEMPTS)
    Assignment.objects.update(auto_release=True)
    notices.digest([], None)
    past, round_ = timezone.now() - timedelta(days=1), [assignment.question_id]
    AuditSchedule.objects.create(pk=1, next_run=past, round_began=past, round_questions=round_)
    registration.invite(platform=Platform.objects.create(name="LMS"))
    retention.set_keep_days(30)
    call_command("backup", file)
    later = factories.member(assignment.question.course)
    token = tokens.issue(tokens.Seat(later, assignment))

    lose_site()
    call_command("restore", file)
    assert [job.submission for job in jobs.claim(Queue.LIVE).jobs] == [answer]
    for _ in range(2):
        schedule.advance()
    outbox.send_due()
    assert mailoutbox == []
    assert "restored from a backup" in Notice.objects.get().error
    assert ReleaseSwitch.objects.exists()
    factories.member(assignment.question.course)
    with pytest.raises(tokens.BadToken):
        tokens.redeem(token)
    with pytest.raises(CommandError, match="nobody has the number"):
        call_command("erase_person", f"--id={later.person_id}", "--yes")
    assert registration.invitation_link(Platform.objects.get()) == ""
    assert "Retention is set to 30 days" in capsys.readouterr().err

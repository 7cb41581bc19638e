import time
from datetime import datetime, timedelta

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains

from assessment import releases
from assessment.models import Activity, Assignment, Member, Person
from lms import passback
from lms.adapter.services import Column
from lms.claims import AGS, RESULTS, SCORE
from lms.errors import Unavailable
from lms.models import Delivery, Registration, ResourceLink
from tests import factories
from tests.factories import submission
from tests.lms.driving import enter_admin, graded_assignment, launch, register, retry_later
from tests.lms.fake_platform import ASSISTANT, INSTRUCTOR
from tests.samples import OSMOSIS, PUMPS
from workers.chores import talk_to_lms

pytestmark = pytest.mark.django_db
CELL = ("link-1", "student-1")
both = pytest.mark.parametrize("lms", ["moodle", "canvas"], indirect=True)


@pytest.fixture
def answer(lms):
    graded_assignment(lms)
    return answer_of(lms, "student-1")


def answer_of(lms, sub, text=OSMOSIS, link="link-1"):
    launch(lms, lms.claims(sub, link=link))
    assignment = Assignment.objects.get(activity__link__lms_id=link)
    return submission(assignment, text, Member.objects.get(person__subject=sub))


def release(answer, score):
    teacher, standing = Person.objects.get(subject="teacher-1"), answer.grades.first()
    factories.mark(answer, score, teacher, replaces=standing and standing.pk)
    releases.release(assignment=answer.assignment, by=teacher, may_revise=True)


def next_second():
    time.sleep(1)
    talk_to_lms()


def resend(lms, sub="teacher-1", role=INSTRUCTOR):
    admin = enter_admin(launch(lms, lms.claims(sub, [role])))
    admin.post(
        "/admin/lms/delivery/", {"action": "resend", "_selected_action": Delivery.objects.get().pk}
    )


@both
def test_only_a_released_grade_is_sent_and_zero_is_one(lms, answer):
    factories.work()
    talk_to_lms()
    assert lms.posts == []
    release(answer, 0)
    talk_to_lms()
    assert lms.gradebook == {CELL: 0}
    sent = datetime.fromisoformat(lms.posts[0]["submission"]["submittedAt"])
    assert abs(sent - answer.created_at) < timedelta(milliseconds=1)
    admin = enter_admin(launch(lms, lms.claims("teacher-1", [INSTRUCTOR])))
    grades = admin.get(f"/admin/assessment/assignment/{answer.assignment_id}/grades/")
    assertContains(grades, "Delivered")


def test_practice_sends_nothing(lms, answer):
    Activity.objects.update(purpose="practice")
    release(answer, 2)
    talk_to_lms()
    assert not Delivery.objects.exists()


def test_two_releases_in_one_second_arrive_in_order_and_whole(lms, answer):
    for score in (1, 2):
        release(answer, score)
        talk_to_lms()
    next_second()
    assert [(p["scoreGiven"], p["gradingProgress"]) for p in lms.posts] == [
        (score, "FullyGraded") for score in (1, 2)
    ]
    assert Delivery.objects.get().failures == 0


@pytest.mark.parametrize("lms", ["canvas"], indirect=True)
@pytest.mark.parametrize("scopes", [[SCORE, RESULTS], [SCORE]])
def test_canvas_counts_only_real_attempts_and_gets_only_changes(lms, answer, scopes):
    ResourceLink.objects.update(scopes=scopes)
    for score in (1, 1, 2):
        release(answer, score)
        retry_later()
    assert (len(lms.posts), lms.attempts) == (2, {CELL: 1})
    release(answer_of(lms, "student-1", PUMPS), 3)
    retry_later()
    assert lms.attempts == {CELL: 2}


@both
def test_grades_released_while_the_lms_is_down_arrive_later(lms, answer):
    answers = [answer, *(answer_of(lms, f"student-{number}") for number in (2, 3))]
    lms.stop()
    for submitted in answers:
        release(submitted, 1)
    talk_to_lms()
    assert (
        sum(Delivery.objects.values_list("failures", flat=True)) == 1
    )  # the rest did not queue up
    release(answer, 3)
    waits = []
    for _ in range(3):
        Delivery.objects.exclude(member=answer.member).update(lease_until="2999-01-01T00:00Z")
        retry_later()
        waits.append(answer.member.deliveries.get().run_after - timezone.now())
    assert waits[0] * 3 < waits[1] * 2 < waits[2] * 1.2
    Delivery.objects.update(lease_until=timezone.now())

    lms.start()
    retry_later()
    assert sorted(lms.gradebook.values()) == [1 / 3, 1 / 3, 1]
    assert len(lms.posts) == 3
    assert lms.requests.count(("POST", "/token")) == 2  # one for grades, one for the roster


@pytest.mark.parametrize("status", [400, 403, 404, 422])
def test_rejected_score_is_not_retried_and_the_teacher_is_told(lms, answer, status):
    lms.scripted["/scores"] = [(status, {"message": "This assignment is still unpublished"}, {})]
    release(answer, 2)
    retry_later()
    retry_later()
    assert lms.posts == []
    admin = enter_admin(launch(lms, lms.claims("teacher-1", [INSTRUCTOR])))
    assertContains(admin.get("/admin/"), "1 released grade has not reached the LMS")
    assertContains(admin.get("/admin/lms/delivery/"), "still unpublished")
    resend(lms)
    retry_later()
    assert lms.gradebook == {CELL: 2 / 3}


@pytest.mark.parametrize(
    ("path", "reply"),
    [
        ("/scores", (429, "", {"Retry-After": "600"})),
        ("/scores", (403, "403 Forbidden (Rate Limit Exceeded)", {"Retry-After": "600"})),
        ("/token", (429, "", {"Retry-After": "600"})),
    ],
)
def test_throttling_pauses_the_whole_registration(lms, answer, path, reply):
    lms.scripted[path] = [reply]
    for submitted in (answer, answer_of(lms, "student-2")):
        release(submitted, 2)
    talk_to_lms()
    assert lms.posts == []
    assert Registration.objects.get().paused_until > timezone.now() + timedelta(seconds=590)
    retry_later()
    assert len(lms.posts) == 2


@pytest.mark.parametrize(
    "reply",
    [(401, "", {}), (502, "", {}), (200, "<p>Maintenance", {}), (302, "", {"Location": "/keys"})],
)
def test_doubtful_reply_is_not_a_delivery(lms, answer, reply):
    lms.scripted["/scores"] = [reply]
    release(answer, 2)
    talk_to_lms()
    assert Delivery.objects.get().status == Delivery.Status.WAITING
    retry_later()
    assert lms.gradebook == {CELL: 2 / 3}


@both
def test_conflict_is_delivered_only_if_the_gradebook_shows_our_score(lms, answer):
    lms.stamps[CELL] = time.time() + 100
    release(answer, 2)
    talk_to_lms()
    assert Delivery.objects.get().status == Delivery.Status.WAITING
    lms.scripted["/results"] = [(200, [], {})]
    lms.gradebook[CELL] = 2 / 3
    retry_later()
    assert Delivery.objects.get().status == Delivery.Status.DELIVERED


@both
def test_edit_in_the_lms_is_replaced_only_on_an_instructors_word(lms, answer):
    release(answer, 1)
    talk_to_lms()
    lms.gradebook[CELL] = 0.9
    release(answer, 2)
    resend(lms, "helper", ASSISTANT)
    next_second()
    assert "The gradebook has 9 of 10" in Delivery.objects.get(status="edited").detail
    assert lms.gradebook == {CELL: 0.9}
    resend(lms)
    talk_to_lms()
    assert lms.gradebook == {CELL: 2 / 3}


def test_post_whose_reply_was_lost_is_not_taken_for_an_edit(lms, answer, monkeypatch):
    def post_and_lose_the_reply(*arguments, post=Column.post, **more):
        post(*arguments, **more)
        raise Unavailable("timed out")

    with monkeypatch.context() as patch:
        patch.setattr(Column, "post", post_and_lose_the_reply)
        release(answer, 1)
        talk_to_lms()
    release(answer, 2)
    time.sleep(1)
    retry_later()
    assert lms.gradebook == {CELL: 2 / 3}


def test_release_during_a_post_is_sent_after_it(lms, answer, monkeypatch):
    def release_meanwhile(*arguments, post=Column.post, **more):
        monkeypatch.undo()
        release(answer, 3)
        passback.collect()
        assert not passback.send_next()
        post(*arguments, **more)

    monkeypatch.setattr(Column, "post", release_meanwhile)
    release(answer, 1)
    talk_to_lms()
    next_second()
    assert [post["scoreGiven"] for post in lms.posts] == [1, 3]


@pytest.mark.django_db(transaction=True)
def test_several_workers_send_a_grade_once(lms, answer):
    release(answer, 2)
    assert factories.at_once(*[talk_to_lms] * 3) == [None] * 3
    assert [request for request in lms.requests if "/scores" in request[1]] == [
        ("POST", "/lineitems/link-1/scores?type_id=1")
    ]


def test_token_audience_and_access_tokens_are_per_registration(lms, answer):
    release(answer, 1)
    talk_to_lms()
    lms.client_id, lms.audience = "client-2", "https://auth.example/token"
    second = register(lms, lms.registration.platform)
    second.audience = lms.audience
    second.save()
    graded_assignment(lms, link="link-2")
    release(answer_of(lms, "student-1", link="link-2"), 3)
    talk_to_lms()
    assert lms.gradebook["link-2", "student-1"] == 1


@pytest.mark.parametrize("listed", [True, False])
def test_missing_column_is_found_across_pages_or_created(lms, answer, listed):
    lms.line_items = [{"id": f"{lms.url}/lineitems/{n}", "resourceLinkId": n} for n in "abc"]
    if listed:
        lms.line_items.append(
            {"id": f"{lms.url}/lineitems/old?type_id=1", "resourceLinkId": "link-1"}
        )
    ResourceLink.objects.update(line_item_url="")
    release(answer, 3)
    talk_to_lms()
    assert lms.gradebook == {("old" if listed else "made", "student-1"): 1}


def test_activity_without_the_grade_service_says_so(lms):
    _, custom = graded_assignment(lms)
    launch(lms, lms.claims(link="link-2", **custom) | {f"{AGS}claim/endpoint": None})
    twin = Assignment.objects.get(activity__link__lms_id="link-2")
    release(submission(twin, by=Member.objects.get(person__subject="student-1")), 1)
    talk_to_lms()
    assert "does not let Gradeloop send scores" in Delivery.objects.get().detail


def test_another_question_takes_over_the_column(lms, answer):
    release(answer, 1)
    talk_to_lms()
    newer, _ = graded_assignment(lms)
    release(answer, 2)
    release(submission(newer, by=answer.member), 3)
    next_second()
    assert [post["scoreGiven"] for post in lms.posts] == [1, 3]


def test_broken_column_does_not_hold_up_another(lms, answer):
    graded_assignment(lms, link="link-2")
    lms.scripted["/link-1/scores"] = [(500, "", {})] * 2
    for submitted in (
        answer,
        answer_of(lms, "student-2"),
        answer_of(lms, "student-1", link="link-2"),
    ):
        release(submitted, 3)
    talk_to_lms()
    assert (lms.gradebook, len(lms.scripted["/link-1/scores"])) == ({("link-2", "student-1"): 1}, 1)

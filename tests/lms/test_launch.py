import time
from datetime import timedelta

import jwt
import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from assessment.models import Course, Member, Person, Role
from lms.claims import LTI
from lms.models import FailedLaunch, Login, Platform
from lms.roles import MEMBERSHIP, TEST_USER
from tests.factories import submission
from tests.lms.driving import (
    OUR_PAGE,
    begin,
    enter_admin,
    field,
    finish,
    graded_assignment,
    launch,
    new_browser,
    register,
    seated,
)
from tests.lms.fake_platform import ASSISTANT, INSTRUCTOR, KEYS, LEARNER
from tests.samples import OSMOSIS

pytestmark = pytest.mark.django_db
INSTITUTION = "http://purl.imsglobal.org/vocab/lis/v2/institution/person"


@pytest.fixture
def activity(lms):
    return graded_assignment(lms)[0]


def assert_opens(response):
    assertContains(response, "Your answer")


def assert_refused(response, cause):
    assertContains(response, cause, status_code=403)
    assertContains(response, "Open the activity again", status_code=403)
    assert cause in FailedLaunch.objects.first().cause


def test_student_answers_with_no_account_and_no_session(lms, activity):
    response = launch(lms, lms.claims())
    seated(response).post("/student/submit", {"text": OSMOSIS})
    assert str(activity.submissions.get().member) == "Sample student-1"
    assert [cookie["max-age"] for cookie in response.cookies.values()] == [0]


def test_only_the_platform_may_frame_and_only_lti_pages(lms, activity, client):
    Platform.objects.create(name="Other", addresses="https://other.example")
    policy = launch(lms, lms.claims())["Content-Security-Policy"]
    assert f"frame-ancestors {lms.url}" in policy.split("; ")
    assert "frame-ancestors 'none'" in client.get("/admin/login/")["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"exp": 1}, "has expired"),
        ({"exp": None}, "no exp claim"),
        ({"iat": 2**32}, "in the future"),
        ({"aud": "another"}, "wrong audience"),
        ({"aud": ["another", "client-1"], "azp": "another"}, "azp"),
        ({"iss": "https://other.example"}, "another issuer"),
        ({"nonce": "another"}, "nonce"),
        ({"sub": None}, "no sub claim"),
        ({f"{LTI}deployment_id": "2"}, "deployment 2 is not allowed"),
        ({f"{LTI}version": "1.1"}, "Incorrect version"),
        ({f"{LTI}message_type": "LtiStartProctoring"}, "takes no message"),
        ({f"{LTI}context": None}, "names no course"),
        ({f"{LTI}context": {"id": "a\0"}}, "malformed"),
        ({f"{LTI}resource_link": None}, "Missing Resource Link"),
    ],
)
def test_faulty_claim_is_refused_in_plain_words(lms, changes, cause):
    claims = {name: value for name, value in (lms.claims() | changes).items() if value is not None}
    assert_refused(launch(lms, claims), cause)
    assert not Person.objects.exists()


def test_unsigned_or_wrongly_signed_token_is_refused(lms):
    for sign, cause in [
        (lambda claims: jwt.encode(claims, None, "none"), "not signed"),
        (lambda claims: jwt.encode(claims, "x" * 32, "HS256"), "not signed"),
        (lambda claims: lms.sign(claims, KEYS[1]), "signature does not match"),
        (lambda claims: lms.sign(claims, kid="unknown"), "is not in the"),
        (lambda claims: "rubbish", "cannot be read"),
    ]:
        assert_refused(launch(lms, lms.claims(), sign), cause)


def test_replay_is_refused_and_no_token_is_logged(lms, activity):
    browser = new_browser()
    login = begin(lms, browser)
    cookies = {name: cookie.value for name, cookie in browser.cookies.items()}
    assert_opens(finish(lms, browser, login, lms.claims()))
    browser.cookies.load(cookies)
    assert_refused(finish(lms, browser, login, lms.claims()), "already used")
    old_nonce = lms.claims() | {"nonce": login["nonce"]}
    assert_refused(launch(lms, old_nonce), "nonce")
    logged = str(list(FailedLaunch.objects.values()))
    assert not any(secret in logged for secret in ("eyJ", login["state"], login["nonce"]))


def test_state_from_another_browser_or_long_ago_is_refused(lms, activity):
    browser = new_browser()
    login = begin(lms, browser)
    assert_refused(finish(lms, new_browser(), login, lms.claims()), "another browser")
    Login.objects.update(created_at=timezone.now() - timedelta(hours=1))
    assert_refused(finish(lms, browser, login, lms.claims()), "took too long")


def test_stored_proof_counts_only_when_our_own_page_posts_it(lms, activity):
    new_browser().post("/lti/login", lms.login_parameters(lti_storage_target="_parent"))
    login = Login.objects.get()
    sent = {"state": login.state, "id_token": lms.sign(lms.claims() | {"nonce": login.nonce})}
    assertNotContains(new_browser().post("/lti/launch", sent), login.proof)
    for proof, headers in [(login.proof, {"Origin": lms.url}), ("", OUR_PAGE)]:
        response = new_browser().post("/lti/launch", sent | {"proof": proof}, headers=headers)
        assert_refused(response, "another browser")
    assert_opens(new_browser().post("/lti/launch", sent | {"proof": login.proof}, headers=OUR_PAGE))


def test_error_from_the_platform_or_an_unknown_issuer_gets_a_page(lms):
    assert_refused(new_browser().post("/lti/launch", {"error": "login_required"}), "login_required")
    assert_refused(new_browser().get("/lti/launch", {"error": "access_denied"}), "access_denied")
    older_lti = {"lti_version": "LTI-1p0"}
    assert_refused(new_browser().post("/lti/launch", older_lti), "only through an LTI 1.3 activity")
    stranger = lms.login_parameters(iss="https://other.example")
    assert_refused(new_browser().get("/lti/login", stranger), "no registration for the issuer")


def test_mere_fetch_of_an_address_is_no_failed_launch(lms):
    for route in ("/lti/launch", "/lti/login", "/lti/register/code"):
        assertContains(new_browser().get(route), "could not open", status_code=403)
        assert new_browser().head(route).status_code in (403, 405)
    assert not FailedLaunch.objects.exists()


def test_unlisted_parent_frame_is_diagnosed(lms):
    headers = {"Referer": "https://school.example/", "Sec-Fetch-Dest": "iframe"}
    new_browser().get("/lti/login", lms.login_parameters(), headers=headers)
    assert "https://school.example framed Gradeloop" in FailedLaunch.objects.get().cause


def test_clock_ahead_audience_list_and_no_name_all_work(lms, activity):
    ahead = int(time.time()) + 45
    claims = lms.claims() | {"iat": ahead, "nbf": ahead, "name": None, f"{LTI}custom": []}
    assert_opens(launch(lms, claims | {"aud": ["another", "client-1"], "azp": "client-1"}))
    assert str(Person.objects.get(subject="student-1")).startswith("Person ")


def test_keys_are_cached_and_fetched_again_after_a_rotation(lms, activity):
    assert_opens(launch(lms, lms.claims()))
    lms.key = KEYS[1]
    assert_opens(launch(lms, lms.claims()))
    assert lms.requests.count(("GET", "/keys")) == 2
    for _ in range(3):
        launch(lms, lms.claims(), lambda claims: lms.sign(claims, kid="made-up"))
    assert lms.requests.count(("GET", "/keys")) == 3


def test_two_tabs_keep_their_own_assignment_and_column(lms, activity):
    second, _ = graded_assignment(lms, link="link-2")
    browser = new_browser()
    logins = [begin(lms, browser), begin(lms, browser)]
    for login, link in zip(reversed(logins), ("link-2", "link-1"), strict=True):
        tab = seated(finish(lms, browser, login, lms.claims(link=link)))
        tab.post("/student/submit", {"text": link})
    for assignment, link in ((activity, "link-1"), (second, "link-2")):
        assert assignment.submissions.get().text == link
        assert f"/{link}?" in assignment.activity.link.line_item_url


@pytest.mark.parametrize(
    ("roles", "role"),
    [
        ([LEARNER, f"{INSTITUTION}#Instructor", f"{INSTITUTION}#Administrator"], Role.STUDENT),
        (["Learner"], Role.STUDENT),
        ([LEARNER, TEST_USER], Role.TEST_STUDENT),
        ([INSTRUCTOR, ASSISTANT], Role.ASSISTANT),
        ([ASSISTANT], Role.ASSISTANT),
        ([LEARNER, ASSISTANT], Role.STUDENT),
        ([f"{MEMBERSHIP}#ContentDeveloper"], Role.DESIGNER),
        ([INSTRUCTOR, f"{INSTITUTION}#Administrator"], Role.INSTRUCTOR),
    ],
)
def test_only_course_roles_count(lms, activity, roles, role):
    response = launch(lms, lms.claims("somebody", roles))
    member = Member.objects.get(person__subject="somebody")
    assert (member.role, member.person.is_superuser) == (role, False)
    assert ('name="ticket"' in response.text) == (role in (Role.INSTRUCTOR, Role.ASSISTANT))


def test_test_student_answers_but_is_not_counted(lms, activity):
    page = launch(lms, lms.claims(roles=[LEARNER, TEST_USER]))
    seated(page).post("/student/submit", {"text": OSMOSIS})
    assert activity.submissions.count() == 1
    assertContains(launch(lms, lms.claims("teacher-1", [INSTRUCTOR])), "Answered</dt><dd>0<")


def test_ticket_opens_the_admin_once_and_for_one_course(lms, activity):
    elsewhere = submission(graded_assignment(lms, "course-2", teacher="teacher-2")[0])
    page = launch(lms, lms.claims("helper", [ASSISTANT]))
    ticket = {"ticket": field(page, "ticket")}
    assert new_browser().post("/lti/enter", ticket, headers={"Origin": lms.url}).status_code == 403
    admin = enter_admin(page)
    assertContains(admin.get("/admin/"), "Title of course-1")
    assert admin.get(f"/admin/assessment/submission/{elsewhere.pk}/change/").status_code == 404
    for model in ("platform", "toolkey", "failedlaunch"):
        assert admin.get(f"/admin/lms/{model}/").status_code == 403
    assert new_browser().post("/lti/enter", ticket, headers=OUR_PAGE).status_code == 403


@pytest.mark.parametrize("roles", [[LEARNER], [f"{MEMBERSHIP}#Mentor"]])
def test_demoted_teacher_loses_the_open_session(lms, activity, roles):
    admin = enter_admin(launch(lms, lms.claims("teacher-1", [INSTRUCTOR])))
    lms.members = [{"user_id": "teacher-1", "roles": roles}]
    launch(lms, lms.claims("teacher-1", roles))
    assert admin.get("/admin/").status_code == 302


def test_rights_lapse_in_a_course_that_is_not_launched_again(lms, activity):
    graded_assignment(lms, "course-2")
    Member.objects.update(rights_until=timezone.now())
    home = enter_admin(launch(lms, lms.claims("teacher-1", [INSTRUCTOR]))).get("/admin/")
    assertContains(home, "Title of course-1")
    assertNotContains(home, "Title of course-2")


def test_instructor_keeps_a_moodle_teacher_as_an_assistant(lms, activity):
    helper = lms.claims("helper", [INSTRUCTOR])
    launch(lms, helper)
    member = Member.objects.get(person__subject="helper")
    admin = enter_admin(launch(lms, lms.claims("teacher-1", [INSTRUCTOR])))
    admin.post(f"/admin/assessment/member/{member.pk}/change/", {"marks_only": "on"})
    launch(lms, helper)
    member.refresh_from_db()
    assert member.role == Role.ASSISTANT
    later = enter_admin(launch(lms, lms.claims("later", [INSTRUCTOR])))
    first = Member.objects.get(person__subject="teacher-1").pk
    assert (
        later.post(f"/admin/assessment/member/{first}/change/", {"marks_only": "on"}).status_code
        == 403
    )


def test_refusal_shows_the_roles_received(lms, activity):
    assert_refused(launch(lms, lms.claims(roles=[f"{MEMBERSHIP}#Mentor"])), "membership#Mentor")


def test_one_issuer_may_serve_separate_platforms_or_one(lms, activity):
    lms.client_id = "same-school"
    register(lms, lms.registration.platform)
    assert_opens(launch(lms, lms.claims()))
    lms.client_id = "other-school"
    register(lms)
    assertContains(launch(lms, lms.claims()), "has no question yet", status_code=403)
    assert (Course.objects.count(), Person.objects.filter(subject="student-1").count()) == (2, 2)


def test_platform_that_is_switched_off_launches_nothing(lms):
    Platform.objects.update(active=False)
    assert_refused(
        new_browser().get("/lti/login", lms.login_parameters()), "switched Sample LMS off"
    )

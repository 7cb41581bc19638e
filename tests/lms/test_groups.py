import pytest
from django.urls import reverse
from playwright.sync_api import expect

from assessment import reach
from assessment.models import CourseGroup, Extension, Member, Role
from lms import claims
from tests import factories
from tests.api.calling import Caller
from tests.assessment.test_admin import url
from tests.browser.checks import faults
from tests.factories import mark, submission
from tests.forms import Tab
from tests.lms.driving import graded_assignment, launch
from tests.lms.fake_platform import INSTRUCTOR
from tests.lms.test_roster import learner
from tests.review.test_queue import on_card
from workers.chores import talk_to_lms

pytestmark = pytest.mark.django_db


def member_of(subject):
    return Member.objects.get(person__subject=subject)


def reached_by(subject):
    students = reach.members(member_of(subject).person).filter(role=Role.STUDENT)
    return set(students.values_list("person__subject", flat=True))


@pytest.fixture
def answers(assignment, question):
    """One in each of two groups."""
    found = []
    for name in ("Monday", "Tuesday"):
        student = factories.member(question.course)
        student.groups.create(course=question.course, name=name)
        found.append(submission(assignment, f"Written on {name}", student))
    return found


def test_moodle_tutor_is_limited_to_their_group_by_default(lms):
    graded_assignment(lms)
    for subject, groups in (("student-1", "7"), ("student-2", "8,9"), ("student-3", "")):
        launch(lms, lms.claims(subject, moodle_groups=groups))
    talk_to_lms()
    lms.members = [learner(1), learner(0, user_id="tutor")]
    lms.members += [{"user_id": "teacher-1", "roles": [INSTRUCTOR]}]
    for subject in ("tutor", "teacher-1"):
        launch(lms, lms.claims(subject, [INSTRUCTOR], moodle_groups="7"))
    assert (reached_by("tutor"), member_of("tutor").role) == ({"student-1"}, Role.ASSISTANT)
    assert (len(reached_by("teacher-1")), member_of("teacher-1").role) == (3, Role.INSTRUCTOR)
    for groups in ("9", "$Moodle.Person.userGroupIds"):
        launch(lms, lms.claims("tutor", [INSTRUCTOR], moodle_groups=groups))
        assert (reached_by("tutor"), member_of("tutor").role) == ({"student-2"}, Role.ASSISTANT)


def test_student_who_becomes_a_moodle_tutor_is_limited_at_once(lms):
    graded_assignment(lms)
    lms.members = [learner(0, user_id="tutor")]
    launch(lms, lms.claims("tutor", moodle_groups="7"))
    talk_to_lms()
    launch(lms, lms.claims("tutor", [INSTRUCTOR], moodle_groups="7"))
    assert (member_of("tutor").role, member_of("tutor").is_limited) == (Role.ASSISTANT, True)


def test_canvas_launch_sets_and_lifts_the_limit(lms):
    graded_assignment(lms)
    for number in (1, 2):
        launch(lms, lms.claims(f"student-{number}", canvas_sections=number))
    for said, count, role in (("true", 1, Role.ASSISTANT), (False, 2, Role.INSTRUCTOR)):
        custom = {"canvas_sections": "1, 5", "canvas_section_restricted": said}
        launch(lms, lms.claims("tutor", [INSTRUCTOR], **custom))
        assert (len(reached_by("tutor")), member_of("tutor").role) == (count, role)


def test_roster_brings_groups_where_the_lms_has_the_service(lms):
    graded_assignment(lms)
    sent = lms.claims() | {f"{claims.GROUPS}claim/groupsservice": {"service_versions": ["1.0"]}}
    assert claims.Launch.model_validate(sent).roster_url.endswith("/members?groups=true")
    lms.members = [learner(1, group_enrollments=[{"group_id": "a"}]), learner(2)]
    talk_to_lms()
    assert list(CourseGroup.objects.get().members.all()) == [member_of("student-1")]


def test_queue_is_narrowed_to_a_group(client, teacher, assignment, answers):
    client.force_login(teacher)
    for answer in answers:
        group = answer.member.groups.get()
        card = client.get(url("assignment_queue", assignment.pk), {"group": group.pk})
        assert (on_card(card), card.context["tally"]["answered"]) == (answer.pk, 1)


@pytest.mark.django_db(transaction=True)
def test_group_is_kept_from_card_to_card(
    page, live_server, client, settings, teacher, assignment, answers
):
    answers[0].member.groups.update(name="Monday, " + "the long laboratory session " * 3)
    client.force_login(teacher)
    name = settings.SESSION_COOKIE_NAME
    cookie = {"name": name, "value": client.cookies[name].value, "url": live_server.url}
    page.context.add_cookies([cookie])
    page.goto(live_server.url + url("assignment_queue", assignment.pk))
    page.get_by_label("Group", exact=True).select_option(label="Tuesday")
    page.get_by_role("button", name="Show").press("Enter")
    page.wait_for_url("**group=*")
    expect(page.locator("#answer")).to_have_text("Written on Tuesday")
    assert faults(page) == []
    page.get_by_label("Mark, 0 to").fill("1")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Every answer of Tuesday is marked")).to_be_visible()


def test_limited_marker_sees_and_marks_no_other_group(client, teacher, assignment, answers):
    own, other = answers
    course = assignment.question.course
    tutor, silent = factories.member(course, Role.INSTRUCTOR), factories.member(course)
    Extension.objects.create(activity=assignment.activity, member=other.member)
    mark(other, 1, comment="Comment from Tuesday")
    client.force_login(teacher)
    address = url("member_change", tutor.pk)
    limit = {"own_groups_only": "True", "groups": own.member.groups.get().pk}
    assert client.post(address, Tab(client.get(address)).values | limit).status_code == 302

    client.force_login(tutor.person)
    queue = url("assignment_queue", assignment.pk)
    pages = [url(f"assignment_{name}", assignment.pk) for name in ("grades", "insight")]
    pages += [url(f"activity_{name}", assignment.activity_id) for name in ("grades", "change")]
    pages += [url(f"{name}_changelist") for name in ("submission", "member", "coursegroup", "job")]
    for route in ("/admin/", queue, *pages):
        page = client.get(route)
        assert page.status_code == 200, route
        for hidden in (str(other.member), str(silent), "Tuesday"):
            assert hidden not in page.text, route
    assert on_card(client.get(queue)) == own.pk
    assert client.get(url("submission_change", other.pk)).status_code == 404
    assert "Step through" not in client.get(url("submission_change", own.pk)).text
    assert client.get(reverse("admin:feedback_steps", args=[own.pk])).status_code == 403
    assert client.post(queue, {"submission": other.pk, "score": 3}).status_code == 404
    assert not client.get(pages[0]).context["may_release"]
    api = Caller(tutor.person)
    assert (api.ids("submissions/"), api.ids("grades/")) == ([own.pk], [])

"""What a browser and the background worker do, for tests that need neither."""

import html
import re
from datetime import timedelta
from urllib.parse import parse_qsl, urlsplit

from django.db.models import F
from django.test import Client
from django.utils import timezone

from assessment.models import Course
from lms import keys
from lms.claims import ASSIGNMENT_PARAMETER
from lms.models import Delivery, Platform, Registration, ResourceLink
from tests import factories
from tests.lms.fake_platform import INSTRUCTOR
from workers.chores import talk_to_lms

OUR_PAGE = {"Origin": "http://testserver"}


def register(lms, platform=None):
    lms.tool_keys = keys.key_set()
    platform = platform or Platform.objects.create(
        name="Sample LMS", addresses=lms.url, allowed_hosts="127.0.0.1"
    )
    return Registration.objects.create(
        platform=platform,
        issuer=lms.url,
        client_id=lms.client_id,
        deployments="1",
        auth_url=f"{lms.url}/auth",
        token_url=f"{lms.url}/token",
        key_set_url=f"{lms.url}/keys",
    )


def new_browser():
    return Client(enforce_csrf_checks=True)


def begin(lms, browser):
    """The query with which the browser is sent back to the platform."""
    checked = browser.get(browser.post("/lti/login", lms.login_parameters()).url)
    return dict(parse_qsl(urlsplit(checked.url).query))


def finish(lms, browser, login, claims, sign=None):
    token = (sign or lms.sign)({"nonce": login["nonce"]} | claims)
    return browser.post("/lti/launch", {"state": login["state"], "id_token": token})


def launch(lms, claims, sign=None, browser=None):
    browser = browser or new_browser()
    return finish(lms, browser, begin(lms, browser), claims, sign)


def field(response, name):
    return html.unescape(re.search(rf'name="{name}" value="(.*?)"', response.text)[1])


def seated(response):
    token = re.search('data-token="(.+?)"', response.text)[1]
    return Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {token}"})


def enter_admin(response):
    browser = Client()
    browser.post("/lti/enter", {"ticket": field(response, "ticket")}, headers=OUR_PAGE)
    return browser


def graded_assignment(lms, course="course-1", link="link-1", teacher="teacher-1"):
    """An activity that its instructor has opened, and the custom parameter of its launches."""
    launch(lms, lms.deep_link_claims(teacher, course=course))
    assignment = factories.assignment(Course.objects.filter(context__lms_id=course).latest("pk"))
    factories.make_graded(assignment)
    custom = {ASSIGNMENT_PARAMETER: str(assignment.activity.key)}
    launch(lms, lms.claims(teacher, [INSTRUCTOR], course, link, **custom))
    return assignment, custom


def retry_later():
    """Let every wait run out, and the worker take its turn."""
    for model in (Registration, ResourceLink):
        model.objects.update(paused_until=timezone.now())
    Delivery.objects.update(
        run_after=timezone.now(), offered_at=F("offered_at") - timedelta(seconds=1)
    )
    talk_to_lms()

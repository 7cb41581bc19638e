"""The whole round against Open edX's own platform code, over loopback.

Its LTI views run as shipped. Two calls into the rest of Open edX are replaced: the lookup of a
course block, and the check for write access to Studio.
"""

import html
import re
from types import SimpleNamespace

import pytest
import requests
from django.urls import include, path
from lti_consumer.data import Lti1p3LaunchData
from lti_consumer.models import Lti1p3Passport, LtiConfiguration
from lti_consumer.plugin import compat

from assessment.models import Course, Submission
from gradeloop import urls
from lms.adapter.services import Column
from lms.models import Delivery, Platform, Registration
from tests import factories
from tests.lms.driving import field
from tests.samples import OSMOSIS
from workers.chores import talk_to_lms

urlpatterns = [path("api/", include("lti_consumer.plugin.urls", "lti_consumer")), *urls.urlpatterns]
pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.urls(__name__)]
BLOCK = "block-v1:Sample+BIO+2026+type@lti_consumer+block@1"


@pytest.fixture(params=["declarative", "programmatic"])
def edx(request, live_server, settings, monkeypatch):
    site = settings.SITE_URL = settings.LMS_ROOT_URL = live_server.url
    # Open edX caches Python objects, and our Redis cache takes only JSON.
    settings.CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
    block = SimpleNamespace(weight=10, display_name="Membranes", has_score=False)
    for name in ("load_enough_xblock", "load_block_as_user"):
        monkeypatch.setattr(compat, name, lambda location: block)
    monkeypatch.setattr(compat, "user_has_studio_write_access", lambda user, course: True)
    passport = Lti1p3Passport.objects.create(lti_1p3_tool_keyset_url=f"{site}/lti/jwks")
    config = LtiConfiguration.objects.create(
        location=BLOCK,
        version=LtiConfiguration.LTI_1P3,
        config_store=LtiConfiguration.CONFIG_ON_DB,
        lti_1p3_passport=passport,
        lti_1p3_oidc_url=f"{site}/lti/login",
        lti_1p3_launch_url=f"{site}/lti/launch",
        lti_advantage_deep_linking_enabled=True,
        lti_advantage_deep_linking_launch_url=f"{site}/lti/launch",
        lti_advantage_ags_mode=request.param,
    )
    api = f"{site}/api/lti_consumer/v1"
    Registration.objects.create(
        platform=Platform.objects.create(
            name="Open edX", addresses=site, allowed_hosts="localhost"
        ),
        issuer=site,
        client_id=config.lti_1p3_client_id,
        deployments="1",
        auth_url=f"{api}/launch/",
        token_url=f"{api}/token/{passport.passport_id}",
        key_set_url=f"{api}/public_keysets/{passport.passport_id}",
    )
    return LtiConfiguration.objects.get()


def send_form(session, page, *names, headers=None, **more):
    action = html.unescape(re.search('action="(.+?)"', page.text)[1])
    data = {name: field(page, name) for name in names} | more
    return session.post(requests.compat.urljoin(page.url, action), data, headers=headers)


def launch(edx, user, role, **more):
    data = Lti1p3LaunchData(
        user, role, edx.config_id, BLOCK, context_id="course-v1:Sample+BIO+2026", **more
    )
    session = requests.Session()
    login = session.get(edx.get_lti_consumer().prepare_preflight_url(data), allow_redirects=False)
    session.cookies.update(login.cookies.get_dict())  # browsers send secure ones to localhost
    gate = session.get(login.next.url)
    return session, send_form(session, gate, "id_token", "state")


def test_deep_link_launch_answer_and_release(edx, live_server):
    session, picker = launch(edx, "teacher", "instructor", message_type="LtiDeepLinkingRequest")
    question = factories.assignment(Course.objects.get()).question_id
    chosen = send_form(session, picker, "errand", add="", questions=question, purpose="graded")
    assert send_form(session, chosen, "JWT").ok
    item = {"deep_linking_content_item_id": edx.ltidlcontentitem_set.get().pk}

    session, page = launch(edx, "pupil", "student", **item)
    token = {"Authorization": "Bearer " + re.search('data-token="(.+?)"', page.text)[1]}
    session.post(f"{live_server.url}/student/submit", {"text": OSMOSIS}, headers=token)
    factories.work()
    assert "is hidden" in session.get(f"{live_server.url}/student/state", headers=token).text

    session, page = launch(edx, "teacher", "instructor", **item)
    assignment, ours = Submission.objects.get().assignment_id, {"Origin": live_server.url}
    grades = send_form(session, page, "ticket", assignment=assignment, headers=ours)
    session.post(
        grades.url, {name: field(grades, name) for name in ("csrfmiddlewaretoken", "seen")}
    )
    talk_to_lms()

    assert Delivery.objects.values_list("status", "detail").get() == ("sent", "")
    score = edx.ltiagslineitem_set.get().scores.get()
    assert (score.user_id, score.score_given, score.score_maximum) == ("pupil", 1, 3)
    # The component is not scored, so its gradebook has nothing. The results show a score anyway.
    assert Column(Delivery.objects.get().link).read("pupil").resultScore == 1

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from lms import keys, tool
from lms.claims import LTI
from lms.models import Context, FailedLaunch, Platform, Registration, ToolKey
from tests.lms.driving import launch, new_browser
from workers.chores import talk_to_lms

pytestmark = pytest.mark.django_db
NO_INLINES = {"registrations-TOTAL_FORMS": 0, "registrations-INITIAL_FORMS": 0}


@pytest.fixture
def link(lms, admin_client):
    Platform.objects.all().delete()
    typed = {"name": "Campus", "addresses": f"{lms.url}/my", "allowed_hosts": "127.0.0.1"}
    page = admin_client.post("/admin/lms/platform/add/", typed | NO_INLINES, follow=True)
    return re.search(r"http://testserver/lti/register/[\w-]+", page.text)[0]


def follow(link, lms, query="", token="once"):
    sent = {"openid_configuration": f"{lms.url}/configuration{query}", "registration_token": token}
    return new_browser().get(link, sent)


def test_link_registers_moodle_once(lms, link):
    assertContains(follow(link, lms), "registered with Campus")
    assertContains(launch(lms, lms.deep_link_claims()), "Write a new question")
    assertContains(follow(link, lms), "already used", status_code=403)


@pytest.mark.parametrize("lms", ["canvas"], indirect=True)
def test_canvas_deployment_is_allowed_from_its_failed_launch(lms, link, admin_client):
    assertContains(follow(link, lms), "has not named a deployment")
    assert lms.registered[tool.CONFIGURATION]["messages"][0]["placements"] == [
        "https://canvas.instructure.com/lti/assignment_selection"
    ]
    claims = lms.deep_link_claims() | {f"{LTI}deployment_id": "7:abc"}
    assert launch(lms, claims).status_code == 403
    assertContains(admin_client.get("/admin/lms/failedlaunch/"), "7:abc is not allowed")
    chosen = {"action": "allow_deployment", "_selected_action": FailedLaunch.objects.get().pk}
    admin_client.post("/admin/lms/failedlaunch/", chosen)
    assert launch(lms, claims).status_code == 200


@pytest.mark.parametrize("lms", ["canvas", "another"], indirect=True)
def test_bare_token_audience_is_used_except_in_canvas(lms, link):
    follow(link, lms)
    Registration.objects.update(deployments="1", audience="127.0.0.1")
    lms.audience = None if lms.kind == "canvas" else "127.0.0.1"
    launch(lms, lms.deep_link_claims())
    talk_to_lms()
    assert Context.objects.values_list("roster_error", flat=True).get() == ""
    assert len(lms.tokens) == 1


def test_failed_registration_says_why_and_keeps_the_link(lms, link):
    assertContains(follow(link, lms, token="wrong"), "answered 401", status_code=403)
    assertContains(follow(link, lms, "?issuer=https://lms.example"), "claims the", status_code=403)
    lms.scripted["/configuration"] = [(200, "<p>Log in", {}), (200, {"issuer": lms.url}, {})]
    assertContains(follow(link, lms), "gave no configuration", status_code=403)
    assertContains(follow(link, lms), "authorization_endpoint", status_code=403)
    assert not Registration.objects.exists()
    assert follow(link, lms).status_code == 200


def test_guessed_or_expired_link_makes_no_request(lms, link):
    assert follow("/lti/register/guess", lms).status_code == 403
    Platform.objects.update(invited_until=timezone.now())
    assert follow(link, lms).status_code == 403
    assert lms.requests == []


def test_manual_form_registers_and_checks_its_fields(lms, admin_client):
    fields = {f"registrations-0-{k}": v for k, v in Registration.objects.values().get().items()}
    del fields["registrations-0-id"]
    Platform.objects.all().delete()
    typed = NO_INLINES | fields | {"registrations-TOTAL_FORMS": 1, "name": "Campus"}
    faulty = {"addresses": "lms.example;script-src", "allowed_hosts": "http://lms/"}
    page = admin_client.post("/admin/lms/platform/add/", typed | faulty)
    assertContains(page, "is not an address")
    assertContains(page, "is not a bare host name")
    right = {"addresses": lms.url, "allowed_hosts": "127.0.0.1"}
    admin_client.post("/admin/lms/platform/add/", typed | right)
    assert launch(lms, lms.deep_link_claims()).status_code == 200


def test_canvas_json_names_working_routes(client):
    found = client.get("/lti/canvas.json").json()
    (key,) = client.get(found["public_jwk_url"]).json()["keys"]
    assert (set(key), key["alg"], key["use"]) == (
        {"kty", "n", "e", "kid", "alg", "use"},
        "RS256",
        "sig",
    )
    assertContains(client.get(found["oidc_initiation_url"]), "names no issuer", status_code=403)


def test_rotation_publishes_both_keys_before_and_after_the_switch(admin_client, monkeypatch):
    old = keys.signing_key()
    admin_client.post("/admin/lms/toolkey/", {"rotate": "with_overlap"})
    new, start = ToolKey.objects.first(), timezone.now()
    assertNotContains(admin_client.get(f"/admin/lms/toolkey/{new.pk}/change/"), "PRIVATE")
    for days, signer, count in ((0, old, 2), (2, new, 2), (9, new, 1)):
        monkeypatch.setattr(timezone, "now", lambda days=days: start + timedelta(days))
        assert (keys.signing_key(), len(keys.key_set()["keys"])) == (signer, count)


def test_leaked_key_is_withdrawn_at_once():
    old = keys.signing_key()
    new = keys.rotate(at_once=True)
    assert [key["kid"] for key in keys.key_set()["keys"]] == [new.kid] != [old.kid]

"""A site behind a proxy that holds the certificate."""

import subprocess
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.http import HttpResponse
from django.test import Client

from assessment.models import Person
from benchmarks.site import GRADELOOP, own_environment
from gradeloop import proxy
from tests.lms import driving

SITE = "https://grade.example.edu"
PASSWORD = "long-and-unusual"


@pytest.fixture
def proxied(db, settings):
    settings.SITE_URL, settings.PROXIES = SITE, 1
    settings.ALLOWED_HOSTS = ["grade.example.edu"]
    settings.SECURE_SSL_REDIRECT, settings.SECURE_HSTS_SECONDS = True, 60
    Person.objects.create_superuser("head", password=PASSWORD)
    return Client(headers={"Host": "web:8000"})


def sign_in(client, password, forwarded_for):
    account = {"username": "head", "password": password}
    return client.post("/admin/login/", account, headers={"X-Forwarded-For": forwarded_for})


def test_deploy_check_is_clean_with_only_the_address_set(tmp_path):
    def check(url):
        return subprocess.run(
            [*GRADELOOP, "check", "--deploy", "--fail-level", "WARNING"],
            env=own_environment() | {"GRADELOOP_HOME": str(tmp_path), "GRADELOOP_URL": url},
            capture_output=True,
            text=True,
        )

    assert check(SITE).stdout == "System check identified no issues (0 silenced).\n"
    assert check("http://grade.example.edu").returncode


@pytest.mark.parametrize("headers", [{}, {"X-Forwarded-Proto": "https"}])
def test_request_is_secure_whatever_host_the_proxy_names(proxied, headers):
    response = proxied.get("/admin/login/", headers=headers)
    assert response.status_code == 200
    assert response["Strict-Transport-Security"] == "max-age=60"
    assert response["X-Frame-Options"] == "DENY"


def test_plain_http_is_sent_to_the_public_address_but_probes_answer(proxied):
    plain = {"X-Forwarded-Proto": "http"}
    assert proxied.get("/admin/?a=1", headers=plain).url == f"{SITE}/admin/?a=1"
    assert proxied.get("/readyz", headers=plain).status_code == 200


def test_without_a_proxy_its_headers_count_for_nothing(db, client):
    assert client.get("/admin/login/", headers={"Host": "other.example"}).status_code == 400
    sign_in(client, "guess", "203.0.113.9")
    assert AccessAttempt.objects.get().ip_address == "127.0.0.1"


def test_guessing_locks_out_only_the_guesser_and_only_for_a_while(proxied):
    for number in range(5):  # the first address is the guesser's own invention
        response = sign_in(proxied, f"guess {number}", f"10.0.0.{number}, 203.0.113.9")
    assert response.status_code == 429
    assert "Too many failed sign-ins" in sign_in(proxied, PASSWORD, "203.0.113.9").text
    assert "guess" not in AccessAttempt.objects.get().post_data
    assert sign_in(Client(), PASSWORD, "203.0.113.10").status_code == 302
    assert sign_in(proxied, PASSWORD, "203.0.113.9").status_code == 429
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert sign_in(proxied, PASSWORD, "203.0.113.9").status_code == 302


@pytest.mark.parametrize("address", ["unknown", "", "fe80::1%eth0", "203.0.113.9:4711"])
def test_address_that_is_none_falls_back_to_the_proxy(proxied, address):
    assert sign_in(proxied, "guess", address).status_code == 200
    assert AccessAttempt.objects.get().ip_address == "127.0.0.1"


def test_only_the_launch_may_be_framed(lms):
    response = driving.launch(lms, lms.deep_link_claims())
    assert "X-Frame-Options" not in response
    assert f"frame-ancestors {lms.url}" in response["Content-Security-Policy"]


def test_head_gets_the_length_and_no_body(db, rf):
    response = proxy.middleware(lambda _: HttpResponse("page", headers={"Content-Length": 4}))(
        rf.head("/")
    )
    assert (response.content, response["Content-Length"]) == (b"", "4")


def test_huge_or_unmeasured_body_is_refused_unread(client):
    huge = {"CONTENT_LENGTH": str(proxy.MAX_REQUEST_BYTES + 1)}
    assert client.generic("POST", "/student/submit", **huge).status_code == 413
    chunked = {"Transfer-Encoding": "chunked"}
    assert client.generic("POST", "/student/submit", headers=chunked).status_code == 411

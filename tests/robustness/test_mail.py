import re
import socket

import pytest
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains

from assessment.models import Person
from robustness import mail, outbox
from robustness.models import AuditSchedule, Notice
from tests.mail_server import running, use_url

PYTHON = re.compile(r"b'|Errno|Error|_ssl\.c|SSL:|\(\d+, |[{}\[\]]")


def send_again():
    Notice.objects.update(try_after=timezone.now())
    outbox.send_due()


def test_refused_recipient_is_named_and_alone_is_tried_again(client, db, mail_server):
    administrator = Person.objects.create_superuser("root", email="root@example.edu")
    AuditSchedule.objects.create(pk=1, recipients="nobody@example.edu\nROOT@example.edu")
    for subject in ("Première", "Second"):
        Notice.objects.create(subject=subject, body="“Zoë”\n")
    outbox.send_due()
    send_again()
    assert [(each["To"], each["Subject"]) for each in mail_server.messages] == [
        ("root@example.edu", "[Gradeloop] Première"),
        ("root@example.edu", "[Gradeloop] Second"),
    ]
    assert not Notice.objects.exclude(sent_at=None)
    client.force_login(administrator)
    page = client.get(reverse("admin:robustness_auditschedule_change", args=[1]))
    assertContains(page, "Sent to some", 2)
    assertContains(page, "refused the address nobody@example.edu (SMTP reply 550)", 2)

    mail_server.refused.clear()
    send_again()
    assert [each["To"] for each in mail_server.messages[2:]] == ["nobody@example.edu"] * 2
    assert mail_server.messages[-1].get_content().strip() == "“Zoë”"
    assert not Notice.objects.filter(sent_at=None)


def test_one_bad_address_keeps_the_mail_from_nobody_else(mail_server):
    mail_server.refused["full@example.edu"] = "452 Mailbox full"
    receipt = mail.send("Hello", "", ["full@example.edu", "a@b@<", "dean@example.edu"])
    assert (receipt.taken, len(receipt.refusals)) == (["dean@example.edu"], 2)
    assert "full@example.edu for now" in receipt.error
    assert not PYTHON.search(receipt.error)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("smtp+tls://gradeloop:hunter2", "did not accept the user name and password"),
        ("smtp+tls://gradeloop:p%C3%A4ss", "has a character that mail forbids"),
        ("smtp+tls://", "only over an encrypted connection, or with a password"),
        ("smtp://gradeloop:right", "may need smtp+tls"),
        ("smtp+ssl://gradeloop:right", "could not start an encrypted connection"),
    ],
)
def test_wrong_setting_is_explained_in_plain_words(settings, mail_server, start, cause):
    use_url(settings, f"{start}@127.0.0.1:{settings.EMAIL_PORT}")
    receipt = mail.send("Hello", "", ["dean@example.edu"])
    assert cause in receipt.error
    assert receipt.taken == mail_server.received == []
    assert not PYTHON.search(receipt.error)
    assert "hunter2" not in receipt.error


def test_refused_sender_stranger_and_closed_port_are_explained(settings, mail_server, monkeypatch):
    def error():
        found = mail.send("Hello", "", ["dean@example.edu"]).error
        assert not PYTHON.search(found)
        return found

    mail_server.refused_senders.add(settings.DEFAULT_FROM_EMAIL)
    assert "does not take mail from gradeloop@example.edu" in error()
    monkeypatch.delenv("SSL_CERT_FILE")
    assert "has a certificate" in error()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        settings.EMAIL_PORT = closed.getsockname()[1]
        assert "refused the connection" in error()


def test_server_that_is_encrypted_from_the_start_works_too(settings, monkeypatch, tmp_path):
    with running(settings, monkeypatch, tmp_path, "smtp+ssl") as server:
        assert mail.send("Hello", "", ["dean@example.edu"]).taken == ["dean@example.edu"]
        assert len(server.received) == 1
        use_url(settings, f"smtp+tls://gradeloop:right@127.0.0.1:{settings.EMAIL_PORT}")
        assert "needs smtp+ssl" in mail.connection_fault(timeout=0.2)

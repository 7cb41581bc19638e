"""A mail server on this machine that insists on TLS and a password, as a school's does."""

import contextlib
import email
import email.policy
import socket
import ssl

import environ
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult


class MailServer:
    def __init__(self):
        self.received = []
        self.refused = {"nobody@example.edu": "550 No such user"}
        self.refused_senders = set()

    @property
    def messages(self):
        return [
            email.message_from_bytes(envelope.content, policy=email.policy.default)
            for envelope in self.received
        ]

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return "553 Not your address" if address in self.refused_senders else "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.refused:
            return self.refused[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.received.append(envelope)
        return "250 OK"


def use_url(settings, url):
    """As the site does with `EMAIL_URL`."""
    settings.EMAIL_USE_TLS = settings.EMAIL_USE_SSL = False
    for name, value in environ.Env.email_url_config(url).items():
        setattr(settings, name, value)


@contextlib.contextmanager
def running(settings, monkeypatch, folder, scheme="smtp+tls"):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(folder / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / "authority.pem"))

    def sign_in(server, session, envelope, mechanism, given):
        return AuthResult(success=given.password == b"right", handled=False)

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    encryption = {
        "smtp+tls": {"tls_context": tls, "require_starttls": True, "auth_required": True},
        "smtp+ssl": {"ssl_context": tls, "auth_require_tls": False},
    }[scheme]
    handler = MailServer()
    controller = Controller(
        handler, "127.0.0.1", port, authenticator=sign_in, ready_timeout=60, **encryption
    )
    controller.start()
    use_url(settings, f"{scheme}://gradeloop:right@127.0.0.1:{port}")
    settings.DEFAULT_FROM_EMAIL = "gradeloop@example.edu"
    try:
        yield handler
    finally:
        controller.stop()

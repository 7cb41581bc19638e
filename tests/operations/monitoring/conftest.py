import socket
from types import SimpleNamespace

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult


@pytest.fixture(autouse=True)
def _own_storage(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "models"


@pytest.fixture
def closed_port():
    """Bound, so that nothing else can take it, and refusing every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def silent_port():
    """Takes connections, and never says a word."""
    with socket.create_server(("127.0.0.1", 0)) as held:
        yield held.getsockname()[1]


@pytest.fixture
def inbox(settings):
    """What a mail server on this machine has received. It wants a password."""
    received = []

    async def keep(server, session, envelope):
        if envelope.rcpt_tos == ["nobody@example.edu"]:
            return "550 No such user"
        received.append(envelope)
        return "250 OK"

    def sign_in(server, session, envelope, mechanism, given):
        return AuthResult(success=given.password == b"right", handled=False)

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    handler = SimpleNamespace(handle_DATA=keep)
    server = Controller(handler, "127.0.0.1", port, authenticator=sign_in, auth_require_tls=False)
    server.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", port
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "gradeloop", "right"
    yield received
    server.stop()

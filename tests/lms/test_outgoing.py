"""Every request here goes to a server that the test started."""

import gzip
import socket
import ssl
import threading
import time

import pytest
import trustme

from lms import outgoing
from lms.errors import Unavailable
from lms.models import Platform

pytestmark = pytest.mark.django_db


def get(url, allowed="127.0.0.1", **options):
    with outgoing.session(Platform(allowed_hosts=allowed)) as session:
        return session.get(url, **options)


@pytest.mark.parametrize(
    "address",
    ["10.0.0.1", "100.64.0.1", "169.254.0.1", "0.0.0.0", "224.0.0.1", "::1", "fd00::1",
     "::ffff:127.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"],
)  # fmt: skip
def test_address_is_not_public(address):
    assert not outgoing.is_public(address)


def test_address_is_public():
    assert all(map(outgoing.is_public, ["1.2.3.4", "::ffff:1.2.3.4", "2a00::1"]))


@pytest.mark.parametrize(("scheme", "cause"), [("http", "without HTTPS"), ("https", "private")])
def test_host_that_is_not_allowed_is_refused_also_after_a_redirect(lms, scheme, cause):
    target = f"{scheme}://localhost:{lms.port}/keys"
    lms.scripted["/moved"] = [(302, "", {"Location": target})]
    for url in (target, f"{lms.url}/moved"):
        with pytest.raises(Unavailable, match=f"{cause}.*add localhost"):
            get(url)
    assert lms.requests == [("GET", "/moved")]


def test_checked_address_is_used_with_the_hosts_own_certificate(lms, monkeypatch):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("lms.test").configure_cert(context)
    lms._server.socket = context.wrap_socket(lms._server.socket, server_side=True)
    looked_up = []

    def look_up(host, port, *arguments, real=socket.getaddrinfo, **options):
        looked_up.append(host)
        return real("127.0.0.1", port, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.setattr(outgoing, "is_public", lambda address: True)
    with authority.cert_pem.tempfile() as trusted:
        assert get(f"https://lms.test:{lms.port}/keys", "", verify=trusted).json()["keys"]
        assert looked_up == ["lms.test", "127.0.0.1"]
        with pytest.raises(Unavailable, match="SSLError"):
            get(f"https://other.test:{lms.port}/keys", "", verify=trusted)


def test_oversized_reply_is_refused_even_if_it_is_packed_small(lms):
    packed = gzip.compress(bytes(outgoing.MAX_BYTES + 1))
    lms.scripted["/keys"] = [(200, packed, {"Content-Encoding": "gzip"})]
    with pytest.raises(Unavailable, match="more than 10 MB"):
        get(f"{lms.url}/keys")


def test_silent_or_dripping_server_is_given_up(monkeypatch):
    monkeypatch.setattr(outgoing, "SILENCE_SECONDS", 0.5)
    monkeypatch.setattr(outgoing, "TOTAL_SECONDS", 0.1)

    def drip():
        with server.accept()[0] as connection:
            connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n")
            time.sleep(0.2)
            connection.sendall(b"a")
            connection.recv(9999)

    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/"
        threading.Thread(target=drip, daemon=True).start()
        with pytest.raises(Unavailable, match="took more than"):
            get(url)
        with pytest.raises(Unavailable, match="ReadTimeout"):
            get(url)

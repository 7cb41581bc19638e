"""Every request to an LMS goes through a session from here."""

import ipaddress
import socket
import time
from collections.abc import Collection
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

import requests
import urllib3
from requests.adapters import HTTPAdapter

from lms.errors import Unavailable
from lms.models import Platform

SILENCE_SECONDS = 10
TOTAL_SECONDS = 30
MAX_BYTES = 10_000_000
MAX_REDIRECTS = 3


def session(platform: Platform) -> requests.Session:
    guarded = requests.Session()
    guarded.headers["User-Agent"] = f"Gradeloop/{version('gradeloop')}"  # Canvas insists on one
    guarded.max_redirects = MAX_REDIRECTS
    for scheme in ("http://", "https://"):
        guarded.mount(scheme, _Guard(platform.allowed_hosts.lower().split()))
    return guarded


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        # These forms carry an IPv4 address, which is where the request ends up.
        if ip in ipaddress.ip_network("64:ff9b::/96"):
            ip = ipaddress.IPv4Address(ip.packed[-4:])
        else:
            ip = ip.ipv4_mapped or ip.sixtofour or ip
    return ip.is_global and not (ip.is_multicast or ip.is_reserved)


class _Guard(HTTPAdapter):
    """It sees each hop of a redirect as a request of its own."""

    def __init__(self, allowed_hosts: Collection[str]) -> None:
        super().__init__()
        self._allowed_hosts = allowed_hosts

    def build_connection_pool_key_attributes(
        self, request: requests.PreparedRequest, verify: Any, cert: Any = None
    ) -> Any:
        where, tls = super().build_connection_pool_key_attributes(request, verify, cert)
        host = where["host"]
        if host in self._allowed_hosts:
            return where, tls
        advice = f"An administrator can add {host} to the platform's allowed hosts."
        if where["scheme"] != "https":
            raise Unavailable(f"The LMS named an address without HTTPS. {advice}")
        found = socket.getaddrinfo(host, where["port"] or 443, type=socket.SOCK_STREAM)
        addresses = [str(entry[4][0]) for entry in found]
        if not all(map(is_public, addresses)):
            raise Unavailable(f"The LMS named an address on a private network. {advice}")
        # Connect to the address that was checked: a second lookup could answer differently.
        return {**where, "host": addresses[0]}, {**tls, "server_hostname": host}

    def send(self, request: requests.PreparedRequest, *args: Any, **options: Any) -> Any:
        url = urlsplit(request.url or "")
        request = request.copy()  # a redirect starts from the original's headers
        request.headers["Host"] = url.netloc.rpartition("@")[2]
        options["timeout"] = SILENCE_SECONDS
        deadline = time.monotonic() + TOTAL_SECONDS
        try:
            with super().send(request, **options) as response:
                response._content = _body(response, deadline)
        except (OSError, UnicodeError, urllib3.exceptions.HTTPError) as error:
            cause = type(error).__name__
            raise Unavailable(f"The LMS at {url.hostname} cannot be reached ({cause}).") from error
        # Following it would turn the post into a GET, whose success would prove nothing.
        if response.is_redirect and request.method != "GET":
            raise Unavailable(f"The LMS at {url.hostname} redirected a post.")
        return response


def _body(response: requests.Response, deadline: float) -> bytes:
    body = bytearray()
    while chunk := response.raw.read1(65536, decode_content=True):
        body += chunk
        if len(body) > MAX_BYTES:
            raise Unavailable(f"The LMS sent more than {MAX_BYTES // 10**6} MB in one reply.")
        if time.monotonic() > deadline:
            raise Unavailable(f"The LMS took more than {TOTAL_SECONDS} seconds to reply.")
    return bytes(body)

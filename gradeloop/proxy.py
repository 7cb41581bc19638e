"""The first middleware: it sees a request as the browser sent it, whatever stands in between."""

import ipaddress
from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from gradeloop import error_pages

MAX_REQUEST_BYTES = 20_000_000
PROBES = ("/healthz", "/readyz", "/metrics")  # asked of one machine, by whatever name it has

View = Callable[[HttpRequest], HttpResponse]


def middleware(view: View) -> View:
    def respond(request: HttpRequest) -> HttpResponse:
        if settings.PROXIES or settings.HTTPS or request.path in PROBES:
            _as_sent(request)
        response = _refusal(request) or view(request)
        if request.method == "HEAD" and not response.streaming:
            response.content = b""  # gunicorn would log a warning for each of a monitor's probes
        return response

    return respond


def _as_sent(request: HttpRequest) -> None:
    site, meta = urlsplit(settings.SITE_URL), request.META
    meta["HTTP_HOST"] = site.netloc
    # A proxy that does not say is taken to hold the certificate.
    is_plain = meta.get("HTTP_X_FORWARDED_PROTO", "").split(",")[0] == "http"
    meta["wsgi.url_scheme"] = "http" if is_plain and request.path not in PROBES else site.scheme
    # Each proxy adds the address that it saw. The client may have made up any before those.
    hops = meta.get("HTTP_X_FORWARDED_FOR", "").split(",")[-settings.PROXIES :]
    if settings.PROXIES and _is_address(hops[0].strip()):
        meta["REMOTE_ADDR"] = hops[0].strip()


def _is_address(text: str) -> bool:
    try:
        ipaddress.ip_address(text)
    except ValueError:
        return False
    return "%" not in text  # PostgreSQL stores no IPv6 scope


def _refusal(request: HttpRequest) -> HttpResponse | None:
    length = request.META.get("CONTENT_LENGTH") or ""
    if length.isdecimal() and int(length) > MAX_REQUEST_BYTES:
        message = f"A request may hold up to {MAX_REQUEST_BYTES // 10**6} MB."
        return error_pages.refusal(request, 413, "too_large", message)
    if not length and "HTTP_TRANSFER_ENCODING" in request.META:  # Django would read it as empty
        message = "A request with a body needs the header Content-Length."
        return error_pages.refusal(request, 411, "length_required", message)
    return None

"""The URLs in the settings.

A malformed one is turned away before a library quotes it, password and all, in a traceback.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from scoring.errors import GradeloopError

EMBEDDED_BROKER = "sqla+sqlite:///"
EXAMPLES = {
    "DATABASE_URL": "postgres://user:password@host:5432/name",
    "BROKER_URL": "redis://:password@host:6379/0",
    "EMAIL_URL": "smtp+tls://user:password@host:587",
    "GRADELOOP_URL": "https://gradeloop.example.edu",
}
SCHEMES = {
    "DATABASE_URL": "postgres|postgresql|psql|pgsql|sqlite",
    "BROKER_URL": r"rediss?|redis\+socket|sentinel|amqps?|memory|sqla\+\w+",
    "EMAIL_URL": r"smtps?|smtp\+tls|smtp\+ssl|(console|file|memory|dummy)mail",
    "GRADELOOP_URL": "https?",
}


def validate(environment: Mapping[str, str]) -> None:
    """Raises `GradeloopError` for an address that cannot be used."""
    for name, example in EXAMPLES.items():
        if (url := environment.get(name)) and not _is_sound(url, SCHEMES[name]):
            raise GradeloopError(
                f"{name} is malformed. Write it like {example}. In a password, "
                "write / as %2F, # as %23, ? as %3F, @ as %40, [ as %5B and ] as %5D."
            )


def embedded_broker(file: Path) -> str:
    return EMBEDDED_BROKER + quote(str(file))


def for_the_cache(broker_url: str) -> str:
    """Kombu and the Redis client spell the address of a Unix socket differently."""
    if not broker_url.startswith("redis+socket://"):
        return broker_url
    socket, _, query = broker_url.removeprefix("redis+socket://").partition("?")
    return f"unix://{socket}?db={dict(parse_qsl(query)).get('virtual_host', 0)}"


def with_certificate_check(broker_url: str) -> str:
    """For `rediss://`, Kombu accepts any certificate unless the URL says otherwise."""
    if not broker_url.startswith("rediss://"):
        return broker_url
    server, _, query = broker_url.partition("?")
    options = dict(parse_qsl(query))
    # Kombu also takes a word that it does not know for "none".
    is_waived = options.get("ssl_cert_reqs") in ("none", "CERT_NONE")
    options["ssl_cert_reqs"] = "none" if is_waived else "required"
    return f"{server}?{urlencode(options)}"


def _is_sound(url: str, schemes: str) -> bool:
    if not re.match(f"({schemes})://", url):
        return False
    try:
        parts = urlsplit(url)
        if "sqlite" in parts.scheme:
            return True
        hosts = parts.netloc.rpartition("@")[2].split(",")  # PostgreSQL takes several
        ports = [urlsplit(f"//{host}").port for host in hosts]
    except ValueError:
        return False
    if parts.scheme in ("http", "https") and not parts.hostname:
        return False
    if parts.scheme in ("redis", "rediss") and not re.fullmatch(r"/?\d*", parts.path):
        return False
    # After a bare / ? or # in a password, its start is read as the port and its end as the rest.
    cut_short = "@" in parts.path + parts.fragment or "@" in parts.query.partition("=")[0]
    return 0 not in ports and not cut_short

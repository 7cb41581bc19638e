"""Which server and model the administrator has set. Pages may import this, as it loads nothing."""

import math
import os
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from scoring.errors import GradeloopError

MAX_MODEL_LENGTH = 200
NOT_SET = "no language model is set up: set GRADELOOP_LLM_URL and GRADELOOP_LLM_MODEL"


@dataclass(frozen=True)
class Server:
    url: str  # it ends in /v1
    model: str
    key: str = field(default="", repr=False)
    concurrency: int = 2  # the requests that one process has open at once
    seconds: float = 60  # for one reply, with all the attempts to get it
    audit_requests: int = 1000  # the most that one audit makes

    @property
    def host(self) -> str:
        """Where text goes, as pages name it."""
        return urlsplit(self.url).hostname or ""


def configured() -> Server | None:
    """Raises `GradeloopError` for a variable that cannot be used."""
    url, model, key = _variable("URL").rstrip("/"), _variable("MODEL"), _variable("KEY")
    if not url and not model:
        return None
    if not _is_sound(url):
        raise GradeloopError(
            "GRADELOOP_LLM_URL must be an address that ends in /v1, such as "
            "http://127.0.0.1:8080/v1. A key or a password goes in GRADELOOP_LLM_KEY."
        )
    if not 0 < len(model) <= MAX_MODEL_LENGTH:
        raise GradeloopError(
            "GRADELOOP_LLM_MODEL must be the name by which the server knows the model, in at most "
            f"{MAX_MODEL_LENGTH} characters."
        )
    if not re.fullmatch("[!-~]*", key):
        raise GradeloopError("GRADELOOP_LLM_KEY may hold only ASCII characters, and no space.")
    return Server(
        url,
        model,
        key,
        concurrency=_whole_number("CONCURRENCY", Server.concurrency, most=64),
        seconds=_whole_number("SECONDS", int(Server.seconds), most=600),
        audit_requests=_whole_number("AUDIT_REQUESTS", Server.audit_requests, most=100_000),
    )


def _variable(name: str) -> str:
    return os.environ.get(f"GRADELOOP_LLM_{name}", "").strip()


def _whole_number(name: str, default: int, *, most: int) -> int:
    text = _variable(name) or str(default)
    if not 1 <= (int(text) if re.fullmatch("[0-9]{1,9}", text) else math.inf) <= most:
        raise GradeloopError(
            f"GRADELOOP_LLM_{name} is “{text}”, and must be a whole number from 1 to {most}"
        )
    return int(text)


def _is_sound(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_place = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    is_plain = not re.search(r"[@?#\s]", url)
    return parts.scheme in ("http", "https") and has_place and is_plain and url.endswith("/v1")

"""What a failed request to the LMS means: its likely cause, the remedy, and whether to try again.

The phrases are those of Moodle's and Canvas's sources.
"""

import re
from urllib.parse import urlsplit

import requests
from django.utils.html import strip_tags

from lms.errors import AttemptsUsed, LmsError, Locked, Outdated, Rejected, ServiceOff, Unavailable

MAX_READ, MAX_QUOTED = 5000, 200  # characters of a reply
_MESSAGE_KEYS = ("message", "errors", "error_description", "detail", "error")
_GRADEBOOK_PATH = re.compile(r"line_?items|/lti-ags/|/(scores|results)/?$", re.IGNORECASE)

_NOT_ENROLLED = (
    "The student is probably no longer enrolled in the course. Enrol them again and resend, or "
    "leave the grade as the LMS has it."
)
_GONE = (
    "The activity or its grade column has probably been deleted, or the course has ended. "
    "Restore it and open it once in the LMS, or export the grades."
)
_NOT_ALLOWED = (
    "The LMS does not let Gradeloop use this grade column. Its administrator can check that the "
    "tool is on in this course and may send grades."
)
# By a phrase in what the LMS said, and failing that by the status.
_BY_PHRASE = {
    "incorrect score received": _NOT_ENROLLED,
    "not found in course": _NOT_ENROLLED,
    "unpublished": "Publish the assignment in the LMS, and resend.",
    "course has concluded": "Reopen the course in the LMS and resend, or export the grades.",
    "link id is not associated": (
        "This activity has no grade column of its own. Export the grades, or add the question to "
        "the course as an assignment."
    ),
}
_BY_STATUS = {401: _NOT_ALLOWED, 403: _NOT_ALLOWED, 404: _GONE, 410: _GONE, 412: _NOT_ALLOWED}


def failure(response: requests.Response) -> LmsError:
    status, (reason, said) = response.status_code, _words(response)
    message = _quoted(response)
    if status in (429, 503) or (status == 403 and "rate limit" in said.lower()):
        wait = response.headers.get("Retry-After", "")
        return Unavailable(message, int(wait) if re.fullmatch(r"[0-9]{1,5}", wait) else 0)
    if status == 500 and response.text.strip() == "[]" and "/scores" in response.url:
        return Locked(message)  # all that Moodle says of it
    if status == 422 and "allowed attempts" in said:
        return AttemptsUsed(message)
    if status == 409 or (status == 400 and "timestamp" in said.lower()):
        return Outdated(
            "The gradebook’s entry is dated later than this grade. If that lasts, compare the "
            f"clocks of the LMS and Gradeloop. {message}"
        )
    if _GRADEBOOK_PATH.search(urlsplit(response.url).path):
        message = f"{_remedy(status, f'{reason} {said}'.lower())} {message}".strip()
    return LmsError(message) if status in (401, 408) or status >= 500 else Rejected(message)


def token_failure(response: requests.Response) -> LmsError:
    """A refused access token is no fault of the request that waits for it."""
    if response.status_code == 400 and "invalid_scope" in response.text[:MAX_READ]:
        return ServiceOff("The LMS’s administrator has not switched this service on for Gradeloop.")
    cause = failure(response)
    if isinstance(cause, Unavailable):
        return Unavailable(f"Gradeloop got no access token. {cause}", cause.wait_seconds)
    advice = ""
    if response.status_code in (400, 401, 403):
        advice = (
            "An administrator can check that the tool is on in the LMS, that the client ID and the "
            "token audience are right, and that the LMS can reach Gradeloop’s key set URL. "
        )
    return Unavailable(f"Gradeloop got no access token. {advice}{_quoted(response)}")


def _remedy(status: int, said: str) -> str:
    known = (remedy for phrase, remedy in _BY_PHRASE.items() if phrase in said)
    return next(known, _BY_STATUS.get(status, ""))


def _quoted(response: requests.Response) -> str:
    reason, said = _words(response)
    status = f"{response.status_code} {reason}".strip()
    return f"The LMS answered {status}{f': {said}' if said else ''}".removesuffix(".") + "."


def _words(response: requests.Response) -> tuple[str, str]:
    """Moodle gives its reason in the status line, and the others in the body."""
    # Moodle repeats a refused score after its reason, with the marker's comment in it.
    reason = (response.reason or "").partition("{")[0]
    said = response.text[:MAX_READ]
    if said.lstrip().startswith(("{", "[")):
        try:
            said = _message_in(response.json())
        except (requests.JSONDecodeError, RecursionError):
            said = ""
    else:
        said = strip_tags(re.sub(r"(?is)<(script|style)\b.*?(</\1>|$)", "", said)[:1000])
    return _one_line(reason), _one_line(said)


def _message_in(reply: object) -> str:
    """Each LMS nests its message in its own way. Open edX lists the faults by field."""
    if isinstance(reply, dict):
        named = (reply[key] for key in _MESSAGE_KEYS if reply.get(key))
        return _message_in(next(named, [value for value in reply.values() if type(value) is list]))
    if isinstance(reply, list):
        return " ".join(map(_message_in, reply))
    return reply if isinstance(reply, str) else ""


def _one_line(text: str) -> str:
    words = " ".join(text[:MAX_READ].split())
    return "".join(filter(str.isprintable, words))[:MAX_QUOTED]

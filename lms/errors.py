from django_stubs_ext import StrOrPromise

from scoring.errors import GradeloopError


class Refused(GradeloopError):
    """A launch cannot go on. The message is shown and logged, so it never holds a token.

    One that a student can act on comes from `gettext_lazy`: it is shown in their language, and
    logged in English.
    """

    def __init__(self, message: StrOrPromise, deployment: str = "") -> None:
        super().__init__(message)
        self.deployment = deployment  # set where a well-signed launch named an unknown one


class NotALaunch(GradeloopError):
    """Somebody, or the LMS's own server, has only fetched one of the tool's addresses."""


class LmsError(GradeloopError):
    """A request to the LMS failed. Unless a subclass says otherwise, it may work later."""


class Unavailable(LmsError):
    """The whole LMS is down, throttling or misconfigured."""

    def __init__(self, message: str, wait_seconds: int = 0) -> None:
        super().__init__(message)
        self.wait_seconds = wait_seconds


class Rejected(LmsError):
    """The LMS turned this one request down, and would do so again."""


class Locked(LmsError):
    """The student's cell in the gradebook is locked, until a teacher unlocks it."""


class ServiceOff(Rejected):
    """The LMS's administrator has not allowed the tool this service."""


class AttemptsUsed(Rejected):
    """Canvas takes no further submission from this student."""


class Outdated(LmsError):
    """The LMS holds a score whose time stamp is no older than ours."""

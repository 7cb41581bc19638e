from django.utils.translation import gettext

from scoring.errors import GradeloopError, InputError


class Conflict(GradeloopError):
    """Somebody else saved first. Nothing was changed."""

    def __init__(self, message: str, newest: int) -> None:
        super().__init__(message)
        self.newest = newest  # name this next time to replace what they saved


class ScaleChanged(InputError):
    """The mark was meant for a scale that an edit of the rubric has replaced. It was not saved."""


class TooFast(GradeloopError):
    """Too many attempts within a minute. This one was not counted."""

    def __init__(self, wait_seconds: int) -> None:
        message = gettext(
            "That was too quick. Your text is still here: try again in %(seconds)s s."
        )
        super().__init__(message % {"seconds": wait_seconds})
        self.wait_seconds = wait_seconds


class Closed(GradeloopError):
    """The assignment takes no answer from this person now."""

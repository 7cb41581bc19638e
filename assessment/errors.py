from scoring.errors import GradeloopError


class Conflict(GradeloopError):
    """Somebody else saved first. Nothing was changed."""

    def __init__(self, message: str, newest: int) -> None:
        super().__init__(message)
        self.newest = newest  # name this next time to replace what they saved


class Closed(GradeloopError):
    """The assignment takes no answer from this person now."""

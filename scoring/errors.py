"""Failures whose message is written for the person who has to fix them."""


class GradeloopError(Exception):
    """Shown as it is, without a traceback."""


class InputError(GradeloopError):
    """A question, answer or mark cannot be used. The message names it."""


class ModelError(GradeloopError):
    """An encoder or a stored grader version cannot be loaded."""

"""Why a language model gave no usable reply.

No message quotes the server, which may have quoted the answer. So each can be logged and stored.
"""

from scoring.errors import GradeloopError


class LlmError(GradeloopError):
    """The caller goes on without the model."""


class Unavailable(LlmError):
    """The server is down, busy or slow, or turns every request away. It may work later."""


class TimedOut(Unavailable):
    """The server took the request, and gave no whole reply in time."""


class Unusable(LlmError):
    """This one request was refused, or its reply was cut off or made no sense."""

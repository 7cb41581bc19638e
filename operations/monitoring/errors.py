"""What may be said of an exception. Its message can quote an answer, so few kinds keep theirs."""

import os
import re
import socket
import ssl

# By name, so that settings can import this module without importing these libraries.
QUOTABLE = {
    "billiard.exceptions.TimeLimitExceeded",
    "billiard.exceptions.WorkerLostError",
    "builtins.ImportError",
    "builtins.ModuleNotFoundError",
    "builtins.NameError",
    "django.core.exceptions.ImproperlyConfigured",
    "kombu.exceptions.OperationalError",
    "psycopg.OperationalError",  # a failed connection: what the server raises is a subclass
    "psycopg.errors.ConnectionTimeout",
    "redis.exceptions.AuthenticationError",
    "redis.exceptions.BusyLoadingError",
    "redis.exceptions.ConnectionError",
    "redis.exceptions.OutOfMemoryError",
    "redis.exceptions.ReadOnlyError",
    "redis.exceptions.TimeoutError",
    "scoring.errors.GradeloopError",
    "scoring.errors.ModelError",
}
CREDENTIALS = re.compile(r"(?<=://).*@|(?<=password=)\S+")


def describe(error: BaseException) -> str:
    """Its type, and whatever else is known to be free of personal data and secrets."""
    name = _name(error).removeprefix("builtins.")
    return f"{name}: {detail}" if (detail := _detail(error)) else name


def cause(error: BaseException) -> str:
    """The same for a sentence, where the type is only the last resort."""
    return _detail(error).rstrip(".") or type(error).__name__


def _detail(error: BaseException) -> str:
    if _name(error) in QUOTABLE:
        return CREDENTIALS.sub("…", " ".join(str(error).partition("\n")[0].split()))
    if _name(error).startswith("django.db.utils.") and error.__cause__:  # wraps the driver's own
        return _detail(error.__cause__)
    if (state := getattr(error, "sqlstate", None)) and (about := getattr(error, "diag", None)):
        names = filter(None, [about.table_name, about.column_name, about.constraint_name])
        return " ".join([type(error).__name__, f"(SQLSTATE {state})", *names])
    if code := getattr(error, "sqlite_errorname", None):
        return str(code)
    if isinstance(error, socket.gaierror | ssl.SSLError):
        return error.strerror or ""
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return os.strerror(error.errno)
    return ""


def _name(error: BaseException) -> str:
    return f"{type(error).__module__}.{type(error).__qualname__}"

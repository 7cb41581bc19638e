"""How every process logs. Settings import this module, so it imports no model."""

import logging
import sys
import threading
from types import TracebackType

logger = logging.getLogger(__name__)

# Each of these has, or would be given, a handler of its own that prints everything.
TAKEN_OVER = ["django", "django.server", "gunicorn.error", "gunicorn.access"]
KEPT_FROM_CELERY = ["celery.task", "multiprocessing"]  # it leaves alone a logger with a handler

CONFIG = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "operations.monitoring.log_format.Formatter"}},
    "handlers": {"stderr": {"()": f"{__name__}.handler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        **{name: {"handlers": [], "level": "WARNING", "propagate": True} for name in TAKEN_OVER},
        **{name: {"handlers": ["stderr"], "propagate": False} for name in KEPT_FROM_CELERY},
        "django.request": {"level": "ERROR"},
    },
}


def handler() -> logging.Handler:
    """Also brings here what Python would print by itself: warnings and uncaught exceptions."""
    logging.captureWarnings(True)
    if threading.excepthook is threading.__excepthook__:
        threading.excepthook = _thread_ended
    # A terminal is no log, and whoever typed the command needs the whole message.
    if sys.excepthook is sys.__excepthook__ and not sys.stderr.isatty():
        sys.excepthook = _process_ended
    return logging.StreamHandler(sys.__stderr__)  # Celery turns `sys.stderr` into a logger


def _thread_ended(details: threading.ExceptHookArgs) -> None:
    if not isinstance(details.exc_value, SystemExit):
        logger.error("A thread ended with an error", exc_info=details.exc_value)


def _process_ended(
    kind: type[BaseException], error: BaseException, _: TracebackType | None
) -> None:
    logger.critical("The process ended with an error", exc_info=error)

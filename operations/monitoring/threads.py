"""Runs what may hang, such as a call to a server, without hanging with it."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from django.db import connections

T = TypeVar("T")


def begin(work: Callable[[], T]) -> Future[T]:
    """In a daemon thread, since an executor's threads would keep the process from ending."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            try:
                result = work()
            finally:
                connections.close_all()
        except Exception as error:
            future.set_exception(error)
        else:
            future.set_result(result)

    threading.Thread(target=run, daemon=True).start()
    return future

"""The demo's accounts let anybody on the machine sign in, so a real site must not keep them."""

import contextlib

from django.conf import settings
from django.db import Error

from assessment.models import Person

PLATFORM = "demo"


def switch_off() -> bool:
    """A real site that grew out of a demo keeps its data, but no demo account signs in.

    Returns whether one could until now.
    """
    return bool(Person.objects.filter(platform=PLATFORM, is_active=True).update(is_active=False))


class Guard:
    """For a web server, which may start before its database is there."""

    def __init__(self) -> None:
        self._is_due = not settings.DEMO

    def switch_off_once(self) -> None:
        if self._is_due:
            with contextlib.suppress(Error):  # nobody can sign in without the database either
                switch_off()
                self._is_due = False

"""Access that was taken away after a backup was made stays away when that backup is restored.

Each withdrawal leaves a tombstone with its kind, a digest of what it concerns, and its time.
"""

import hashlib
from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from functools import partial
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from api import tokens
from api.models import Token
from assessment.models import Person
from assessment.models.people import IMPORTED
from lms.models import ToolKey
from privacy import people, tombstones

ACCESS_FIELDS = frozenset({"password", "is_active", "is_superuser"})


class Kind(StrEnum):
    PASSWORD = "password"
    ACCOUNT = "account"  # switched off or deleted
    ADMINISTRATOR = "administrator"
    TOKEN = "token"
    KEY = "key"


def note_changed_person(instance: Person, update_fields: Any, **signal: Any) -> None:
    """For `pre_save`, while the row still says what the person had."""
    if update_fields is not None and ACCESS_FIELDS.isdisjoint(update_fields):
        return
    if not (instance.pk and (stored := Person.objects.filter(pk=instance.pk).first())):
        return
    has_new_password = stored.has_usable_password() and stored.password != instance.password
    for kind, is_withdrawn in (
        (Kind.PASSWORD, has_new_password and tokens.sets_password(instance, update_fields)),
        (Kind.ACCOUNT, stored.is_active and not instance.is_active),
        (Kind.ADMINISTRATOR, stored.is_superuser and not instance.is_superuser),
    ):
        if is_withdrawn:
            _note(kind, tombstones.name_for(stored))


def note_deleted_person(instance: Person, **signal: Any) -> None:
    """Somebody from a sheet never had access, and an undone import deletes thousands of them."""
    if not instance.platform.startswith(IMPORTED):
        _note(Kind.ACCOUNT, tombstones.name_for(instance))


def note_saved_token(instance: Token, **signal: Any) -> None:
    if instance.revoked_at:
        _note(Kind.TOKEN, instance.digest)


def note_deleted_key(instance: ToolKey, **signal: Any) -> None:
    _note(Kind.KEY, instance.kid)


def repeat(names: Iterable[str], *, since: datetime) -> list[str]:
    """Withdraws again what the tombstones date after `since`.

    Returns what the operator should know.
    """
    parts = (name.rpartition("-") for name in names if name.startswith(tuple(Kind)))
    later = {stem for stem, _, time in parts if int(time) >= _microseconds(since)}
    if not later:
        return []
    everybody = {person.pk: tombstones.name_for(person) for person in people.known().iterator()}

    def concerned(kind: Kind) -> list[int]:
        return [pk for pk, name in everybody.items() if _stem(kind, name) in later]

    # These are updates, since a save would note each withdrawal anew, with today's date.
    outdated = Person.objects.filter(pk__in=concerned(Kind.PASSWORD))
    notes = [
        f"The password of {person.username} was changed after the backup, so the old one does not "
        f"work. Set one with `gradeloop changepassword {person.username}`."
        for person in outdated
    ]
    outdated.update(password=make_password(None))
    accounts = Person.objects.filter(pk__in=concerned(Kind.ACCOUNT), is_active=True)
    demoted = Person.objects.filter(pk__in=concerned(Kind.ADMINISTRATOR), is_superuser=True)
    revoked = [token.pk for token in tokens.live() if _stem(Kind.TOKEN, token.digest) in later]
    ended = tokens.live().filter(Q(pk__in=revoked) | Q(owner__in=outdated))
    keys = [key.pk for key in ToolKey.objects.all() if _stem(Kind.KEY, key.kid) in later]
    counts = {
        "Accounts that are switched off again": accounts.update(is_active=False),
        "Administrators who lose that right again": demoted.update(is_superuser=False),
        "API tokens that are revoked again": ended.update(revoked_at=timezone.now()),
        "LTI keys that are withdrawn again": ToolKey.objects.filter(pk__in=keys).delete()[0],
    }
    return notes + [f"{label}: {count:,}." for label, count in counts.items() if count]


def _note(kind: Kind, subject: str) -> None:
    stem = _stem(kind, subject)
    # Dated after the commit: a backup that begins before then still has the old row.
    transaction.on_commit(partial(_write, stem), robust=True)


def _write(stem: str) -> None:
    tombstones.write([f"{stem}-{_microseconds(timezone.now())}"])


def _stem(kind: Kind, subject: str) -> str:
    return f"{kind}-{hashlib.sha256(subject.encode()).hexdigest()[:32]}"


def _microseconds(time: datetime) -> int:
    return round(time.timestamp() * 1_000_000)

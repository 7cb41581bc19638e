"""Which workers and schedules are running. The embedded broker cannot ping them."""

import contextlib
import hashlib
import secrets
from datetime import timedelta

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db.models import QuerySet
from django.utils import timezone

from assessment.models import Heartbeat, Queue

EVERY_SECONDS = 5
SILENT_AFTER = timedelta(seconds=30)
KEEP_SILENT = timedelta(hours=1)

# New for each process, so that a copied folder is not taken as shared.
_TOKEN = secrets.token_hex(8)


def beat(*, name: str, role: str, facts: dict[str, object]) -> None:
    fields = {"role": role, "facts": facts, "seen_at": timezone.now()}
    Heartbeat.objects.update_or_create(name=name, defaults=fields)


def alive() -> QuerySet[Heartbeat]:
    return Heartbeat.objects.filter(seen_at__gt=timezone.now() - SILENT_AFTER)


def workers_alive() -> dict[str, bool]:
    seen = set(alive().values_list("role", flat=True))
    return {queue: queue in seen for queue in Queue.in_use()}


def host_of(process: Heartbeat) -> str:
    return process.name.rpartition(":")[0]


def leave_note(name: str) -> str:
    """Puts a token into the model storage, and returns it. Empty if it could not be written."""
    try:
        if _read_note(name) != _TOKEN:
            default_storage.delete(_note(name))
            default_storage.save(_note(name), ContentFile(_TOKEN.encode()))
    except OSError:
        return ""
    return _TOKEN


def sees(process: Heartbeat) -> bool:
    """Whether that process's note is in the storage here, which the two then share."""
    return _read_note(process.name) == process.facts["note"]


def forget(name: str) -> None:
    Heartbeat.objects.filter(name=name).delete()
    with contextlib.suppress(OSError):
        default_storage.delete(_note(name))


def prune() -> None:
    for silent in Heartbeat.objects.filter(seen_at__lt=timezone.now() - KEEP_SILENT):
        forget(silent.name)


def _read_note(name: str) -> str | None:
    try:
        with default_storage.open(_note(name)) as file:
            return str(file.read(), errors="replace")
    except OSError:
        return None


def _note(name: str) -> str:
    return f"heartbeats/{hashlib.sha256(name.encode()).hexdigest()[:16]}"

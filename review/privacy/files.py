"""Deletes stored files after the commit that gave them up, even if a crash comes between."""

import contextlib
import logging
from collections.abc import Iterable
from datetime import timedelta

from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone

from assessment.models import GraderVersion
from feedback.models import PolicyVersion
from review.privacy.models import DoomedFile

logger = logging.getLogger(__name__)

BEING_WRITTEN = timedelta(minutes=10)  # a file exists before the row that names it is committed


def doom(names: Iterable[str]) -> None:
    doomed = [DoomedFile(name=name) for name in names]
    if DoomedFile.objects.bulk_create(doomed, ignore_conflicts=True):
        transaction.on_commit(delete_doomed, robust=True)


def delete_doomed() -> None:
    for doomed in DoomedFile.objects.all():
        try:
            default_storage.delete(doomed.name)
        except OSError as error:
            logger.error("%s could not be deleted: %s", doomed, error.strerror)
        else:
            doomed.delete()


def doom_strays() -> None:
    """A worker that died while saving left a file with no row to say what it learned from."""
    for folder, model in (("graders", GraderVersion), ("policies", PolicyVersion)):
        named = set(model.objects.exclude(file="").values_list("file", flat=True))
        with contextlib.suppress(FileNotFoundError):
            stored = {f"{folder}/{name}" for name in default_storage.listdir(folder)[1]}
            doom(name for name in stored - named if _is_settled(name))


def _is_settled(name: str) -> bool:
    try:
        return default_storage.get_modified_time(name) < timezone.now() - BEING_WRITTEN
    except FileNotFoundError:
        return False

"""Deletes stored files after the commit that gave them up, even if a crash comes between."""

import logging
from collections.abc import Iterable

from django.core.files.storage import default_storage
from django.db import transaction

from assessment import model_files
from assessment.models import GraderVersion
from feedback.models import PolicyVersion
from privacy.models import DoomedFile

logger = logging.getLogger(__name__)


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
        doom(model_files.strays(folder, named))

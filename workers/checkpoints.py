"""Where fine-tuning saves its place between turns."""

import contextlib
from datetime import timedelta

from django.core.files.storage import default_storage
from django.utils import timezone

from assessment.models import Job

FOLDER = "checkpoints"
BEING_WRITTEN = timedelta(minutes=10)


def prune() -> None:
    """Delete those that a failed or killed job left behind. Each can be a gigabyte."""
    going_on = Job.objects.filter(status__in=[Job.Status.QUEUED, Job.Status.RUNNING])
    needed = {job.state.get("checkpoint") for job in going_on.filter(kind=Job.Kind.REFIT)}
    with contextlib.suppress(FileNotFoundError):
        for name in {f"{FOLDER}/{name}" for name in default_storage.listdir(FOLDER)[1]} - needed:
            if default_storage.get_modified_time(name) < timezone.now() - BEING_WRITTEN:
                default_storage.delete(name)

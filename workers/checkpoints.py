"""Where fine-tuning saves its place between turns."""

from django.core.files.storage import default_storage

from assessment import jobs, model_files
from assessment.models import Job

FOLDER = "checkpoints"


def prune() -> None:
    """Delete those that a failed or killed job left behind. Each can be a gigabyte."""
    going_on = Job.objects.filter(kind=Job.Kind.REFIT, status__in=jobs.OPEN)
    for name in model_files.strays(FOLDER, {job.state.get("checkpoint") for job in going_on}):
        default_storage.delete(name)

"""Where fine-tuning saves its place between turns."""

from django.core.files.storage import default_storage

from assessment import jobs, model_files

FOLDER = "checkpoints"


def prune() -> None:
    """Delete those that a failed or killed job left behind. Each can be a gigabyte."""
    for name in model_files.strays(FOLDER, jobs.checkpoints_in_use()):
        default_storage.delete(name)

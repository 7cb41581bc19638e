from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from operations.backup import console, restoring


class Command(BaseCommand):
    help = "Loads a backup into an empty site, on SQLite or PostgreSQL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="from `gradeloop backup`")
        parser.add_argument(
            "--moved",
            action="store_true",
            help="the old site was stopped before the backup and has not run since, "
            "so no waiting grade or mail needs to be held",
        )
        parser.add_argument(
            "--erasures",
            type=Path,
            action="append",
            default=[],
            metavar="PATH",
            help="the old site's home folder, or a newer backup that is not beside FILE: "
            "the erasures and withdrawals of access that it knows of are repeated",
        )

    def handle(self, *, file: Path, moved: bool, erasures: list[Path], **options: Any) -> None:
        with console.working_on(file, "Restoring") as report:
            *warnings, outcome = restoring.restore(file, report, moved=moved, erasures_in=erasures)
        for warning in warnings:
            self.stderr.write(warning)
        self.stdout.write(outcome)

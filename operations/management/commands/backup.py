from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from operations.backup import console, saving


class Command(BaseCommand):
    help = "Writes the database, trained models and keys to one file. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="such as site.zip")

    def handle(self, *, file: Path, **options: Any) -> None:
        with console.working_on(file, "Backing up") as report:
            *warnings, outcome = saving.back_up(file, report)
        for warning in warnings:
            self.stderr.write(warning)
        self.stdout.write(outcome)
